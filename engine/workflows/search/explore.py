"""What the library has photos of. A card's counts are those of its query."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Floats, Ints, distinct
from engine.common.progress import Progress, Stage, Task
from engine.geography.names import name_in
from engine.records.library import Keyword, Kind, Tag
from engine.records.places import Place
from engine.records.searching import Card, Section
from engine.text.keywords import fold, leaf, parent, quoted
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.search.covers import Covers
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.periods import years_of
from engine.workflows.search.scope import Scope
from engine.workflows.words.candidates import Candidate

_KEYWORDS_A_STEP = 64
_SECTIONS = {
    Kind.THING: Section.THINGS,
    Kind.PERSON: Section.PEOPLE,
    Kind.PLACE: Section.PLACES,
    Kind.EVENT: Section.EVENTS,
}

Guesses = tuple[Ints, Floats]  # indices of photos, and their log-odds


def explore(scope: Scope) -> Task[list[Card]]:
    """Section by section, the fullest first, but years from the latest."""
    snapshot, guesses = scope.judge.snapshot, dict[Candidate, Guesses]()
    if kept := snapshot.derived(_kept_cards):
        return kept[0]
    allowed = snapshot.vocabulary.allowed()
    for start in range(0, len(allowed), _KEYWORDS_A_STEP):
        some = allowed[start : start + _KEYWORDS_A_STEP]
        guesses.update(zip(some, snapshot.confident(some), strict=True))
        yield Progress(Stage.SUGGESTING, start, len(allowed))
    cards = _Cards(scope, guesses)
    found = [*cards.of_words(), *cards.of_people(), *cards.of_places()]
    order = list(Section).index
    found.sort(key=lambda card: (order(card.section), -card.confirmed - card.suggested, card.name))
    kept.append([*found, *cards.of_years()])
    return kept[0]


def _kept_cards(_: Snapshot) -> list[list[Card]]:
    """Holds a snapshot's cards once they are complete."""
    return []


class _Cards:
    def __init__(self, scope: Scope, guesses: Mapping[Candidate, Guesses]) -> None:
        self._scope, self._guesses = scope, guesses
        self._snapshot, self._lexicon = scope.judge.snapshot, scope.judge.lexicon
        self._none, self._covers = scope.photos.ids[:0], Covers(scope)
        self._towns = self._gazetteer_places()
        self._tagged_places: dict[Place, list[Keyword]] = defaultdict(list)

    def of_words(self) -> Iterator[Card]:
        """A keyword for one of the gazetteer's places is left to that place's card."""
        vocabulary, tree = self._snapshot.vocabulary, self._snapshot.kinds.tree
        thesaurus, language = vocabulary.thesaurus, self._scope.language
        shown = set[frozenset[int]]()
        for one in vocabulary.candidates:
            is_suggested = one in self._guesses and len(self._guesses[one][0])
            if not (is_suggested or (one.ids and len(self._scope.tags.having(one.ids, *APPLIED)))):
                continue
            number = self._snapshot.keyword_of(one)
            keywords = [] if number is None else [tree.by_id[number]]
            section = _SECTIONS.get(self._snapshot.verdict(one).kind)
            is_placed = not keywords or number in self._scope.places.keywords
            place = self._place_called(leaf(one.keyword)) if section is Section.PLACES else None
            if place and is_placed:
                self._tagged_places[place] += keywords
            elif section:
                concept = None if one.offered is None else thesaurus.words[one.offered]
                meaning = self._lexicon.meaning(keywords, None if keywords else concept)
                if not (keywords or meaning.exact.isdisjoint(vocabulary.kinds)):
                    continue  # the user's event or place of this name has the card
                if keywords and frozenset(meaning.exact) in shown:
                    continue  # `clouds` finds what `cloud` does
                shown.add(frozenset(meaning.exact))
                reading = self._scope.judge.reading(meaning, one.keyword)
                category = leaf(parent(one.keyword))
                if concept and not vocabulary.is_trained:
                    category = thesaurus.category_of(concept).label(language)
                is_thing = section is Section.THINGS and one.names
                word = self._snapshot.scenes.word_vector(one.names) if is_thing else None
                card = self._card(section, reading.value, reading.query, self._none, meaning, word)
                yield replace(
                    card, category=category, keyword=one.keyword if is_suggested else None
                )

    def of_people(self) -> Iterator[Card]:
        """Those whom only the photos' metadata names."""
        scope = self._scope
        for name, photos in scope.people.items():
            indices = scope.photos.indices(photos)
            if not any(one.listed for one in scope.keywords.named(name)) and (indices >= 0).any():
                yield self._card(Section.PEOPLE, name, quoted(name), indices[indices >= 0])

    def of_places(self) -> Iterator[Card]:
        scope, language = self._scope, self._scope.language
        countries = Counter(fold(place.name) for place in self._towns)
        for place, indices in self._towns.items():
            name, country = name_in(place, language), name_in(place.lineage[0], language)
            is_shared = countries[fold(place.name)] > 1 and place.city and place.country
            query = (
                FIELDS["place"].reading(f"{name}, {country}" if is_shared else name, scope).query
            )
            keywords = self._tagged_places.get(place, [])
            card = self._card(Section.PLACES, name, query, indices)
            reviewed = keywords[0].path if keywords else None
            yield replace(card, category=country if country != name else "", keyword=reviewed)

    def of_years(self) -> Iterator[Card]:
        years = years_of(self._scope.photos)
        for year in filter(None, distinct(years)[::-1].tolist()):
            indices = np.flatnonzero(years == year)
            yield self._card(Section.YEARS, str(year), f"year:{year:04}", indices)

    def _gazetteer_places(self) -> dict[Place, Ints]:
        """Countries and towns. As in `place:`, a town also has a region of its name."""
        index, parts = self._scope.places, defaultdict(list)
        first: dict[tuple[str, str | None], Place] = {}
        for place, photos in index.members.items():
            parts[place.name, place.country].append(photos)
        for place in filter(index.members.__contains__, index.places):
            for level in (place.lineage[0], place):
                first.setdefault((level.name, level.country), level)
        return {place: np.concatenate(parts[name]) for name, place in first.items()}

    def _place_called(self, name: str) -> Place | None:
        named = [place for place in self._scope.place_names.named(name) if place in self._towns]
        return named[0] if len(named) == 1 else None

    def _card(
        self,
        section: Section,
        name: str,
        query: str,
        sure: Ints,
        meaning: Meaning | None = None,
        word: Floats | None = None,
    ) -> Card:
        """`sure` are photos that belong to it, beside those that have its meaning."""
        guessed = self._none
        logits: Floats = np.empty(0)
        if meaning:
            tagged, guessed, logits = self._photos_of(meaning)
            sure = np.concatenate([sure, tagged])
        count = self._scope.count
        confirmed, everything = count(sure), count(np.concatenate([sure, guessed]))
        covers = self._covers.choose(sure, guessed, logits, word)
        return Card(section, name, "", confirmed, everything - confirmed, covers, query)

    def _photos_of(self, meaning: Meaning) -> tuple[Ints, Ints, Floats]:
        """What `Judge.keyword` finds, as indices: hundreds of masks would take too long."""
        having, guesses = self._scope.tags.having, [self._guesses[c] for c in meaning.candidates]
        tagged = having(meaning.related, *APPLIED) if meaning.related else self._none
        guessed = np.concatenate([self._none, *(indices for indices, _ in guesses)])
        logits = np.concatenate([np.empty(0, np.float32), *(values for _, values in guesses)])
        if meaning.exact and len(rejected := having(meaning.exact, Tag.REJECTED)):
            outright = having(meaning.in_tree & meaning.exact, *APPLIED)
            tagged = np.concatenate([outright, tagged[~np.isin(tagged, rejected)]])
            is_open = ~np.isin(guessed, rejected)
            guessed, logits = guessed[is_open], logits[is_open]
        return tagged, guessed, logits
