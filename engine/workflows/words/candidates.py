"""What may be suggested: the user's keywords, and the offered words that they do not cover."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.records.library import Keyword, ListedKeyword
from engine.text import keywords
from engine.text.keywords import key, leaf
from engine.text.languages import ENGLISH
from engine.workflows.words.linking import Meanings
from engine.workflows.words.thesaurus import Concept, Names


@dataclass(frozen=True)
class Candidate:
    keyword: str  # as it is shown, and as accepting it adds it
    names: Names  # what the model knows it by; none for a name that would mislead, as `Pets|Pizza`
    ids: frozenset[int]  # the library's keywords that mean the same
    below: frozenset[int]  # their descendants, which imply it
    own: bool  # the user chose this word
    blocked: bool = False  # never to be suggested
    offered: int | None = None  # its index among the offered words, if it is or covers one
    # Keywords that are spelled like it. A rejection by that spelling is stored under them.
    namesakes: frozenset[int] = frozenset()

    @classmethod
    def of_word(cls, concept: Concept) -> "Candidate":
        """The word by itself, on which no tag bears."""
        names, none = concept.names[ENGLISH], frozenset[int]()
        return cls(names[0], names, none, none, own=False, offered=concept.row)


def names_of(entry: Keyword | ListedKeyword) -> Names:
    return (leaf(entry.path), *entry.synonyms)


class Resolver:
    """Matches words from elsewhere with the library's keywords."""

    def __init__(
        self, library: Sequence[Keyword], meanings: Meanings, automatic_parents: Iterable[str]
    ) -> None:
        self._library, self._meanings = library, meanings
        self._by_key = {key(keyword.path): keyword for keyword in library}
        self._named: dict[str, list[Keyword]] = defaultdict(list)
        self._meaning: dict[Concept, list[Keyword]] = defaultdict(list)
        self._below: dict[int, set[int]] = defaultdict(set)
        self._own: set[int] = set()
        self._blocked: set[int] = set()
        machine = set(map(key, automatic_parents))
        for keyword in library:
            for name in set(map(key, names_of(keyword))):
                self._named[name].append(keyword)
            for concept in meanings.concepts.get(keyword.id, ()):
                self._meaning[concept].append(keyword)
            line = list(map(key, keywords.lineage(keyword.path)))
            known = [self._by_key[step] for step in line if step in self._by_key]
            for ancestor in known[:-1] if keyword.listed else ():
                self._below[ancestor.id].add(keyword.id)
            if keyword.listed and machine.isdisjoint(line):
                self._own.add(keyword.id)
            if any(step.never_suggest for step in known):
                self._blocked.add(keyword.id)

    def with_offered(
        self,
        offered: Sequence[Concept],
        used: Collection[int],
        spellings: Callable[[Concept], Iterable[str]],
    ) -> list[Candidate]:
        """The user's words win: with `Tiere|Hund` in the tree there is no `dog`.

        `used` holds the keywords that some photo has; a parent without any only organises. An
        offered word gets the first of its `spellings` that is not a keyword for something else.
        """
        candidates, covered = [], set[Concept]()
        for keyword in self._library:
            if keyword.id in self._own and not keyword.category:
                meant = self._meanings.concepts.get(keyword.id, ())
                words = [concept for concept in meant if concept.row is not None]
                if keyword.id in used or words or not self._below.get(keyword.id):
                    candidates.append(self._of_keyword(keyword, next(iter(words), None)))
                    covered.update(words)
        for concept in offered:
            free = (text for text in spellings(concept) if self._is_free(text, concept))
            if concept not in covered and (shown := next(free, None)):
                candidates.append(self._of_offered(concept, shown))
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
                if same and all(one.id in self._meanings.namesakes for one in same):
                    names = ()
                candidates[key(path)] = self._candidate(path, names, same, True, None)
        return list(candidates.values())

    def _of_keyword(self, keyword: Keyword, concept: Concept | None) -> Candidate:
        names = names_of(keyword)
        if concept:
            alike, names = self._meaning[concept], (concept.names[ENGLISH][0], *names)
        else:
            alike = [one for one in self._matching(names) if one.id not in self._meanings.concepts]
            names = () if keyword.id in self._meanings.namesakes else names
        same = [keyword, *(one for one in alike if one.id not in self._own)]
        return self._candidate(keyword.path, names, same, True, concept.row if concept else None)

    def _is_free(self, spelling: str, concept: Concept) -> bool:
        holder = self._by_key.get(key(spelling))
        return not (holder and holder.listed) or holder in self._meaning.get(concept, ())

    def _of_offered(self, concept: Concept, shown: str) -> Candidate:
        same = self._meaning.get(concept, [])
        candidate = self._candidate(shown, concept.names[ENGLISH], same, False, concept.row)
        if namesakes := {one.id for one in self._named.get(key(shown), ())} - candidate.ids:
            return replace(candidate, namesakes=frozenset(namesakes))
        return candidate

    def _matching(self, names: Iterable[str]) -> list[Keyword]:
        return [keyword for name in names for keyword in self._named.get(key(name), ())]

    def _candidate(
        self, shown: str, names: Names, same: list[Keyword], own: bool, offered: int | None
    ) -> Candidate:
        ids = frozenset(keyword.id for keyword in same)
        below = frozenset(child for one in ids for child in self._below.get(one, ()))
        return Candidate(shown, names, ids, below, own, not self._blocked.isdisjoint(ids), offered)
