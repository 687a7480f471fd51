"""All that is known of one keyword, from which its kind and its evidence follow."""

from dataclasses import dataclass

import numpy as np

from engine.annotation.when_and_where.occasions import Length, Occasion, occasions, runs
from engine.common.arrays import Bools, Ints
from engine.common.derived import Derived, lazy
from engine.geography.names import is_called, places_named
from engine.records.library import Keyword
from engine.records.places import Place
from engine.text.keywords import leaf, levels
from engine.text.tokens import tokens
from engine.workflows.kinds.surroundings import Surroundings
from engine.workflows.words.cues import Cues, cues

_NEARLY_ALL = 0.8  # of the examples: some are always taken just outside a town


@dataclass(frozen=True, eq=False)
class Case(Derived):
    keyword: Keyword
    concept: str | None  # the path of the built-in word that its name may mean
    has_children: bool
    examples: Ints  # the photos on which it or a descendant is confirmed, ascending
    rejected: Ints
    described: Bools  # for all photos: it has several keywords, so one that it lacks was not chosen
    surroundings: Surroundings

    @property
    def name(self) -> str:
        return leaf(self.keyword.path)

    @property
    def cues(self) -> Cues:
        return cues(self.keyword.path)

    @lazy
    def located(self) -> Ints:
        """The examples that have a position."""
        return self.examples[self.surroundings.places.has_gps[self.examples]]

    @lazy
    def placed(self) -> Ints:
        """The examples whose city, region or country is known."""
        return self.examples[self.surroundings.places.codes[self.examples] >= 0]

    @lazy
    def runs(self) -> list[Ints]:
        """The dated examples, by occasion."""
        return runs(self.surroundings.timeline, self.examples)

    @lazy
    def occasions(self) -> list[Occasion]:
        length = Length.UNKNOWN
        if self.cues.is_trip != self.cues.is_party:
            length = Length.DAYS if self.cues.is_trip else Length.HOURS
        return occasions(self.surroundings.timeline, self.examples, self.rejected, length)

    @lazy
    def is_country(self) -> bool:
        """Whether its name is a country's, with or without photos from there."""
        return _is_country(self.name)

    @lazy
    def lies_under_a_place(self) -> bool:
        """As `USA|Williams` does: its topmost ancestor is a country."""
        top, *below = levels(self.keyword.path)
        is_name = self.cues.could_be_name and self.cues.inherited is None
        return bool(below) and is_name and _is_country(top)

    @lazy
    def is_abroad(self) -> Bools:
        """For all photos: taken outside the country that it is named after, as `Norway 2019` is.

        The countries of its examples count as that country too.
        """
        words, index = tokens(self.name), self.surroundings.places
        phrases = (" ".join(words[n:end]) for end in range(len(words) + 1) for n in range(end))
        named = {
            place.country
            for phrase in phrases
            for place in (places_named(phrase) if len(phrase) > 2 and index.places else ())
            if not (place.region or place.city)
        }
        visited = {index.places[code].country for code in np.unique(index.codes[self.placed])}
        if not named or (visited and named.isdisjoint(visited)):  # a namesake, such as `Jordan`
            return np.zeros(len(index.codes), bool)
        at_home = {None, *named, *visited}
        return np.array([*(one.country not in at_home for one in index.places), False])[index.codes]

    @lazy
    def named(self) -> list[Place]:
        """The places with photos that its name means, given its examples and its ancestors."""
        if self.concept and not places_named(self.name):  # a village does not outrank a word
            return []
        places = self.surroundings.places_called(self.name)
        if len(places) > 1 and len(self.placed):
            places = [place for place in places if self.share_in([place])] or places
        for ancestor in levels(self.keyword.path)[:-1] if len(places) > 1 else ():
            inside = [p for p in places if any(is_called(up, ancestor) for up in p.lineage[:-1])]
            places = inside or places
        return [place for place in places if not self._yields(place, places)]

    def share_in(self, places: list[Place]) -> float:
        """Of the examples whose place is known."""
        index = self.surroundings.places
        codes, counts = np.unique(index.codes[self.placed], return_counts=True)
        inside = [any(place.contains(index.places[code]) for place in places) for code in codes]
        return float(counts[np.array(inside, bool)].sum() / max(len(self.placed), 1))

    def _yields(self, place: Place, namesakes: list[Place]) -> bool:
        """`New York` is the city, unless the examples or the keywords below it say otherwise."""
        is_country = not (place.region or place.city)
        return not (is_country or self.has_children) and any(
            other != place
            and place.contains(other)
            and (not len(self.placed) or self.share_in([other]) >= _NEARLY_ALL)
            for other in namesakes
        )


def _is_country(name: str) -> bool:
    return any(not (place.region or place.city) for place in places_named(name))
