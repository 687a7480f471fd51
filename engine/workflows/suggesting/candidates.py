"""What may be suggested: the user's keywords, and the offered words that they do not cover."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.common import keywords
from engine.common.keywords import fold, key, leaf
from engine.common.records import Keyword, ListedKeyword


@dataclass(frozen=True)
class Candidate:
    keyword: str  # as it is shown, and as accepting it adds it
    names: tuple[str, ...]  # its last level, then its synonyms
    ids: frozenset[int]  # the library's keywords that mean the same
    below: frozenset[int]  # their descendants, which imply it
    own: bool  # the user chose this word
    blocked: bool = False  # never to be suggested
    offered: int | None = None  # its index among the offered words, if it is or covers one


def names_of(entry: Keyword | ListedKeyword) -> tuple[str, ...]:
    return (leaf(entry.path), *entry.synonyms)


class Resolver:
    """Matches words from elsewhere with the library's keywords, by path, name or synonym."""

    def __init__(self, library: Sequence[Keyword], automatic_parents: Iterable[str]) -> None:
        self._library = library
        self._by_key = {key(keyword.path): keyword for keyword in library}
        self._named: dict[str, list[Keyword]] = defaultdict(list)
        self._below: dict[int, set[int]] = defaultdict(set)
        self._own: set[int] = set()
        self._blocked: set[int] = set()
        machine = set(map(key, automatic_parents))
        for keyword in library:
            for name in set(map(key, names_of(keyword))):
                self._named[name].append(keyword)
            line = list(map(key, keywords.lineage(keyword.path)))
            known = [self._by_key[step] for step in line if step in self._by_key]
            for ancestor in known[:-1] if keyword.listed else ():
                self._below[ancestor.id].add(keyword.id)
            if keyword.listed and machine.isdisjoint(line):
                self._own.add(keyword.id)
            if any(step.never_suggest for step in known):
                self._blocked.add(keyword.id)

    def with_offered(self, offered: Sequence[ListedKeyword], used: set[int]) -> list[Candidate]:
        """The user's words win: with `Animals|Dog` in the tree there is no second `dog`.

        `used` holds the keywords that some photo has; a parent without any only organises.
        """
        index = {fold(name): n for n, entry in enumerate(offered) for name in names_of(entry)}
        candidates = []
        for keyword in self._library:
            if keyword.id in self._own and not keyword.category:
                names = names_of(keyword)
                covers = next((index[n] for n in map(fold, names) if n in index), None)
                if keyword.id in used or covers is not None or not self._below.get(keyword.id):
                    aliases = names + (() if covers is None else names_of(offered[covers]))
                    same = [keyword, *(k for k in self._matching(aliases) if k.id not in self._own)]
                    candidates.append(self._candidate(keyword.path, names, same, True, covers))
        covered = {index.get(fold(name)) for one in candidates for name in one.names}
        for number, entry in enumerate(offered):
            if number not in covered:
                names = names_of(entry)
                same = self._matching(names)
                candidates.append(self._candidate(names[0], names, same, False, number))
        return candidates

    def as_listed(self, vocabulary: Sequence[ListedKeyword]) -> list[Candidate]:
        """Each word as the list spells it, without its category levels, and none merged."""
        categories = {key(entry.path) for entry in vocabulary if entry.category}
        candidates = {}
        for entry in vocabulary:
            if not entry.category:
                line = (
                    step for step in keywords.lineage(entry.path) if key(step) not in categories
                )
                path, names = keywords.join(*map(leaf, line)), names_of(entry)
                exact = self._by_key.get(key(path))
                is_nested = exact and exact.listed and keywords.parent(path)
                same = [exact] if exact and is_nested else self._matching(names)
                candidates[key(path)] = self._candidate(path, names, same, True, None)
        return list(candidates.values())

    def _matching(self, names: Iterable[str]) -> list[Keyword]:
        return [keyword for name in names for keyword in self._named.get(key(name), ())]

    def _candidate(
        self,
        shown: str,
        names: tuple[str, ...],
        same: list[Keyword],
        own: bool,
        offered: int | None,
    ) -> Candidate:
        ids = frozenset(keyword.id for keyword in same)
        below = frozenset(child for one in ids for child in self._below.get(one, ()))
        return Candidate(shown, names, ids, below, own, not self._blocked.isdisjoint(ids), offered)
