"""When, where and in which folder a library's photos are."""

import os
from pathlib import Path

from engine.annotation.when_and_where.timeline import Around, Timeline
from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.place_index import PlaceIndex
from engine.common.arrays import Ints
from engine.common.derived import Derived, lazy
from engine.workflows.places.names import PlaceNames


class Surroundings(Derived):
    """For one photo index, whose indices it speaks. Each part is loaded when first needed."""

    def __init__(self, catalog: Catalog, photos: PhotoIndex) -> None:
        self._catalog, self.photos = catalog, photos

    @lazy
    def places(self) -> PlaceIndex:
        return self._catalog.places_of(self.photos)

    @lazy
    def place_names(self) -> PlaceNames:
        return PlaceNames(self.places)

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
        photos, found = self._catalog.photos, {}
        for folder in {path.parent for path in photos.paths(self.ids(indices)).values()}:
            members = self.photos.indices(photos.matching("folder = ?", os.fsencode(folder)))
            found[folder] = members[members >= 0]
        return found

    def ids(self, indices: Ints) -> list[int]:
        return list(self.photos.ids[indices].tolist())
