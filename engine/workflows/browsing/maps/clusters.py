"""Photos gathered into markers. The cells are fixed to the world, so panning moves no marker."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import takewhile

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.records.maps import Area, Cluster, View
from engine.records.places import Place
from engine.workflows.browsing.maps.projection import corners, project_all, within

_CELLS_AROUND = 2  # beyond the view, so that a marker at its edge has met its neighbours


@dataclass(frozen=True)
class Pins:
    """The photos that have a position."""

    photos: Ints
    latitudes: Floats
    longitudes: Floats
    place_numbers: Ints
    places: Sequence[Place]  # sorted by country, then region, then city

    @cached_property
    def points(self) -> Floats:
        return project_all(self.latitudes, self.longitudes)

    @property
    def area(self) -> Area | None:
        return Area.around(np.column_stack([self.latitudes, self.longitudes]))

    def inside(self, area: Area) -> Ints:
        degrees = np.column_stack([self.latitudes, self.longitudes])
        is_inside = (degrees >= (area.south, area.west)) & (degrees <= (area.north, area.east))
        return self.photos[is_inside.all(axis=1)]

    def common_place(self, first: int, last: int) -> Place:
        """The places are sorted, so what two of them share, all between them share too."""
        levels = zip(*(astuple(self.places[number])[::-1] for number in (first, last)), strict=True)
        shared = [one for one, _ in takewhile(lambda pair: pair[0] == pair[1], levels)]
        return Place(**dict(zip(("country", "region", "city"), shared, strict=False)))


@dataclass
class _Cells:
    """An entry for each cell that holds a photo. A cell that was merged away has a count of 0."""

    counts: Ints
    centres: Floats  # (cells, 2), in the world
    covers: Ints
    lows: Floats  # (cells, 2): south and west, in degrees
    highs: Floats
    first_places: Ints
    last_places: Ints

    def merge_overlapping(self, reach: float) -> None:
        """A town that lies across the border of two cells should be one marker.

        Cells stay apart if the box around both would touch a third, since a box opens the photos.
        """
        for cell in np.argsort(-self.counts, kind="stable"):
            is_near = np.abs(self.centres - self.centres[cell]).max(axis=1) < reach
            for other in np.flatnonzero(is_near & (self.counts > 0)).tolist():
                if other != cell and self.counts[cell]:
                    self._merge_if_alone(cell, other)

    def _merge_if_alone(self, cell: int, other: int) -> None:
        both = [cell, other]
        low, high = self.lows[both].min(axis=0), self.highs[both].max(axis=0)
        touched = (self.highs >= low).all(axis=1) & (self.lows <= high).all(axis=1)
        if np.count_nonzero(touched & (self.counts > 0)) == len(both):
            self.centres[cell] = np.average(self.centres[both], axis=0, weights=self.counts[both])
            self.lows[cell], self.highs[cell] = low, high
            self.first_places[cell] = self.first_places[both].min()
            self.last_places[cell] = self.last_places[both].max()
            self.counts[both] = self.counts[both].sum(), 0


def clusters(pins: Pins, view: View, marker_pixels: int) -> list[Cluster]:
    """Those in and just around the view, the largest first."""
    side = 2.0 ** math.ceil(math.log2(marker_pixels / view.scale))  # of a cell, in the world
    low, high = corners(view)
    first, end = np.floor(low / side) - _CELLS_AROUND, np.ceil(high / side) + _CELLS_AROUND
    near = within(pins.points, first * side, end * side)
    if not near.any():
        return []
    columns, rows = (np.floor(pins.points[near] / side) - first).astype(int).T
    cells = _gather(pins, np.flatnonzero(near), rows * int(end[0] - first[0]) + columns)
    cells.merge_overlapping(marker_pixels / view.scale)
    return [
        Cluster(
            x=float(cells.centres[cell, 0]),
            y=float(cells.centres[cell, 1]),
            count=int(cells.counts[cell]),
            cover=int(cells.covers[cell]),
            area=Area(*cells.lows[cell].tolist(), *cells.highs[cell].tolist()),
            place=pins.common_place(cells.first_places[cell], cells.last_places[cell]),
        )
        for cell in np.argsort(-cells.counts, kind="stable")
        if cells.counts[cell]
    ]


def _gather(pins: Pins, chosen: Ints, cell_of: Ints) -> _Cells:
    order = np.argsort(cell_of, kind="stable")
    chosen, starts = chosen[order], np.flatnonzero(np.diff(cell_of[order], prepend=-1))
    counts = np.diff(starts, append=len(chosen))
    degrees = np.column_stack([pins.latitudes[chosen], pins.longitudes[chosen]])
    return _Cells(
        counts,
        np.add.reduceat(pins.points[chosen], starts) / counts[:, None],
        pins.photos[chosen[starts + counts // 2]],  # the first of a trip is often the airport
        np.minimum.reduceat(degrees, starts),
        np.maximum.reduceat(degrees, starts),
        np.minimum.reduceat(pins.place_numbers[chosen], starts),
        np.maximum.reduceat(pins.place_numbers[chosen], starts),
    )
