"""When, where and in which folder a library's photos are."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from engine.annotation.when_and_where.timeline import Around, Timeline
from engine.catalog.catalog import Catalog
from engine.catalog.origin_index import OriginIndex
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.place_index import PlaceIndex
from engine.common.arrays import Ints, distinct
from engine.common.derived import Derived, lazy
from engine.geography.names import name_key
from engine.records.places import Place
from engine.workflows.places.names import PlaceNames

# What tells towns of one name apart, and is left out in speech.
_ADDITION = re.compile(r"[ -](?:am|an|auf|bei|im|in|ob|on|upon|sur|sous|en|sul|di|de|del)[ -]| \(")


class Surroundings(Derived):
    """For one photo index, whose indices it speaks. Each part is loaded when first needed."""

    def __init__(self, catalog: Catalog, photos: PhotoIndex) -> None:
        self._catalog, self.photos = catalog, photos
        self._called: dict[str, list[Place]] = {}

    @lazy
    def places(self) -> PlaceIndex:
        return self._catalog.places_of(self.photos)

    @lazy
    def origins(self) -> OriginIndex:
        arrays = self._catalog.indexed_arrays("origins", OriginIndex.read)
        return OriginIndex.of(arrays, self.photos)

    @lazy
    def place_names(self) -> PlaceNames:
        return PlaceNames(self.places)

    def places_called(self, name: str) -> list[Place]:
        """Those with photos. `St. Anton` is enough for Sankt Anton am Arlberg."""
        if not self.places.places:
            return []
        if name not in self._called:
            short = self._by_short_name.get(name_key(name), [])
            self._called[name] = self.place_names.named(name) or short
        return self._called[name]

    @lazy
    def _by_short_name(self) -> dict[str, list[Place]]:
        found = defaultdict(list)
        for place in self.places.places:
            if place.city and (short := _ADDITION.split(place.city)[0]) != place.city:
                found[name_key(short)].append(place)
        return found

    @lazy
    def timeline(self) -> Timeline:
        return Timeline(self.places.taken, self.places.positions)

    @lazy
    def with_position(self) -> Around:
        """The photos that each may borrow a position from."""
        return self.timeline.around(self.places.has_gps)

    @lazy
    def with_place(self) -> Around:
        """Likewise a place, which location fields also give."""
        return self.timeline.around(self.places.codes >= 0)

    def folders_of(self, indices: Ints) -> dict[Path, Ints]:
        """The folders that hold these photos, each with all the photos directly in it."""
        folders = self.origins.folders
        codes = distinct(folders.codes[indices]).tolist()
        return {Path(folders.texts[code]): np.flatnonzero(folders.codes == code) for code in codes}

    def ids(self, indices: Ints) -> list[int]:
        return list(self.photos.ids[indices].tolist())
