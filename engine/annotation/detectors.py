"""A detector gives the log-odds that a picture shows something.

    logit = whole . x + pooled(regions . r_1, ..., regions . r_49) + bias

for a picture with the vector x and the region vectors r. Words, descriptions and keywords that
were learned from examples are all detectors.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints

# Half the best region and half the mean of the best three: a small thing fills one region, but
# one region alone is easily fooled.
POOLING = np.array([1, 1, 4], np.float32) / 6


@dataclass(frozen=True, eq=False)
class Detectors:
    whole: Floats  # (detectors, dimensions)
    regions: Floats  # (detectors, dimensions)
    biases: Floats  # (detectors,)

    @classmethod
    def joined(cls, parts: Sequence["Detectors"]) -> "Detectors":
        columns = zip(*((part.whole, part.regions, part.biases) for part in parts), strict=True)
        return cls(*(np.concatenate(column, dtype=np.float32) for column in columns))

    def __len__(self) -> int:
        return len(self.biases)

    def __getitem__(self, some: Ints | list[int] | slice) -> "Detectors":
        return Detectors(self.whole[some], self.regions[some], self.biases[some])

    def __add__(self, other: "Detectors") -> "Detectors":
        """Both look at the regions that suit their sum."""
        whole, regions = self.whole + other.whole, self.regions + other.regions
        return Detectors(whole, regions, self.biases + other.biases)

    def __mul__(self, factor: float) -> "Detectors":
        return Detectors(factor * self.whole, factor * self.regions, factor * self.biases)

    def shifted(self, bias: float) -> "Detectors":
        return Detectors(self.whole, self.regions, self.biases + bias)

    def logits(self, whole: Floats, regions: Floats) -> Floats:
        """(pictures, detectors). `regions` is (pictures, regions, dimensions)."""
        by_region = products(regions, self.regions)
        return np.asarray(whole @ self.whole.T + pooled(by_region) + self.biases)


def products(regions: Floats, directions: Floats) -> Floats:
    """(pictures, directions, regions), as one matrix product."""
    pictures, count, dimensions = regions.shape
    flat = directions @ regions.reshape(-1, dimensions).T
    return np.asarray(flat.reshape(len(directions), pictures, count).transpose(1, 0, 2))


def pooled(by_region: Floats) -> Floats:
    """Over the last axis."""
    if by_region.shape[-1] == 1:
        return by_region[..., 0]
    return np.asarray(np.sort(by_region)[..., -len(POOLING) :] @ POOLING)


def best_regions(regions: Floats, direction: Floats) -> Floats:
    """(pictures, dimensions): the regions that `pooled` picks for a direction, mixed."""
    best = np.argsort(products(regions, direction[None])[:, 0])[:, -len(POOLING) :]
    return np.asarray(POOLING @ regions[np.arange(len(regions))[:, None], best])
