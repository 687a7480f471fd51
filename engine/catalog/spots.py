"""A spot is where a face is, as one integer: a video's frame, and a box in the stored picture."""

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.records.people import Area

FRAMES = 128
_BITS = 14  # for each of a box's four numbers
_WHOLE = (1 << _BITS) - 1
_SHIFTS = _BITS * np.arange(4)


def pack(box: Area, frame: int = 0) -> int:
    steps = np.rint(np.clip(box, 0, 1) * _WHOLE).astype(np.int64)
    return int((steps << _SHIFTS).sum()) | frame << 4 * _BITS


def boxes(spots: Ints) -> Floats:
    """(spots, 4)"""
    return (spots[:, None] >> _SHIFTS & _WHOLE).astype(np.float32) / _WHOLE


def frames(spots: Ints) -> Ints:
    return spots >> 4 * _BITS


def same_frame(first: int, second: int) -> bool:
    return first >> 4 * _BITS == second >> 4 * _BITS


def unpack(spot: int) -> tuple[Area, int]:
    left, top, width, height = ((spot >> shift & _WHOLE) / _WHOLE for shift in _SHIFTS.tolist())
    return (left, top, width, height), spot >> 4 * _BITS
