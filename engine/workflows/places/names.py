"""The places of a library's photos, by any of their names."""

import json
from collections import defaultdict

from engine.catalog.place_index import PlaceIndex
from engine.common.arrays import Bools, Ints
from engine.geography.names import island_names, name_key, places_named
from engine.records.places import Place


class PlaceNames:
    def __init__(self, index: PlaceIndex) -> None:
        self._index = index
        self._levels = {level for own in index.places for level in own.lineage}
        self._places: dict[str, list[Place]] = defaultdict(list)
        for place in sorted(self._levels, key=str):
            self._places[name_key(place.name)].append(place)
        groups: dict[str, list[Ints]] = defaultdict(list)
        for names, photos in index.further_names.items():
            for name in json.loads(names):
                groups[name].append(photos)
        self._further: dict[str, list[Ints]] = defaultdict(list)
        for name, some in groups.items():
            for key in set(map(name_key, [name, *island_names(name)])):
                self._further[key] += some

    def named(self, text: str) -> list[Place]:
        """The cities, regions and countries with photos that have this name in any language.

        A rare spelling counts only if no place has the name more plainly.
        """
        listed = places_named(text) or places_named(text, rare_too=True)
        found = [*filter(self._levels.__contains__, listed), *self.spelled(text)]
        return list(dict.fromkeys(found))

    def spelled(self, text: str) -> list[Place]:
        """Likewise by the name that it is shown by in English."""
        return self._places.get(name_key(text), [])

    def knows(self, text: str) -> bool:
        """Whether `photos_in` would find any."""
        return bool(self.named(text)) or name_key(text) in self._further

    def photos_in(self, text: str) -> Bools:
        """Those taken in a place of this name, which may be a district, a county or an island."""
        found = self._index.within(*self.named(text))
        for photos in self._further.get(name_key(text), ()):
            found[photos] = True
        return found
