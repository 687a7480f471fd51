"""Find names by the words in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from engine.text.tokens import Tokens, stems

T = TypeVar("T")


class PhraseIndex(Generic[T]):
    """For the names that fit in memory. File names and captions have SQLite's full-text index."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self._entries: dict[str, list[tuple[str, T]]] = defaultdict(list)
        for name, value in named:
            words = stems(name)
            entry = (_spaced(words), value)
            for word in set(words):
                self._entries[word].append(entry)

    @property
    def words(self) -> Iterable[str]:
        return self._entries

    def containing(self, phrase: Tokens) -> list[T]:
        wanted = _spaced(phrase)
        return [value for name, value in self._having_first(phrase) if wanted in name]

    def exactly(self, phrase: Tokens) -> list[T]:
        wanted = _spaced(phrase)
        return [value for name, value in self._having_first(phrase) if wanted == name]

    def starting(self, phrase: Tokens) -> Iterator[T]:
        """Like `containing`, but the last word may be unfinished. A value may come twice."""
        wanted = _spaced(phrase).rstrip()
        for word, entries in self._entries.items():
            if not phrase or word.startswith(phrase[-1]):
                yield from (value for name, value in entries if wanted in name)

    def _having_first(self, phrase: Tokens) -> Iterable[tuple[str, T]]:
        return self._entries.get(phrase[0], ()) if phrase else ()


def _spaced(words: Tokens) -> str:
    return f" {' '.join(words)} "
