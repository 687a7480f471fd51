"""The photos and words to train on: from a label file, or from the library."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.arrays import Bools
from engine.common.errors import UnreadableError, UsageError
from engine.common.progress import Progress, Stage, Task
from engine.media import opening
from engine.media.identity import identify
from engine.media.label_files import read_label_file
from engine.media.lists import read_keyword_list
from engine.records.library import Tag
from engine.text import keywords

FOLDER_WORDS_FILE = "keywords.txt"
_WORDS_A_FOLDER = 5


@dataclass(frozen=True)
class Example:
    path: Path
    identity: int
    keywords: tuple[str, ...]
    origin: str  # how an error names it


def from_label_file(file: Path) -> Task[list[Example]]:
    entries, examples = read_label_file(file), list[Example]()
    for entry in entries:
        yield Progress(Stage.READING, len(examples), len(entries))
        origin = f"{file}, line {entry.line}: {entry.path}"
        try:
            with opening.reading(entry.path) as opened:
                identity = identify(opened)
        except UnreadableError as error:
            raise UsageError(f"{origin}: {error}. Correct or remove that line.") from error
        examples.append(Example(entry.path, identity, tuple(entry.keywords), origin))
    return examples


def from_library(catalog: Catalog, photos: Sequence[int]) -> list[Example]:
    """The readable ones, once each, with the keywords that the user confirmed."""
    examples: dict[int, Example] = {}
    for photo in catalog.photos.get(photos):
        if photo.identity and not (photo.error or photo.offline):
            own = [keyword for keyword, tag in photo.tags.items() if tag is Tag.CONFIRMED]
            twin = examples.get(photo.identity)
            words = tuple(keywords.distinct([*(twin.keywords if twin else ()), *own]))
            examples[photo.identity] = Example(photo.path, photo.identity, words, str(photo.path))
    return list(examples.values())


def vocabulary(word_lists: Sequence[Sequence[str]]) -> list[str]:
    return sorted(keywords.distinct(word for some in word_lists for word in some), key=keywords.key)


def label_matrix(word_lists: Sequence[Sequence[str]], words: Sequence[str]) -> Bools:
    column = {keywords.key(word): number for number, word in enumerate(words)}
    labels = np.zeros((len(word_lists), len(words)), bool)
    for row, some in enumerate(word_lists):
        labels[row, [column[key] for key in map(keywords.key, some) if key in column]] = True
    return labels


def folder_words(folder: Path, examples: Sequence[Example]) -> list[str]:
    """From its small file, else its photos' most frequent keywords, else its name."""
    if (folder / FOLDER_WORDS_FILE).is_file():
        return [
            one.path for one in read_keyword_list(folder / FOLDER_WORDS_FILE) if not one.category
        ]
    counts = Counter(word for example in examples for word in example.keywords)
    frequent = [word for word, _ in counts.most_common(_WORDS_A_FOLDER)]
    return frequent or [keywords.clean(folder.name) or "unnamed"]
