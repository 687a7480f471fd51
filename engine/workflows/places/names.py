"""The places of a library's photos, by any of their names."""

import json
from collections import defaultdict

from engine.catalog.place_index import PlaceIndex
from engine.common.arrays import Bools, Ints
from engine.geography.names import name_key, other_names
from engine.records.places import Place


class PlaceNames:
    def __init__(self, index: PlaceIndex) -> None:
        self._index = index
        self._places: dict[str, list[Place]] = defaultdict(list)
        for place in dict.fromkeys(level for own in index.places for level in own.lineage):
            for key in set(map(name_key, [place.name, *other_names(place)])):
                self._places[key].append(place)
        self._further: dict[str, list[Ints]] = defaultdict(list)
        for names, photos in index.further_names.items():
            for name in json.loads(names):
                self._further[name_key(name)].append(photos)

    def named(self, text: str) -> list[Place]:
        """The cities, regions and countries with photos that have this name in any language."""
        return self._places.get(name_key(text), [])

    def knows(self, text: str) -> bool:
        """Whether `photos_in` would find any."""
        return name_key(text) in self._places or name_key(text) in self._further

    def photos_in(self, text: str) -> Bools:
        """Those taken in a place of this name, or in a district or at a spot of it."""
        found = self._index.within(*self.named(text))
        for photos in self._further.get(name_key(text), ()):
            found[photos] = True
        return found
