"""The names of the places where photos were taken, as keywords that the user has yet to add."""

from collections import Counter, defaultdict

import numpy as np

from engine.common.arrays import Ints
from engine.common.derived import lazy
from engine.geography.names import name_in
from engine.records.library import Keyword, Kind
from engine.records.places import Place
from engine.records.settings import Settings
from engine.text import keywords
from engine.text.keywords import key, leaf
from engine.workflows.kinds.evidence import CERTAIN, LIKELY, Evidence
from engine.workflows.kinds.places import STAY_IN_CITY, named_places
from engine.workflows.kinds.surroundings import Surroundings
from engine.workflows.kinds.verdicts import Kinds
from engine.workflows.words.cues import kind_of_children


class PlaceKeywords:
    """They follow the user's habits: the same parent, nested or flat, with regions or without."""

    def __init__(self, kinds: Kinds, settings: Settings, language: str) -> None:
        self._kinds, self._settings, self._language = kinds, settings, language
        self._surroundings = kinds.surroundings

    def for_photo(self, index: int) -> list[tuple[str, float]]:
        """With their log-odds."""
        places, code = self._surroundings.places, self._codes[index]
        logit = CERTAIN if places.codes[index] >= 0 else LIKELY
        return [(new, logit) for new in self._new_for(places.places[code])] if code >= 0 else []

    @lazy
    def evidence(self) -> dict[str, Evidence]:
        """For each of these keywords in the whole library."""
        places, order = self._surroundings.places, np.argsort(self._codes, kind="stable")
        starts = np.searchsorted(self._codes[order], np.arange(len(places.places) + 1))
        parts = defaultdict(list)
        for place, start, end in zip(places.places, starts, starts[1:], strict=False):
            photos = order[start:end]
            for new in self._new_for(place):
                parts[new].append((photos, np.where(places.codes[photos] >= 0, CERTAIN, LIKELY)))
        return {new: Evidence.of(*its) for new, its in parts.items()}

    def place_of(self, keyword: str, index: int) -> Place | None:
        """The photo's place, if this is one of the keywords for it."""
        is_offered = keyword in dict(self.for_photo(index))
        return self._surroundings.places.places[self._codes[index]] if is_offered else None

    @property
    def _codes(self) -> Ints:
        return self._surroundings.derived(_codes_with_borrowed)

    def _new_for(self, place: Place) -> list[str]:
        if self._settings.only_my_keywords:
            return []
        levels = [level for level in place.lineage if self._has_regions or not _is_region(level)]
        if not self._is_nested:
            names = (self._name(level) for level in levels if level not in self._own)
            paths = [keywords.join(self._root, name) for name in names]
        elif levels and levels[-1] not in self._own:
            path = self._root
            for level in levels:
                is_repeated = key(leaf(path)) == key(self._name(level))
                below = path if is_repeated else keywords.join(path, self._name(level))
                path = self._own.get(level, below)
            paths = [path]
        else:
            paths = []
        return list(filter(self._is_welcome, keywords.distinct(paths)))

    def _name(self, place: Place) -> str:
        return name_in(place, self._language).replace(keywords.SEPARATOR, " ")

    def _is_welcome(self, path: str) -> bool:
        known = [self._by_key.get(key(step)) for step in keywords.lineage(path)]
        is_taken = known[-1] is not None and known[-1].listed  # it has evidence of its own
        return not is_taken and not any(one and one.never_suggest for one in known)

    @lazy
    def _by_key(self) -> dict[str, Keyword]:
        return {key(keyword.path): keyword for keyword in self._kinds.tree.keywords}

    @lazy
    def _listed(self) -> list[Keyword]:
        machines = self._settings.automatic_parents
        return [
            keyword
            for keyword in self._kinds.tree.keywords
            if keyword.listed and not any(keywords.is_within(keyword.path, m) for m in machines)
        ]

    @lazy
    def _own(self) -> dict[Place, str]:
        """The user's keyword for each place that has one; of several, the most deeply nested."""
        kinds, called = self._kinds, self._surroundings.places_called
        return {
            place: keyword.path
            for keyword in sorted(self._listed, key=lambda one: len(keywords.levels(one.path)))
            if called(leaf(keyword.path)) and kinds[keyword.id].kind is Kind.PLACE
            for place in named_places(kinds.case(keyword.id))
        }

    @lazy
    def _root(self) -> str:
        """The user's parent for places, or nothing."""
        named = (k for k in self._listed if kind_of_children(leaf(k.path)) is Kind.PLACE)
        cases = (self._kinds.case(keyword.id) for keyword in named)
        # On photos and with nothing below it, `dove` is the bird and not Italian for "where".
        parents = [one.keyword.path for one in cases if one.has_children or not len(one.examples)]
        own = self._own.values()
        tops = (keywords.levels(path)[0] for path in own if keywords.parent(path))
        uses = Counter(top for top in tops if top not in own)
        for parent in parents:
            uses[parent] = 1 + sum(keywords.is_within(path, parent) for path in own)
        return max(uses, key=lambda parent: (uses[parent], -len(parent)), default="")

    @lazy
    def _is_nested(self) -> bool:
        paths = set(self._own.values())
        if any(paths.intersection(keywords.lineage(path)[:-1]) for path in paths):
            return True
        return bool(self._root) and not any(place.city for place in self._own)

    @lazy
    def _has_regions(self) -> bool:
        return any(map(_is_region, self._own)) or not any(place.city for place in self._own)


def _is_region(place: Place) -> bool:
    return bool(place.region) and not place.city


def _codes_with_borrowed(surroundings: Surroundings) -> Ints:
    codes, lenders = surroundings.places.codes.copy(), surroundings.with_place
    side = lenders.seconds[:, lenders.others].argmin(axis=0)
    near = lenders.seconds[side, lenders.others] <= STAY_IN_CITY
    codes[lenders.others[near]] = codes[lenders.indices[side, lenders.others][near]]
    return codes
