"""`library.map`: what the map shows."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.records.maps import Area, Cluster, Outlines, View
from engine.records.places import Place
from engine.workflows.browsing.maps.clusters import Pins, clusters
from engine.workflows.browsing.maps.outlines import outlines


class Map:
    """Photos are counted by tile."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def extent(self) -> tuple[int, Area | None]:
        """How many photos have a position, and the box around them."""
        pins = self._pins()
        return len(pins.photos), pins.area

    def clusters(self, view: View, marker_pixels: int) -> list[Cluster]:
        """Those in and just around the view, the largest first, for markers of this size."""
        return clusters(self._pins(), view, marker_pixels)

    def photos_in(self, area: Area) -> list[int]:
        """Such as a cluster's."""
        return list(self._pins().inside(area).tolist())

    def outlines(self, view: View) -> Outlines:
        """Countries and lakes, in the view's pixels."""
        return outlines(view)

    def _pins(self) -> Pins:
        photo_index, place_index = self._catalog.photo_index(), self._catalog.place_index()
        shown = place_index.has_gps
        if self._catalog.settings().pair_raw:
            shown = shown & ~photo_index.hidden_by_pairing
        places = [*place_index.places, Place()]  # a code of -1 stands for no place
        order = sorted(range(len(places)), key=lambda code: _from_the_top(places[code]))
        numbers = np.argsort(order)[place_index.codes[shown]]
        latitudes, longitudes = place_index.positions[shown].T
        sorted_places = [places[code] for code in order]
        return Pins(photo_index.ids[shown], latitudes, longitudes, numbers, sorted_places)


def _from_the_top(place: Place) -> tuple[str, str, str]:
    return place.country or "", place.region or "", place.city or ""
