"""Many small non-negative quadratic programs at once.

This is block principal pivoting (Júdice and Pires, 1994). SciPy's `nnls` solves one at a time,
and takes longer to import than a command may take.
"""

import numpy as np

from engine.common.arrays import Floats

_TOLERANCE = 1e-9
_TRIES = 3  # rounds without progress, before only one unknown is exchanged at a time


def nonnegative_minima(grams: Floats, gains: Floats) -> Floats:
    """For each problem, the x >= 0 with the least `x @ gram @ x / 2 - gains @ x`.

    `grams` is (problems, unknowns, unknowns), each positive definite. `gains` and the result are
    (problems, unknowns).
    """
    count, size = gains.shape
    minima, unsolved, is_free = np.zeros((count, size)), np.arange(count), gains > 0
    grams, gains, identity = grams.astype(np.float64), gains.astype(np.float64), np.eye(size)
    fewest, tries = np.full(count, size + 1), np.full(count, _TRIES)
    while len(unsolved):
        systems = np.where(is_free[:, :, None] & is_free[:, None], grams, identity)
        tried = np.linalg.solve(systems, (gains * is_free)[..., None])
        slopes = (grams @ tried)[..., 0] - gains
        is_wrong = np.where(is_free, tried[..., 0], slopes) < -_TOLERANCE
        minima[unsolved], wrong = tried[..., 0], is_wrong.sum(axis=1)
        tries, fewest = np.where(wrong < fewest, _TRIES, tries - 1), np.minimum(wrong, fewest)
        is_last = is_wrong.cumsum(axis=1) == wrong[:, None]
        is_free = is_free ^ (is_wrong & (is_last | (tries >= 0)[:, None]))
        state = (unsolved, grams, gains, is_free, fewest, tries)
        unsolved, grams, gains, is_free, fewest, tries = (one[wrong > 0] for one in state)
    return minima.clip(min=0)
