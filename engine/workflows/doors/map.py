"""`library.map`: what the map shows."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.catalog import Catalog
from engine.records.maps import Area, Cluster, Outlines, View
from engine.records.places import Place
from engine.workflows.browsing.maps.clusters import Pins, clusters
from engine.workflows.browsing.maps.outlines import outlines
from engine.workflows.places.photo_places import photo_places


class Map:
    """Photos are counted by tile. One without a position is shown where its place is."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def extent(self) -> tuple[int, Area | None]:
        """How many photos are on the map, and the box around them."""
        pins = self._pins()
        return len(pins.photos), pins.area

    def clusters(self, view: View, marker_pixels: int) -> list[Cluster]:
        """Those in and just around the view, the largest first, for markers of this size."""
        return clusters(self._pins(), view, marker_pixels)

    def photos_in(self, area: Area) -> list[int]:
        """Such as a cluster's."""
        return list(self._pins().inside(area).tolist())

    def area_of(self, photos: Sequence[int]) -> Area | None:
        """The box around those of these photos that are on the map."""
        index = photo_places(self._catalog)
        positions = index.likely_positions[index.photos.mask(photos)]
        return Area.around(positions[~np.isnan(positions[:, 0])])

    def without_position(self) -> list[int]:
        """The tiles that have none of their own, the newest first."""
        index = self._catalog.place_index()
        is_hidden = index.photos.hidden_by_pairing & self._catalog.settings().pair_raw
        order = np.argsort(-index.photos.times, kind="stable")
        return list(index.photos.ids[order[~(index.has_gps | is_hidden)[order]]].tolist())

    def outlines(self, view: View) -> Outlines:
        """Countries and lakes, in the view's pixels."""
        return outlines(view)

    def _pins(self) -> Pins:
        place_index = photo_places(self._catalog)
        photo_index, positions = place_index.photos, place_index.likely_positions
        shown = ~np.isnan(positions[:, 0])
        if self._catalog.settings().pair_raw:
            shown = shown & ~photo_index.hidden_by_pairing
        places = [*place_index.places, Place()]  # a code of -1 stands for no place
        order = sorted(range(len(places)), key=lambda code: _from_the_top(places[code]))
        numbers = np.argsort(order)[place_index.codes[shown]]
        latitudes, longitudes = positions[shown].T
        sorted_places = [places[code] for code in order]
        return Pins(photo_index.ids[shown], latitudes, longitudes, numbers, sorted_places)


def _from_the_top(place: Place) -> tuple[str, str, str]:
    return place.country or "", place.region or "", place.city or ""
