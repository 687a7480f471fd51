"""Unit vectors in a byte a dimension, which keeps a cosine of .999 with the floats."""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints

_BLOCK = 512  # rows, whose floats stay in the processor's cache


@dataclass(frozen=True, eq=False)
class ByteVectors:
    """Reads like an array of floats, without ever making one for a whole library."""

    values: Ints  # (vectors, dimensions)
    scales: Floats  # (vectors,)

    @classmethod
    def of(cls, vectors: Floats) -> "ByteVectors":
        values = np.rint(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True))
        return cls(values.astype(np.int8), (1 / np.linalg.norm(values, axis=1)).astype(np.float32))

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: Ints | slice) -> Floats:
        return np.asarray(self.values[rows] * self.scales[rows][..., None])

    def __matmul__(self, other: Floats) -> Floats:
        return self.times(other, slice(None))

    def times(self, other: Floats, rows: Ints | slice) -> Floats:
        """`self[rows] @ other`."""
        values, other = self.values[rows], np.asarray(other, np.float32)
        result = np.empty((len(values), *other.shape[1:]), np.float32)
        for start in range(0, len(values), _BLOCK):
            block = slice(start, start + _BLOCK)
            np.matmul(values[block].astype(np.float32), other, out=result[block])
        np.multiply(result.T, self.scales[rows], out=result.T)
        return result
