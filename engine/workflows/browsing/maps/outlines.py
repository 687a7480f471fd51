"""Natural Earth's countries and lakes, with only the corners that a view can show."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import resources
from engine.common.arrays import Floats, Ints
from engine.records.maps import Outlines, Ring, View
from engine.workflows.browsing.maps.projection import corners

FILE = resources.FOLDER / "outlines.npz"
STEPS = 100_000  # of the stored coordinates across the world: 400 m, as fine as the source
_DETAIL_PIXELS = 1.5  # of corners in a row that lie this close together, one is kept
_MARGIN_PIXELS = 4  # so that no line along the cut shows


@dataclass(frozen=True)
class Layer:
    """Closed rings, one after another."""

    x: Floats  # of each corner, in the world
    y: Floats
    sizes: Ints  # the number of corners of each ring
    lows: Floats  # (rings, 2): the corners of the box around each
    highs: Floats

    @classmethod
    def of(cls, x: Floats, y: Floats, sizes: Ints) -> "Layer":
        starts = np.cumsum(sizes) - sizes
        lows = np.column_stack([np.minimum.reduceat(axis, starts) for axis in (x, y)])
        highs = np.column_stack([np.maximum.reduceat(axis, starts) for axis in (x, y)])
        return cls(x, y, sizes, lows, highs)

    def seen_in(self, view: View) -> list[Ring]:
        low, high = corners(view, _MARGIN_PIXELS)
        is_large = (self.highs - self.lows).max(axis=1) * view.scale > 2 * _DETAIL_PIXELS
        shown = is_large & (self.highs > low).all(axis=1) & (self.lows < high).all(axis=1)
        chosen = np.repeat(shown, self.sizes)
        x, y, sizes = self.x[chosen], self.y[chosen], self.sizes[shown]
        if not len(sizes):
            return []

        # Around the view lie eight regions. Each is convex, so a path that stays within one of
        # them may be straightened, as in Cohen and Sutherland's clipping.
        region = (x < low[0]) + 2 * (x > high[0]) + 3 * (y < low[1]) + 6 * (y > high[1])
        crosses = (region != np.roll(region, 1)) | (region != np.roll(region, -1))
        columns, rows = (np.floor(axis * (view.scale / _DETAIL_PIXELS)) for axis in (x, y))
        moves = (columns != np.roll(columns, 1)) | (rows != np.roll(rows, 1))
        kept = crosses | ((region == 0) & moves)
        starts = np.cumsum(sizes) - sizes
        kept[starts] = kept[starts - 1] = True

        lefts = ((x[kept] - view.x) * view.scale + view.width / 2).tolist()
        tops = ((y[kept] - view.y) * view.scale + view.height / 2).tolist()
        ends = np.cumsum(np.add.reduceat(kept, starts, dtype=int)).tolist()
        spans = map(slice, [0, *ends], ends)
        return [(lefts[span], tops[span]) for span in spans]


@cache
def _layer(name: str) -> Layer:
    with np.load(FILE) as stored:
        x, y = np.cumsum(stored[f"{name}_steps"], axis=1) / STEPS
        return Layer.of(x, y, stored[f"{name}_sizes"])


def outlines(view: View) -> Outlines:
    return Outlines(_layer("countries").seen_in(view), _layer("lakes").seen_in(view))
