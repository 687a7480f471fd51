"""Vectors of keywords' names: built in, or from the text encoder and kept in the cache."""

from collections.abc import Iterable, Mapping

from engine.common.arrays import Floats
from engine.text.keywords import key
from engine.text.languages import ENGLISH
from engine.workflows.words.built_in import built_in
from engine.workflows.words.thesaurus import Names, built_in_thesaurus


class WordVectors:
    """Immutable. It gives the same object for the same names each time, and so do its heirs."""

    def __init__(self, encoded: Mapping[str, Floats]) -> None:
        self._encoded = encoded
        self._found: dict[Names, Floats] = {}

    def known(self, names: Names) -> Floats | None:
        """None if the name has yet to be encoded, or there is none."""
        if names and names not in self._found:
            words = built_in()
            if rows := [row for row in map(_built_in_row, names) if row is not None]:
                self._found.setdefault(names, words.vectors[rows[0]])
            elif key(names[0]) in self._encoded:
                self._found.setdefault(names, words.centred(self._encoded[key(names[0])]))
        return self._found.get(names)

    def missing(self, keywords: Iterable[Names]) -> list[str]:
        unknown = (names for names in keywords if names and self.known(names) is None)
        return list(dict.fromkeys(names[0] for names in unknown))

    def extended(self, encoded: Mapping[str, Floats]) -> "WordVectors":
        heir = WordVectors({**self._encoded, **encoded})
        heir._found = self._found.copy()
        return heir


def _built_in_row(name: str) -> int | None:
    """A concept has one vector, whatever the language."""
    thesaurus = built_in_thesaurus()
    concept = thesaurus.named(name, ENGLISH)
    if concept is None and not thesaurus.is_false_friend(name):
        senses = thesaurus.senses(name, [ENGLISH])
        concept = next((one for one, language in senses if thesaurus.named(name, language)), None)
    return concept.row if concept else None
