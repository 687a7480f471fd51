"""Where in a picture a detector sees its thing."""

import numpy as np

from engine.common.arrays import Floats
from engine.common.late import scipy

Box = tuple[float, float, float, float]  # left, top, width and height, as shares

SIDE = 28  # cells of a heat map, across and down
_BACKGROUND = 0.2  # the quantile of the regions that is taken to lack the thing
_LIT_FROM = 0.5  # of the way from the background's score to the best one's
_FULLY_LIT = 0.8


def heat_map(by_region: Floats) -> tuple[Floats, Box]:
    """(SIDE, SIDE) from 0 to 1, and the box around the lit patch that holds the best region.

    `by_region` is a square's regions row by row.
    """
    grid = by_region.reshape(-1, round(len(by_region) ** 0.5))
    smooth = scipy.ndimage.zoom(grid, SIDE / len(grid), order=1, mode="nearest", grid_mode=True)
    # Every region knows a little of the whole picture, so a striking subject raises them all.
    floor = float(np.quantile(grid, _BACKGROUND))
    shares = (smooth - floor + 1e-6) / (smooth.max() - floor + 1e-6)
    patches, _ = scipy.ndimage.label(shares >= _LIT_FROM)
    down, across = scipy.ndimage.find_objects(patches)[patches.flat[np.argmax(shares)] - 1]
    left, top = across.start / SIDE, down.start / SIDE
    box = (left, top, across.stop / SIDE - left, down.stop / SIDE - top)
    return np.clip((shares - _LIT_FROM) / (_FULLY_LIT - _LIT_FROM), 0, 1), box
