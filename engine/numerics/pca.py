"""Principal axes."""

import numpy as np

from engine.common.arrays import Floats
from engine.common.late import scipy


def principal_axes(centred: Floats, count: int) -> Floats:
    """(axes, dimensions), widest first: at most `count`, none without variance, but at least one.

    With fewer samples than dimensions the axes come from the samples' small Gram matrix, which
    scikit-learn's PCA does not use: its exact solvers need several times the time and memory.
    """
    wide = len(centred) < centred.shape[1]
    variances, vectors = scipy.linalg.eigh(
        centred @ centred.T if wide else centred.T @ centred, driver="evd"
    )
    variances, vectors = variances[::-1][:count], vectors[:, ::-1][:, :count]
    real = variances > max(1e-6 * variances[0], 1e-9)
    if not real.any():
        return np.eye(1, centred.shape[1], dtype=centred.dtype)
    if wide:
        return np.asarray((vectors[:, real] / np.sqrt(variances[real])).T @ centred)
    return np.ascontiguousarray(vectors[:, real].T)
