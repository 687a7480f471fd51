"""Which of many vectors have a similarity above zero, without comparing every two.

The similarity of two rows is their dot product less the offset of each. Rows are compared in
overlapping cells, each of which has those that reach furthest in some direction: the spherical
filters of Becker, Ducas, Gama and Laarhoven (2016). The work grows as the rows to the power 1.5.
"""

from collections.abc import Iterator

import numpy as np

from engine.common.arrays import Bools, Floats, Ints, unit

_ALL_PAIRS_UP_TO = 16_384  # new rows
_CELLS_A_ROW = 32  # on average; with fewer, `benchmarks.faces.scale` misses people seen twice
_CELL_SIZE = 1.5  # times the root of the rows, at which filling and searching cost about the same
_BLOCK = 2048
_DIRECTIONS_AT_ONCE = 64
_SAMPLE = 16_384  # rows, from which a cell's limit is estimated


def joinable_pairs(vectors: Floats, offsets: Floats, is_new: Bools) -> Iterator[Ints]:
    """Arrays of (2, pairs): a new row, and its best partner in some part of the rows."""
    ones = np.ones((len(vectors), 1), np.float32)
    offsets = offsets.astype(np.float32)[:, None]
    # So that one product gives the similarities.
    left, right = np.hstack([vectors, -offsets, ones]), np.hstack([vectors, ones, -offsets])
    for new, others in _parts(vectors, is_new):
        similarities = left[new] @ right[others].T
        own = np.searchsorted(others, new).clip(max=len(others) - 1)
        is_among = others[own] == new
        similarities[is_among, own[is_among]] = -np.inf
        best = similarities.argmax(axis=1)
        yield np.array([new, others[best]])[:, similarities[np.arange(len(new)), best] > 0]


def _parts(vectors: Floats, is_new: Bools) -> Iterator[tuple[Ints, Ints]]:
    """New rows, and the ascending rows to compare them with."""
    is_few = np.count_nonzero(is_new) <= _ALL_PAIRS_UP_TO
    for cell in [np.arange(len(vectors))] if is_few else _cells(vectors):
        new = cell[is_new[cell]]
        for start in range(0, len(new), _BLOCK):
            for other in range(0, len(cell), _BLOCK):
                yield new[start : start + _BLOCK], cell[other : other + _BLOCK]


def _cells(vectors: Floats) -> Iterator[Ints]:
    """The directions are those of some of the rows, so the cells lie where the rows do."""
    random, count = np.random.default_rng(0), len(vectors)
    centred = unit(vectors - vectors.mean(axis=0))
    share = _CELL_SIZE / np.sqrt(count)
    directions = centred[random.integers(count, size=int(_CELLS_A_ROW / share))]
    sample = centred[:: max(count // _SAMPLE, 1)]
    rank = len(sample) - 1 - int(share * len(sample))
    for start in range(0, len(directions), _DIRECTIONS_AT_ONCE):
        some = directions[start : start + _DIRECTIONS_AT_ONCE]
        limits = np.partition(some @ sample.T, rank, axis=1)[:, rank]
        for reach, limit in zip(some @ centred.T, limits, strict=True):
            yield np.flatnonzero(reach > limit)
