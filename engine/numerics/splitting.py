"""The l1 problem of `lasso.py` for signed codes that use hundreds of atoms.

There, a working set costs a large factorisation for each query and round. Over-relaxed ADMM needs
one inverse for all queries, and then about twenty rounds of plain matrix products.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Sparse
from engine.common.late import scipy

_STIFFNESS, _RELAXATION = 2.0, 1.8  # these set only the speed
_TOLERANCE = 4e-4  # of a round's step; the objective is then within about its square
_MOST_ROUNDS = 1000
_BLOCK_ENTRIES = 1 << 22


@dataclass(frozen=True)
class SignedLasso:
    """Over the atoms and the identity, which takes up noise and is never written out."""

    atoms: Floats
    penalty: float

    @cached_property
    def _inverse(self) -> Floats:
        normal = self.atoms.T @ self.atoms
        normal.flat[:: len(normal) + 1] += 1 + _STIFFNESS
        return np.asarray(scipy.linalg.inv(normal, assume_a="pos"))

    def code(self, queries: Floats) -> Sparse:
        """(queries, atoms and then dimensions)."""
        size = max(1, _BLOCK_ENTRIES // sum(self.atoms.shape))
        starts = range(0, max(1, len(queries)), size)
        return scipy.sparse.vstack(
            [scipy.sparse.csr_array(self._code(queries[s : s + size])) for s in starts],
            format="csr",
        )

    def _code(self, queries: Floats) -> Floats:
        count, limit = len(self.atoms), self.penalty / _STIFFNESS
        codes = np.zeros((len(queries), sum(self.atoms.shape)), np.float32)
        rows, states = np.arange(len(queries)), codes.copy()
        for _ in range(_MOST_ROUNDS):
            clipped = np.clip(states, -limit, limit)
            codes[rows] = states - clipped
            mirrored = states - 2 * clipped
            residuals = queries[rows] - mirrored[:, :count] @ self.atoms - mirrored[:, count:]
            pulls = residuals @ self._inverse
            steps = np.hstack([pulls @ self.atoms.T, pulls]) - clipped
            going = np.einsum("ij,ij->i", steps, steps) > _TOLERANCE**2
            rows, states = rows[going], (states + _RELAXATION * steps)[going]
            if not len(rows):
                break
        return codes
