"""How alike two photos are, in a space of looks, time, place, camera and folder.

Each part is a kernel, and so is their sum. The lasso needs no more than that.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.annotation.when_and_where.timeline import DAY, HOUR
from engine.common.arrays import Floats, Ints
from engine.records.places import EARTH_RADIUS_KM

# The parts' weights are set by hand. Each library's refit corrects for them (signs.py).
_LOOKS, _TIME, _PLACE, _GEAR, _FOLDER = 0.55, 0.25, 0.08, 0.12, 0.08
_SECONDS = (HOUR / 12, 3 * HOUR, 2 * DAY, 30 * DAY)  # a burst, an outing, a weekend, a season
_KILOMETRES = (1, 50)
_NOTHING_LEFT = 30  # scales away; yet smaller numbers are very slow to multiply


@dataclass(frozen=True, eq=False)
class Circumstances:
    """All but the looks of some photos."""

    moments: Floats  # in seconds; see `moments_of`
    points: Floats  # (photos, 3): in space, in kilometres; NaN without a position
    gear: Ints  # (photos, 3): codes of the camera, the lens and the shape
    folders: Ints
    folder_weights: Floats  # from 0 for a folder that holds the whole library, to 1

    def __getitem__(self, some: Ints) -> "Circumstances":
        return Circumstances(*(values[some] for values in vars(self).values()))


@dataclass(frozen=True, eq=False)
class Photos:
    looks: Floats  # (photos, dimensions): unit vectors from the average photo
    circumstances: Circumstances

    def __getitem__(self, some: Ints) -> "Photos":
        return Photos(self.looks[some], self.circumstances[some])


class Likeness(NamedTuple):
    """Each part is at most 1."""

    looks: Floats
    time: Floats
    place: Floats
    gear: Floats
    folder: Floats

    @property
    def joint(self) -> Floats:
        weights = (_LOOKS, _TIME, _PLACE, _GEAR, _FOLDER)
        return np.asarray(sum(weight * part for weight, part in zip(weights, self, strict=True)))

    def at(self, some: Ints | int) -> "Likeness":
        return Likeness(*(part[some] for part in self))


def likeness(first: Photos, second: Photos) -> Likeness:
    """Parts of shape (first, second)."""
    one, other = first.circumstances, second.circumstances
    seconds = np.abs(one.moments[:, None] - other.moments).astype(np.float32)
    squares = 2 * (EARTH_RADIUS_KM**2 - one.points @ other.points.T)
    kilometres = np.sqrt(np.abs(squares), dtype=np.float32)
    same_gear = sum(a[:, None] == b for a, b in zip(one.gear.T, other.gear.T, strict=True))
    return Likeness(
        looks=first.looks @ second.looks.T,
        time=_fading(seconds, _SECONDS),
        place=np.fmax(_fading(kilometres, _KILOMETRES), 0),
        gear=np.divide(same_gear, one.gear.shape[1], dtype=np.float32),
        folder=(one.folders[:, None] == other.folders) * other.folder_weights,
    )


def moments_of(taken: Floats, folders: Ints) -> Floats:
    """Undated photos, which are NaN in `taken`, have nothing but their order.

    So they lie a day apart in their folder, and years from other folders and from all dates.
    """
    undated = np.flatnonzero(np.isnan(taken))
    undated = undated[np.argsort(folders[undated], kind="stable")]
    steps = np.where(np.diff(folders[undated], prepend=-1) != 0, 1000 * DAY, DAY)
    moments = taken.copy()
    moments[undated] = np.nanmin(taken, initial=0) - 1000 * DAY - steps.sum() + np.cumsum(steps)
    return moments


def _fading(distances: Floats, scales: tuple[float, ...]) -> Floats:
    powers = np.minimum(distances / np.array(scales, np.float32)[:, None, None], _NOTHING_LEFT)
    return np.asarray(np.exp(-powers).mean(axis=0))
