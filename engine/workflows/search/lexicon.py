"""What a word in a query stands for: keywords of the library, built-in words, and people."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.catalog.query import Words
from engine.common.keywords import clean, fold, leaf, levels, lineage
from engine.common.records import Keyword, ListedKeyword
from engine.workflows.suggesting.candidates import Candidate, names_of


@dataclass
class Meaning:
    shown: str
    exact: set[int] = field(default_factory=set)  # keywords that the word itself names
    in_tree: set[int] = field(default_factory=set)  # those, and their descendants in the library
    related: set[int] = field(default_factory=set)  # and what the built-in hierarchy puts under it
    candidates: list[Candidate] = field(default_factory=list)
    people: list[int] = field(default_factory=list)  # photos with a person of this name


def _folded_path(text: str) -> str:
    return "|".join(map(fold, levels(clean(text))))


class Lexicon:
    def __init__(
        self,
        library: Sequence[Keyword],
        offered: Sequence[ListedKeyword],
        candidates: Sequence[Candidate],
        people: Iterable[tuple[int, list[str]]],
    ) -> None:
        self._candidates = candidates
        self._keywords: dict[str, list[Keyword]] = defaultdict(list)
        self._under: dict[str, set[int]] = defaultdict(set)
        for keyword in library:
            parts = levels(_folded_path(keyword.path))
            tails = {"|".join(parts[start:]) for start in range(len(parts))}
            for name in tails | set(map(fold, keyword.synonyms)):
                self._keywords[name].append(keyword)
            for ancestor in lineage(keyword.path):
                self._under[ancestor.casefold()].add(keyword.id)

        self._offered = offered
        self._offered_named: dict[str, str] = {}
        self._offered_under: dict[str, list[int]] = defaultdict(list)
        for index, entry in enumerate(offered):
            self._offered_named |= dict.fromkeys(map(fold, names_of(entry)), entry.path)
            for ancestor in lineage(entry.path):
                self._offered_under[ancestor].append(index)
        for path in self._offered_under:  # categories, unless a word has the name
            self._offered_named.setdefault(fold(leaf(path)), path)

        self._people: dict[str, list[int]] = defaultdict(list)
        for photo, names in people:
            for name in names:
                self._people[fold(name)].append(photo)

    def knows(self, text: str) -> bool:
        name = _folded_path(text)
        return name in self._keywords or name in self._offered_named or name in self._people

    def phrases(self, term: Words) -> list[str] | None:
        """A run of words as known phrases, longest first; None if a word is left over."""
        words = [term.text] if term.quoted else term.text.split()
        splits: dict[int, list[str]] = {len(words): []}
        for start in reversed(range(len(words))):
            for end in sorted(splits, reverse=True):
                if self.knows(phrase := " ".join(words[start:end])):
                    splits[start] = [phrase, *splits[end]]
                    break
        return splits.get(0)

    def meaning(self, text: str) -> Meaning:
        name = _folded_path(text)
        named, path = self._keywords.get(name, []), self._offered_named.get(name)
        meaning = Meaning(named[0].path if len(named) == 1 else text)
        meaning.people = self._people.get(name, [])
        meaning.exact, meaning.in_tree = {k.id for k in named}, self._subtrees(named)
        indices = set(self._offered_under[path]) if path else set()
        for entry in (self._offered[index] for index in indices):
            same = [k for word in names_of(entry) for k in self._keywords.get(fold(word), ())]
            meaning.related |= self._subtrees(same)
            meaning.exact |= {keyword.id for keyword in same if entry.path == path}
        meaning.related |= meaning.in_tree
        meaning.candidates = [
            one
            for one in self._candidates
            if one.offered in indices or not one.ids.isdisjoint(meaning.related)
        ]
        return meaning

    def people_like(self, text: str) -> list[int]:
        wanted = fold(text)
        return [
            photo for name, photos in self._people.items() if wanted in name for photo in photos
        ]

    def _subtrees(self, tops: Iterable[Keyword]) -> set[int]:
        return {keyword for top in tops for keyword in self._under[top.path.casefold()]}
