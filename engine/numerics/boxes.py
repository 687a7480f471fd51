"""How much boxes overlap. A box is left, top, width and height; the arguments broadcast."""

import numpy as np

from engine.common.arrays import Floats

_NO_AREA = 1e-12
_LEAST_COVERED, _LEAST_UNION = 0.5, 0.15


def agreement(first: Floats, second: Floats) -> Floats:
    """Above 0 if they mark one thing, and higher the closer they are.

    One program draws a box round a face's features and another round the whole head.
    """
    overlap = intersection_over_union(first, second)
    same = (intersection_share(first, second) > _LEAST_COVERED) & (overlap > _LEAST_UNION)
    return np.where(same, overlap, 0.0)


def intersection_over_union(first: Floats, second: Floats) -> Floats:
    shared = _intersection(first, second)
    return np.asarray(shared / np.maximum(_area(first) + _area(second) - shared, _NO_AREA))


def intersection_share(first: Floats, second: Floats) -> Floats:
    """The share of the smaller box that the other covers."""
    smaller = np.minimum(_area(first), _area(second))
    return np.asarray(_intersection(first, second) / np.maximum(smaller, _NO_AREA))


def _area(boxes: Floats) -> Floats:
    return np.asarray(boxes[..., 2] * boxes[..., 3])


def _intersection(first: Floats, second: Floats) -> Floats:
    starts = np.maximum(first[..., :2], second[..., :2])
    ends = np.minimum(first[..., :2] + first[..., 2:], second[..., :2] + second[..., 2:])
    sides = np.maximum(ends - starts, 0)
    return np.asarray(sides[..., 0] * sides[..., 1])
