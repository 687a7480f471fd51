"""A photo rebuilt from the tagged photos that are most like it: the MSC paper's equation (10)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.annotation.habits.likeness import likeness
from engine.annotation.habits.memory import Memory, Recall
from engine.common.arrays import Floats, distinct
from engine.numerics.nonnegative import nonnegative_minima

_ATOMS = 60
_PENALTY = 0.03  # the paper's lambda
_SPARSE_RIDGE = 0.05  # shares the weight among the frames of a burst
_SIGNED_RIDGE = 0.4


class Codes(NamedTuple):
    """A coefficient for each recalled photo."""

    sparse: Floats  # the non-negative lasso
    signed: Floats  # ridge regression, in which a photo can also tell what this one is not


def codes(memory: Memory, recalls: Sequence[Recall]) -> list[Codes]:
    """Photos with fewer atoms are filled up with atoms that are like nothing, and so get 0."""
    identity, targets = np.eye(_ATOMS), np.zeros((len(recalls), _ATOMS))
    grams = np.tile(identity, (len(recalls), 1, 1))
    for row, gram in enumerate(_grams(memory, recalls)):
        np.fill_diagonal(gram, gram.diagonal().clip(min=1))  # as if each had a position of its own
        grams[row, : len(gram), : len(gram)] = gram
        targets[row, : len(gram)] = recalls[row].likeness.joint[:_ATOMS]
    sparse = nonnegative_minima(grams + _SPARSE_RIDGE * identity, targets - _PENALTY)
    signed = np.linalg.solve(grams + _SIGNED_RIDGE * identity, targets[..., None])[..., 0]
    sizes = [len(recall.positions) for recall in recalls]
    both = np.zeros((len(recalls), 2, max([_ATOMS, *sizes])))
    both[:, 0, :_ATOMS], both[:, 1, :_ATOMS] = sparse, signed
    return [Codes(*one[:, :size]) for one, size in zip(both, sizes, strict=True)]


def _grams(memory: Memory, recalls: Sequence[Recall]) -> Iterator[Floats]:
    """Photos that are shown together share most of their atoms, so each is decoded once."""
    atoms = [recall.positions[:_ATOMS] for recall in recalls]
    positions = distinct(np.concatenate([np.empty(0, int), *atoms]))
    photos = memory.photos_at(positions)
    for its in atoms:
        some = photos[positions.searchsorted(its)]
        yield likeness(some, some).joint
