"""A photo's sparse code: the non-negative lasso over the tagged photos that are nearest to it."""

from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.numerics.nonnegative import nonnegative_minima

PENALTY = 0.1  # the paper's lambda; a lower one gives longer codes and the same results
NEAREST = 8  # atoms that a code may use; with more, `benchmarks.ablation` gives the same results
_RIDGE = 1e-4  # keeps copies of one atom solvable, and shares their weight evenly
_LARGE_PRODUCT_GAIN = 16  # how much quicker its arithmetic is than that of many small ones
_BLOCK = 4096  # photos


class NearestCodes(NamedTuple):
    """Each array is (photos, NEAREST), or narrower if the atoms are fewer."""

    atoms: Ints
    cosines: Floats
    weights: Floats


def nearest_codes(photos: Floats, atoms: Floats, barred: Ints) -> NearestCodes:
    """Both are unit vectors. `barred` gives for each photo an atom that it may not use, or -1."""
    cosines, width = photos @ atoms.T, min(NEAREST, len(atoms))
    cosines[barred >= 0, barred[barred >= 0]] = -1
    nearest = np.argpartition(cosines, -width)[:, -width:]
    cosines = np.take_along_axis(cosines, nearest, axis=1)
    if len(atoms) ** 2 < len(photos) * width**2 * _LARGE_PRODUCT_GAIN:
        grams = (atoms @ atoms.T)[nearest[:, :, None], nearest[:, None]]
    else:
        grams = np.array([some @ some.T for some in map(atoms.__getitem__, nearest)])
    is_near = cosines > PENALTY
    grams = grams * (is_near[:, :, None] & is_near[:, None]) + _RIDGE * np.eye(width)
    return NearestCodes(nearest, cosines, nonnegative_minima(grams, cosines - PENALTY))


class Codes(NamedTuple):
    """A sparse matrix of (photos, atoms), with the same number of entries for each photo."""

    atoms: Ints  # ascending rows of the scenes
    columns: Ints  # (photos, entries): indices in `atoms`
    values: Floats  # (photos, entries): 0 where an entry is unused

    def times(self, table: Floats) -> Floats:
        """(photos, n), from (atoms, n)."""
        product = np.zeros((len(self.values), table.shape[1]), np.float32)
        for start in range(0, len(product) if len(table) else 0, _BLOCK):
            some = slice(start, start + _BLOCK)
            product[some] = (self.values[some, None] @ table.take(self.columns[some], axis=0))[:, 0]
        return product
