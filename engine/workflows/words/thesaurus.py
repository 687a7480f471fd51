"""A model's words as concepts: an id, labels in each language, and a row of the word vectors."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import resources
from engine.media.lists import read_lines
from engine.records.library import ListedKeyword
from engine.text.inflection import other_forms
from engine.text.keywords import fold, key, leaf, levels, lineage
from engine.text.languages import ENGLISH, LANGUAGES
from engine.text.tokens import Tokens, tokens
from engine.workflows.words.built_in import built_in

LABELS_FILE = resources.FOLDER / "labels.tsv"
FALSE_FRIENDS_FILE = resources.FOLDER / "false_friends.txt"
_SHORTEST_FOREIGN_PLURAL = 5  # letters
_SENSES_REMEMBERED = 1 << 15  # so that a new keyword does not look the whole tree up again

Names = tuple[str, ...]  # a label, then its synonyms


@dataclass(frozen=True, eq=False)
class Concept:
    id: str  # libraries store it, so it never changes: the English label, in brackets if a category
    path: str  # in English, from its category down
    row: int | None  # among the model's words and their vectors; None for a category
    names: Mapping[str, Names]  # by language

    def label(self, language: str) -> str:
        return self.names.get(language, self.names[ENGLISH])[0]


class Thesaurus:
    def __init__(
        self,
        words: Sequence[ListedKeyword],
        translations: Mapping[str, Mapping[str, Names]],
        false_friends: Iterable[str] = (),
    ) -> None:
        """`translations` are by id and language. A level that is no word is a category."""
        self._false_friends = frozenset(false_friends)
        self._by_id: dict[str, Concept] = {}
        self._by_path: dict[str, Concept] = {}
        self._below: dict[str, list[Concept]] = defaultdict(list)
        self._indexes: dict[str, _NameIndex] = {}
        self._senses = lru_cache(_SENSES_REMEMBERED)(self._look_up)

        def add(name: str, entry: ListedKeyword, row: int | None) -> Concept:
            names = {ENGLISH: (leaf(entry.path), *entry.synonyms), **translations.get(name, {})}
            concept = Concept(entry.path if name in self._by_id else name, entry.path, row, names)
            self._by_id[concept.id] = self._by_path[concept.path] = concept
            return concept

        self.words = [add(leaf(word.path), word, row) for row, word in enumerate(words)]
        for concept in self.words:
            for step in lineage(concept.path):
                self._below[step].append(concept)
                if step not in self._by_path:
                    add(f"[{step}]", ListedKeyword(step), None)

    def with_id(self, concept: str) -> Concept | None:
        return self._by_id.get(concept)

    def at(self, path: str) -> Concept | None:
        return self._by_path.get(path)

    def category_of(self, concept: Concept) -> Concept:
        return self._by_path[levels(concept.path)[0]]

    def words_under(self, concept: Concept) -> list[Concept]:
        """Itself too, unless it is a category."""
        return self._below[concept.path]

    def names(self, language: str) -> Mapping[str, Concept]:
        """Every label and synonym of a language, folded."""
        return self._index(language).folded

    def named(self, text: str, language: str) -> Concept | None:
        """Accents count only where they tell two words apart, as in `Bar` and `Bär`."""
        index = self._index(language)
        return index.spelled.get(key(text)) or index.folded.get(fold(text))

    def senses(self, text: str, languages: Sequence[str]) -> list[tuple[Concept, str]]:
        """What a word may mean, with the language in which it does, the likeliest first.

        `languages` are tried before the others. A plural counts only if no language has the word.
        """
        return self._senses(text, tuple(languages))

    def is_false_friend(self, text: str) -> bool:
        """Whether a label is also an English word for something else, as Italian `cane` is."""
        words = tokens(text)
        forms = [words, *other_forms(words, [ENGLISH])]
        return text.isascii() and any(" ".join(form) in self._false_friends for form in forms)

    def _look_up(self, text: str, languages: tuple[str, ...]) -> list[tuple[Concept, str]]:
        order = list(dict.fromkeys([*languages, *LANGUAGES]))
        spelled, folded = key(text), fold(text)
        found = [(self._index(one).spelled.get(spelled), one) for one in order]
        if not any(concept for concept, _ in found):
            found = [(self._index(one).folded.get(folded), one) for one in order]
        if not any(concept for concept, _ in found):
            found = self._inflected(tokens(text), order, languages)
        return [(concept, language) for concept, language in found if concept]

    def _inflected(
        self, words: Tokens, order: list[str], expected: Sequence[str]
    ) -> list[tuple[Concept | None, str]]:
        """A language that is not expected would turn short English words into its own."""
        is_long = sum(map(len, words)) >= _SHORTEST_FOREIGN_PLURAL
        return [
            (self._index(language).folded.get(" ".join(form)), language)
            for language in order
            for form in [words, *other_forms(words, [language])]
            if language in (*expected, ENGLISH)
            or (is_long and " ".join(form) not in self._false_friends)
        ]

    def _index(self, language: str) -> "_NameIndex":
        if language not in self._indexes:
            self._indexes[language] = _NameIndex(self._by_id.values(), language)
        return self._indexes[language]


class _NameIndex:
    """Of two concepts with one name, a word wins over a category, and a label over a synonym."""

    def __init__(self, concepts: Iterable[Concept], language: str) -> None:
        ranked = [
            ((concept.row is not None, position == 0), name, concept)
            for concept in concepts
            for position, name in enumerate(concept.names.get(language, ()))
        ]
        ranked.sort(key=lambda entry: entry[0])
        meant = [concept for _, _, concept in ranked]
        # As one text, since folding thousands of names one by one would slow every command.
        text = "|".join(name for _, name, _ in ranked)
        self.spelled = dict(zip(key(text).split("|"), meant, strict=False))
        folded = fold(text)
        self.folded = dict(zip(folded.replace("-", " ").split("|"), meant, strict=False))
        self.folded |= zip(folded.split("|"), meant, strict=False)


@cache
def built_in_thesaurus() -> Thesaurus:
    head, *rows = (line.split("\t") for line in _lines(LABELS_FILE))
    translations = {
        concept: {
            language: tuple(cell.split(";")) for language, cell in zip(head[1:], cells, strict=True)
        }
        for concept, *cells in rows
    }
    return Thesaurus(built_in().words, translations, " ".join(_lines(FALSE_FRIENDS_FILE)).split())


def _lines(file: Path) -> list[str]:
    return [line for line in read_lines(file) if line and line[0] != "#"]
