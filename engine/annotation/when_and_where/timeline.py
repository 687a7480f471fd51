"""A library's photos in the order in which they were taken."""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Bools, Floats, Ints, distinct
from engine.common.derived import lazy
from engine.records.places import Position, distances_km

HOUR = 3600.0
DAY = 24 * HOUR

# Home is the cell of the map with photos in the most weeks, if they are more than a trip lasts.
# It is first looked for near a moment, since people move house.
_CELL_DEGREES = 0.5
_HOME_WITHIN = (365 * DAY, 3 * 365 * DAY, np.inf)
_HOME_WEEKS = 4
_AWAY_KM = 50
_WEEKS = 1 << 16  # more than photography is old


@dataclass(frozen=True)
class Around:
    """For each photo, the nearest known one before it and after it; a known one has itself."""

    indices: Ints  # (2, photos), or -1
    seconds: Floats  # (2, photos), or infinity
    others: Ints  # the dated photos that are not known


@dataclass(frozen=True, eq=False)
class Timeline:
    """Arrays over a library's photos, which are NaN where unknown."""

    taken: Floats  # local time in seconds
    positions: Floats  # (photos, 2)

    @lazy
    def has_gps(self) -> Bools:
        return ~np.isnan(self.positions[:, 0])

    @lazy
    def order(self) -> Ints:
        """The dated photos, the oldest first."""
        return np.argsort(self.taken, kind="stable")[: np.count_nonzero(~np.isnan(self.taken))]

    @lazy
    def times(self) -> Floats:
        return self.taken[self.order]

    @property
    def days_with_gps(self) -> int:
        return len(self._daily_cells[1])

    def between(self, start: float, end: float) -> Ints:
        """The oldest first. Both ends count."""
        first, last = np.searchsorted(self.times, start), np.searchsorted(self.times, end, "right")
        return self.order[first:last]

    def in_order(self, photos: Ints) -> Ints:
        """Those that are dated, the oldest first."""
        dated = photos[~np.isnan(self.taken[photos])]
        return dated[np.argsort(self.taken[dated], kind="stable")]

    def around(self, known: Bools) -> Around:
        indices = np.where(known, np.arange(len(known), dtype=np.int32), -1)[None].repeat(2, 0)
        seconds = np.where(indices < 0, np.inf, 0).astype(np.float32)
        anchors, others = self.order[known[self.order]], self.order[~known[self.order]]
        later = np.searchsorted(self.taken[anchors], self.taken[others])
        padded, times = np.append(anchors, -1), np.append(self.taken[anchors], np.inf)
        for side, nearest in enumerate((later - 1, later)):
            indices[side, others] = padded[nearest]
            seconds[side, others] = np.abs(times[nearest] - self.taken[others])
        return Around(indices, seconds, others)

    def home(self, moment: float) -> Position | None:
        """Where the photographer lived at the time, if the photos tell."""
        photos, days, cells = self._daily_cells
        for within in _HOME_WITHIN:
            near = slice(*np.searchsorted(days * DAY, [moment - within, moment + within]))
            weekly = distinct(cells[near] * _WEEKS + days[near] // 7 % _WEEKS) // _WEEKS
            names, weeks = np.unique(weekly, return_counts=True)
            if weeks.max(initial=0) >= _HOME_WEEKS:
                there = photos[near][cells[near] == names[weeks.argmax()]]
                return Position(*np.median(self.positions[there], axis=0))
        return None

    def is_at(self, home: Position | None, photos: Ints) -> Bools:
        """False for a photo without GPS."""
        if home is None:
            return np.zeros(len(photos), bool)
        return distances_km(self.positions[photos], home) < _AWAY_KM

    @lazy
    def _daily_cells(self) -> tuple[Ints, Ints, Ints]:
        """The first located photo of each day, its day and its cell."""
        located = self.order[self.has_gps[self.order]]
        days, first = np.unique(self.taken[located] // DAY, return_index=True)
        rows, columns = (self.positions[located[first]] // _CELL_DEGREES).astype(np.int64).T
        return located[first], days.astype(np.int64), rows * round(360 / _CELL_DEGREES) + columns
