"""Multi-label linear embedding: the MSC paper's section 2.2."""

import numpy as np

from engine.common.arrays import Bools, Floats, Sparse, unit
from engine.common.late import scipy
from engine.numerics.lasso import Lasso

_BETA = 0.1
_PENALTY = 0.05
_KEPT_SHARE = 0.75  # the paper gives no m2; cutting to a few hundred directions hurts badly


def label_graph(labels: Bools) -> Sparse:
    """W2: each photo's label vector, coded over the other photos' and the identity."""
    vectors, photos = unit(labels.astype(np.float32)), len(labels)
    atoms = np.vstack([vectors, np.eye(labels.shape[1], dtype=np.float32)])
    return Lasso(atoms, _PENALTY, signed=True).code(vectors, barred=np.arange(photos))[:, :photos]


def scatter(vectors: Floats, labels: Bools) -> Floats:
    """X M X' of equation (13), without the N x N matrices.

    W1 joins every two photos with equal labels, so its Laplacian gives, for each such group, the
    group's size times its scatter about its mean.
    """
    _, group, sizes = np.unique(labels, axis=0, return_inverse=True, return_counts=True)
    sums = np.zeros((len(sizes), vectors.shape[1]), np.float32)
    np.add.at(sums, group, vectors)
    size = sizes[group, None].astype(np.float32)
    apart = (vectors - sums[group] / size) * np.sqrt(size)
    unexplained = vectors - label_graph(labels) @ vectors
    return np.asarray(apart.T @ apart + _BETA / 2 * (unexplained.T @ unexplained))


def embedding(vectors: Floats, labels: Bools, softness: float) -> Floats:
    """P of equation (15), as (dimensions, kept). Softly, it keeps all and shrinks the worst."""
    costs, directions = scipy.linalg.eigh(scatter(vectors, labels), driver="evd")
    if not softness:
        return np.asarray(directions[:, : max(1, round(_KEPT_SHARE * len(costs)))])
    costs = np.maximum(costs, 0) + 1e-9
    return np.asarray(directions / np.sqrt(costs / costs.mean() + softness), np.float32)
