"""Keeps a region's vector of 768 floats in 104 bytes.

A region is projected on the 320 directions that matter most to its products with words, each
scaled to a variance of 1. The first 96 of these coordinates get four bits, and the rest two.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.common.late import scipy

_WORD_FLOOR = 0.1  # of an average direction's weight, for those that no built-in word uses


@dataclass(frozen=True)
class _Quantiser:
    coordinates: int
    bits: int
    step: float  # the best for a normal distribution (Max, 1960)

    @property
    def size(self) -> int:
        return self.coordinates * self.bits // 8

    @property
    def _shifts(self) -> Ints:
        return np.arange(0, 8, self.bits, dtype=np.uint8)

    @cached_property
    def _values_of_byte(self) -> Floats:
        levels = (np.arange(256)[:, None] >> self._shifts) % 2**self.bits
        return np.asarray((levels - 2 ** (self.bits - 1) + 0.5) * self.step, np.float32)

    def pack(self, values: Floats) -> Ints:
        levels = np.clip(values / self.step + 2 ** (self.bits - 1), 0, 2**self.bits - 1)
        grouped = levels.astype(np.uint8).reshape(*values.shape[:-1], self.size, 8 // self.bits)
        return np.asarray((grouped << self._shifts).sum(axis=-1, dtype=np.uint8))

    def unpack(self, packed: Ints) -> Floats:
        values = self._values_of_byte.take(packed, axis=0, mode="wrap")
        return values.reshape(*packed.shape[:-1], self.coordinates)


_FINE, _COARSE = _Quantiser(96, 4, 0.335), _Quantiser(224, 2, 0.996)
REGION_BYTES = _FINE.size + _COARSE.size


@dataclass(frozen=True, eq=False)
class RegionCodec:
    """A region is about `mean + unpack(pack(region)) @ decoder`."""

    mean: Floats
    encoder: Floats  # (dimensions, coordinates)
    decoder: Floats  # (coordinates, dimensions)

    @classmethod
    def fit(cls, regions: Floats, words: Floats) -> "RegionCodec":
        """Principal components of the regions, with errors measured as the words see them."""
        dimensions = words.shape[1]
        metric = words.T @ words / len(words) + _WORD_FLOOR / dimensions * np.eye(dimensions)
        root = np.linalg.cholesky(metric)
        variances, axes = scipy.linalg.eigh(root.T @ np.cov(regions.T) @ root)
        kept = slice(None, -_FINE.coordinates - _COARSE.coordinates - 1, -1)
        spreads, axes = np.sqrt(variances[kept]), axes[:, kept]
        decoder = np.linalg.solve(root.T, axes * spreads).T
        parts = (regions.mean(axis=0), root @ axes / spreads, decoder)
        return cls(*(np.asarray(part, np.float32) for part in parts))

    def pack(self, regions: Floats) -> Ints:
        fine, coarse = np.split((regions - self.mean) @ self.encoder, [_FINE.coordinates], axis=-1)
        return np.concatenate([_FINE.pack(fine), _COARSE.pack(coarse)], axis=-1)

    def unpack(self, packed: Ints) -> Floats:
        """Coordinates. Their product with `along(direction)` is that of the region less `mean`."""
        fine, coarse = np.split(packed, [_FINE.size], axis=-1)
        return np.concatenate([_FINE.unpack(fine), _COARSE.unpack(coarse)], axis=-1)

    def along(self, directions: Floats) -> Floats:
        return directions @ self.decoder.T
