"""Non-negative quadratic programs of a few dozen unknowns, in NumPy alone.

This is block principal pivoting (Júdice and Pires, 1994). SciPy's `nnls` solves the same, but
takes longer to import than a command may take to suggest keywords.
"""

import numpy as np

from engine.common.arrays import Floats

_TOLERANCE = 1e-10
_TRIES = 3  # rounds without progress, before only one unknown is exchanged at a time


def nonnegative_minimum(gram: Floats, gains: Floats) -> Floats:
    """The x >= 0 with the least `x @ gram @ x / 2 - gains @ x`. `gram` is positive definite."""
    is_free, fewest, tries = gains > 0, len(gains) + 1, _TRIES
    while True:
        solution, free = np.zeros(len(gains)), np.flatnonzero(is_free)
        solution[free] = np.linalg.solve(gram[free][:, free], gains[free])
        wrong = np.flatnonzero(np.where(is_free, solution, gram @ solution - gains) < -_TOLERANCE)
        if not len(wrong):
            return solution.clip(min=0)
        fewest, tries = (len(wrong), _TRIES) if len(wrong) < fewest else (fewest, tries - 1)
        is_free[wrong if tries >= 0 else wrong[-1]] ^= True
