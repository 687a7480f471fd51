"""Find the vectors that are nearly the same, without comparing every two."""

from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np

from engine.common.arrays import Floats, Ints

_ALL_PAIRS_UP_TO = 4000
_LEAF, _TREES = 400, 3


class Vectors(Protocol):
    """An array of floats, or something smaller that reads like one."""

    def __len__(self) -> int: ...
    def __getitem__(self, rows: Ints, /) -> Floats: ...
    def __matmul__(self, other: Floats, /) -> Floats: ...


def near_pairs(vectors: Vectors, compared: Callable[[Floats], Floats], cosine: float) -> Ints:
    """(2, pairs) of rows that join the near ones. `compared` gives some rows as unit vectors.

    Many vectors are compared only within the leaves of a few random trees, which misses a few.
    """
    pairs: list[Ints] = [np.empty((2, 0), np.int64)]
    for rows in _leaves(vectors):
        some = compared(vectors[rows])
        near = np.tril(some @ some.T >= cosine, -1)
        later = np.flatnonzero(near.any(axis=1))
        if len(later):  # one pair for each, or a time-lapse would give millions
            pairs.append(rows[np.stack([later, near[later].argmax(axis=1)])])
    return np.hstack(pairs)


def _leaves(vectors: Vectors) -> Iterator[Ints]:
    if len(vectors) <= _ALL_PAIRS_UP_TO:
        yield np.arange(len(vectors))
        return
    random, depth = np.random.default_rng(0), int(np.ceil(np.log2(len(vectors) / _LEAF)))
    for _ in range(_TREES):
        # The way from one vector to another spreads them widely, so few near pairs are parted.
        starts, ends = (vectors[rows] for rows in random.integers(len(vectors), size=(2, depth)))
        leaves: list[Ints] = [np.arange(len(vectors))]
        for along in (vectors @ (ends - starts).T).T:
            ordered = (rows[np.argsort(along[rows])] for rows in leaves)
            leaves = [half for rows in ordered for half in np.array_split(rows, 2)]
        yield from leaves
