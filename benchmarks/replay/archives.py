"""The archives, each in a library of its own."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks import DATA, data
from engine.catalog.catalog import Catalog
from engine.common.progress import finish
from engine.library import Library
from engine.media.label_files import read_label_file
from engine.records.suggestions import Suggestion
from engine.workflows.doors.parts import Parts
from engine.workflows.learning.learner import Learner

NAMES = ("walks", "portfolio", "holidays")


@dataclass(frozen=True)
class Archive:
    """In the order of time."""

    library: Library
    photos: list[int]
    chosen: list[frozenset[str]]  # the owner's keywords
    days: list[str]

    def tag(self, *numbers: int) -> None:
        self.library.tags.add_each({self.photos[n]: sorted(self.chosen[n]) for n in numbers})

    def suggested(self, number: int) -> list[Suggestion]:
        """As the window shows them once it has caught up."""
        photo, suggestions = self.photos[number], self.library.suggestions
        finish(suggestions.for_photos([]))
        return suggestions.so_far([photo])[photo]

    @contextmanager
    def learner(self) -> Iterator[Learner]:
        """For a look behind the library's door."""
        with closing(Catalog(self.library.folder)) as catalog:
            yield Parts(catalog, data.neural()).learner


@contextmanager
def opened(name: str) -> Iterator[Archive]:
    """Analysed, and with no tag."""
    split = _split(name)
    with data.library_of(split) as library:
        photos = data.add(library, split.paths)
        taken = {one.id: one.facts.taken for one in library.photos.get(photos)}
        chosen = [frozenset(np.array(split.words)[row].tolist()) for row in split.truth]
        yield Archive(library, photos, chosen, [taken[photo][:10] for photo in photos])


@cache
def _split(name: str) -> data.Split:
    entries = read_label_file(DATA / "archives" / name / "labels.tsv")
    words = sorted({word for entry in entries for word in entry.keywords})
    truth = np.array([[word in entry.keywords for word in words] for entry in entries])
    paths = [entry.path for entry in entries]
    return data.Split(name, paths, words, truth, *data.encoded(paths))
