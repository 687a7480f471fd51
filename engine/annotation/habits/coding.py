"""A photo rebuilt from the tagged photos that are most like it: the MSC paper's equation (10)."""

from typing import NamedTuple

import numpy as np

from engine.annotation.habits.likeness import likeness
from engine.annotation.habits.memory import Recall
from engine.common.arrays import Floats
from engine.numerics.nonnegative import nonnegative_minima

_ATOMS = 60
_PENALTY = 0.03  # the paper's lambda
_SPARSE_RIDGE = 0.05  # shares the weight among the frames of a burst
_SIGNED_RIDGE = 0.4


class Codes(NamedTuple):
    """A coefficient for each recalled photo."""

    sparse: Floats  # the non-negative lasso
    signed: Floats  # ridge regression, in which a photo can also tell what this one is not


def codes(recall: Recall) -> Codes:
    atoms = np.arange(min(_ATOMS, len(recall.positions)))
    photos, target = recall.first(_ATOMS), recall.likeness.at(atoms).joint
    gram, identity = likeness(photos, photos).joint.astype(np.float64), np.eye(len(atoms))
    np.fill_diagonal(gram, np.maximum(gram.diagonal(), 1))  # as if each had a position of its own
    sparse, signed = np.zeros((2, len(recall.positions)))
    (sparse[atoms],) = nonnegative_minima(
        gram + _SPARSE_RIDGE * identity[None], target[None] - _PENALTY
    )
    signed[atoms] = np.linalg.solve(gram + _SIGNED_RIDGE * identity, target)
    return Codes(sparse, signed)
