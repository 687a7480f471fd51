"""A place that no gazetteer knows, as the surroundings of its examples."""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.common.late import scipy
from engine.records.places import EARTH_RADIUS_KM

_SMALLEST_KM = 0.15  # a phone's position indoors is off by about that
_SMALL_KM = 1
_LARGEST_KM = 100
_MARGIN = 2  # a few examples cover only part of a place
_ONE_ADDRESS = 0.7  # of the examples lie at the two fullest sites, if the place is a house
_MOST_EXAMPLES = 256
_FEW_PAIRS = 200_000  # of points, which take far less to compare than SciPy takes to load


@dataclass(frozen=True)
class Spot:
    examples: Floats  # (photos, 3): points in space, in kilometres
    rejected: Floats
    reach_km: float
    is_one_address: bool  # or two, as after a move

    @classmethod
    def of(cls, positions: Floats, rejected: Floats) -> "Spot":
        """A house reaches no further than itself; an area, as far as its sites lie apart."""
        points = in_space(positions)
        sites, counts = _sites(points[:: len(points) // _MOST_EXAMPLES + 1])
        reach, fullest = _SMALLEST_KM, np.sort(counts[counts > 1])[-2:]
        is_one_address = len(sites) == 1 or bool(fullest.sum() >= _ONE_ADDRESS * counts.sum())
        if not is_one_address:
            apart = np.sort(_distances(sites, sites))[:, 1]
            reach = min(_LARGEST_KM, _MARGIN * float(np.quantile(apart, 0.5, method="lower")))
        return cls(points, in_space(rejected[~np.isnan(rejected[:, 0])]), reach, is_one_address)

    @property
    def is_small(self) -> bool:
        return self.reach_km <= _SMALL_KM

    def around(self, positions: Floats, reaches: float) -> tuple[Ints, Floats]:
        """The photos within so many reaches of an example, and how many each is away.

        One that is nearer to a rejected photo than to any example counts as beyond reach.
        """
        limit = reaches * self.reach_km
        latitudes = np.degrees(np.arcsin((self.examples[:, 2] / EARTH_RADIUS_KM).clip(-1, 1)))
        margin = np.degrees(limit / EARTH_RADIUS_KM)
        south, north = latitudes.min() - margin, latitudes.max() + margin
        near = np.flatnonzero((south <= positions[:, 0]) & (positions[:, 0] <= north))
        points = in_space(positions[near])
        away = _to_nearest(points, self.examples, limit)
        is_near = away < limit
        near, points, away = near[is_near], points[is_near], away[is_near]
        if len(self.rejected):
            is_refuted = _to_nearest(points, self.rejected, limit) < away
            away[is_refuted & (away > _SMALLEST_KM / _MARGIN)] += self.reach_km
        return near, away / self.reach_km


def kilometres_to_nearest(positions: Floats, examples: Floats) -> Floats:
    """In a straight line. NaN for a photo without a position, and if there is no example."""
    if not len(examples):
        return np.full(len(positions), np.nan)
    points = in_space(examples[:: len(examples) // _MOST_EXAMPLES + 1])
    nearest = np.max(in_space(positions) @ points.T, axis=1)
    return np.asarray(np.sqrt(np.maximum(2 * (EARTH_RADIUS_KM**2 - nearest), 0)))


def _to_nearest(points: Floats, others: Floats, limit: float) -> Floats:
    """Exact below the limit."""
    if len(points) * len(others) <= _FEW_PAIRS:
        return np.asarray(_distances(points, others).min(axis=1))
    return np.asarray(scipy.spatial.KDTree(others).query(points, distance_upper_bound=limit)[0])


def _distances(points: Floats, others: Floats) -> Floats:
    return np.asarray(np.linalg.norm(points[:, None] - others, axis=2))


def _sites(points: Floats) -> tuple[Floats, Ints]:
    """One of each cluster of points that are a few steps apart, and how many it stands for."""
    sites, counts = [], []
    while len(points):
        is_near = np.linalg.norm(points - points[0], axis=1) <= _MARGIN * _SMALLEST_KM
        sites.append(points[0])
        counts.append(np.count_nonzero(is_near))
        points = points[~is_near]
    return np.array(sites), np.array(counts)


def in_space(positions: Floats) -> Floats:
    """(photos, 3): kilometres from the Earth's centre."""
    latitudes, longitudes = np.radians(positions).T
    level = np.cos(latitudes)
    points = [level * np.cos(longitudes), level * np.sin(longitudes), np.sin(latitudes)]
    return np.asarray(EARTH_RADIUS_KM * np.column_stack(points))
