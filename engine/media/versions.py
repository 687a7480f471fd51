"""Whether one picture is a version of another: saved again, resized, toned, turned or trimmed."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, unit

SIDE = 128  # decoding to this shorter side is enough
_GRID = 24
_KEPT_SHARES = (1, 0.95, 0.9, 0.85, 0.8)  # of each side, after a crop
_ANCHORS = (0, 0.25, 0.5, 0.75, 1)
_NEEDED = 0.75  # benchmarks/versions.py shows the gap between versions and other photos
_FLAT, _SAME_COLOUR = 1.0, 4.0  # in levels of 255


def is_version(new: Image.Image, old: Image.Image) -> bool:
    colours = [np.asarray(one.convert("RGB").resize((_GRID, _GRID))) for one in (new, old)]
    if max(grid.std(axis=(0, 1)).max() for grid in colours) < _FLAT:  # there are no edges
        return bool(np.abs(colours[0].astype(float) - colours[1]).mean() < _SAME_COLOUR)
    return agreement(new, old) >= _NEEDED


def agreement(new: Image.Image, old: Image.Image) -> float:
    """The best cosine between the edges of `new`, turned any way, and of a crop of `old`."""
    grid = _grid(new.convert("L"), (0, 0, *new.size))
    turned = [np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)]
    grey = old.convert("L")
    crops = [_grid(grey, box) for box in _crops(*old.size)]
    return float((_edges(np.stack(turned)) @ _edges(np.stack(crops)).T).max())


def _crops(width: int, height: int) -> Iterator[tuple[float, float, float, float]]:
    def stretches(length: int) -> set[tuple[float, float]]:
        return {
            (length * (1 - kept) * anchor, length - length * (1 - kept) * (1 - anchor))
            for kept, anchor in product(_KEPT_SHARES, _ANCHORS)
        }

    for (left, right), (top, bottom) in product(stretches(width), stretches(height)):
        yield left, top, right, bottom


def _grid(grey: Image.Image, box: tuple[float, float, float, float]) -> Floats:
    return np.asarray(grey.resize((_GRID, _GRID), Image.Resampling.BILINEAR, box), np.float32)


def _edges(grids: Floats) -> Floats:
    """(pictures, values). The root keeps one strong edge, such as a horizon, from deciding."""
    steps = [np.diff(grids, axis=axis).reshape(len(grids), -1) for axis in (1, 2)]
    roots = [np.sign(step) * np.sqrt(np.abs(step)) for step in steps]
    return unit(np.hstack([root - root.mean(axis=1, keepdims=True) for root in roots]))
