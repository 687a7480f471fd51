"""Names for the array types that the layers pass to each other."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = Any  # SciPy's `csr_array`, which is imported late


def unit(vectors: Floats) -> Floats:
    """Scale along the last axis to length 1. A zero vector stays zero."""
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def locate(ascending: Ints, values: Ints) -> Ints:
    """Where each value is in a sorted array, or -1."""
    if not len(ascending):
        return np.full(len(values), -1)
    found = np.minimum(np.searchsorted(ascending, values), len(ascending) - 1)
    return np.where(ascending[found] == values, found, -1)


def distinct(values: Ints) -> Ints:
    """`np.unique`, which hashes, takes ten times as long."""
    ascending = np.sort(values)
    return np.asarray(ascending[np.diff(ascending, prepend=ascending[:1] - 1) != 0])
