"""`library.places`: where the photos were taken."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.place_index import PlaceIndex
from engine.common.arrays import Ints
from engine.geography.gazetteer import CREDIT, gazetteer
from engine.geography.names import name_in
from engine.records.places import Place, Position, Town

_MOST = 2 / 3  # of some photos, for a place to stand for them all


class Places:
    credit = CREDIT

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def counts(self) -> dict[Place, int]:
        """Tiles in every country, region and city, the fullest first."""
        index = self._catalog.place_index()
        codes = index.codes
        if self._catalog.settings().pair_raw:
            codes = codes[~index.photos.hidden_by_pairing]
        return dict(_count_levels(index, codes).most_common())

    def photos_in(self, place: Place) -> list[int]:
        """The files that were taken in a country, a region or a city."""
        index = self._catalog.place_index()
        return list(index.photos.ids[index.within(place)].tolist())

    def main_place(self, photos: Sequence[int]) -> Place | None:
        """The smallest place that holds most of those of these photos whose place is known."""
        index = self._catalog.place_index()
        indices = index.photos.indices(photos)
        codes = index.codes[indices[indices >= 0]]
        enough = _MOST * np.count_nonzero(codes >= 0)
        holders = [place for place, count in _count_levels(index, codes).items() if count >= enough]
        return max(holders, key=lambda place: len(place.lineage), default=None)

    def at(self, position: Position) -> Place | None:
        """None on the open sea."""
        return gazetteer().place_at(position)

    def label(self, place: Place, language: str) -> str:
        """The name of the place's finest level in one of Tagloom's languages."""
        return name_in(place, language)

    def towns(self, south: float, west: float, north: float, east: float, limit: int) -> list[Town]:
        """The largest towns in an area, in the library's language, without cities' districts."""
        towns, language = gazetteer().towns, self._catalog.language()
        band = np.arange(*towns.latitudes.searchsorted([south, north]))
        longitudes = towns.longitudes[band]
        inside = band[(west <= longitudes) & (longitudes <= east) & (towns.cities[band] == band)]
        if len(inside) > limit:
            inside = inside[np.argpartition(-towns.populations[inside], limit)[:limit]]
        return [
            Town(
                name_in(gazetteer().place_of(town), language),
                Position(float(towns.latitudes[town]), float(towns.longitudes[town])),
                int(towns.populations[town]),
            )
            for town in inside[np.argsort(-towns.populations[inside], kind="stable")]
        ]


def _count_levels(index: PlaceIndex, codes: Ints) -> Counter[Place]:
    counts = Counter[Place]()
    for code, count in zip(*np.unique(codes[codes >= 0], return_counts=True), strict=True):
        counts.update(dict.fromkeys(index.places[code].lineage, int(count)))
    return counts
