"""From which photos one without a place may take it."""

import numpy as np

from engine.common.arrays import Bools, Floats, Ints

_HOUR = 3600
_NEAR = _HOUR
_BETWEEN = 6 * _HOUR  # to each of two, for the photo to be wherever both are
_DAY = 24 * _HOUR


def lenders_in_time(taken: Floats, knows: Bools) -> tuple[Ints, Ints]:
    """For each photo two that know their place, or -1. It is where both of them are.

    They are the nearest one twice if that is near, and else the ones before and after it.
    """
    has_time = taken % _DAY > 0  # midnight stands for a date without a time
    lenders = np.flatnonzero(knows & has_time)
    lenders = lenders[np.argsort(taken[lenders], kind="stable")]
    padded, times = np.append(lenders, -1), np.append(taken[lenders], np.inf)
    later = np.searchsorted(times[:-1], taken)
    before, after = padded[later - 1], padded[later]
    since, until = abs(times[later - 1] - taken), abs(times[later] - taken)
    nearest, is_near = np.where(since <= until, before, after), np.minimum(since, until) <= _NEAR
    is_found = has_time & (is_near | (np.maximum(since, until) <= _BETWEEN))
    first, second = (
        np.where(is_found, np.where(is_near, nearest, one), -1) for one in (before, after)
    )
    return first, second
