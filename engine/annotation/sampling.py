"""Choosing a few photos to stand for many, the same way each time."""

import numpy as np

from engine.common.arrays import Floats, Ints

_SAME_SCENE = 0.85  # centred cosine, above which two photos count as one example


def spread_evenly(count: int, most: int) -> slice:
    return slice(None, None, -(-count // most) or 1)


def by_importance(importance: Floats, most: int) -> tuple[Ints, Floats]:
    """Indices drawn in proportion to a positive importance, and how many each stands for."""
    if len(importance) <= most:
        return np.arange(len(importance)), np.ones(len(importance), np.float32)
    # The most important are taken for certain, and the others share the places that are left.
    descending = np.sort(importance)[::-1].astype(np.float64)
    rates = (most - np.arange(most)) / np.cumsum(descending[::-1])[::-1][:most]
    chances = np.minimum(importance * rates[np.argmax(rates * descending[:most] <= 1)], 1)
    chosen = np.flatnonzero(np.diff(np.floor(np.cumsum(chances) + 0.5), prepend=0))
    return chosen, (1 / chances[chosen]).astype(np.float32)


def distinctness(centred: Floats, standing_for: Floats | None = None) -> Floats:
    """A weight for each photo, such that the frames of a burst together count once."""
    alike = centred @ centred.T > _SAME_SCENE
    np.fill_diagonal(alike, False)
    others = alike.sum(axis=1) if standing_for is None else alike @ standing_for
    return np.asarray(1 / (1 + others), np.float32)
