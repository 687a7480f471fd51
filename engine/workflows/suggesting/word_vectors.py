"""Vectors of keywords' names: built in, or from the text encoder and kept in the cache."""

from collections.abc import Iterable, Mapping

from engine.common.arrays import Floats
from engine.common.keywords import fold, key
from engine.workflows.suggesting.built_in import built_in

Names = tuple[str, ...]  # a name, then its synonyms


class WordVectors:
    """Immutable. It gives the same object for the same names each time, and so do its heirs."""

    def __init__(self, encoded: Mapping[str, Floats]) -> None:
        self._encoded = encoded
        self._found: dict[Names, Floats] = {}

    def known(self, names: Names) -> Floats | None:
        """None if the name has yet to be encoded."""
        if names not in self._found:
            words = built_in()
            indices = [words.by_name[name] for name in map(fold, names) if name in words.by_name]
            if indices:
                self._found.setdefault(names, words.vectors[indices[0]])
            elif key(names[0]) in self._encoded:
                self._found.setdefault(names, words.centred(self._encoded[key(names[0])]))
        return self._found.get(names)

    def missing(self, keywords: Iterable[Names]) -> list[str]:
        return list(dict.fromkeys(names[0] for names in keywords if self.known(names) is None))

    def extended(self, encoded: Mapping[str, Floats]) -> "WordVectors":
        heir = WordVectors({**self._encoded, **encoded})
        heir._found = self._found.copy()
        return heir
