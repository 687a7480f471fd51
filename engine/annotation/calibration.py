"""Turn scores into log-odds."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from engine.plain.arrays import Bools, Floats


def fit_logistic(terms: Floats, truth: Bools, offset: Floats | float = 0.0) -> Floats:
    """The weights with which `terms @ weights + offset` best predicts the truth.

    scikit-learn's LogisticRegression takes no offset.
    """
    scale = np.sqrt(np.mean(np.square(terms, dtype=np.float64), axis=0)) + 1e-9
    scaled, sign = terms / scale, np.where(truth, 1.0, -1.0)
    damping = 0.01  # keeps the weights finite when the terms separate the truth perfectly

    def loss(weights: Floats) -> tuple[float, Floats]:
        margin = sign * (scaled @ weights + offset)
        value = damping * weights @ weights / 2 - log_expit(margin).sum()
        return value, damping * weights - scaled.T @ (sign * expit(-margin))

    def curvature(weights: Floats) -> Floats:
        chance = expit(scaled @ weights + offset)
        return np.asarray(
            scaled.T * (chance * (1 - chance)) @ scaled + damping * np.eye(len(scale))
        )

    best = minimize(loss, np.zeros(len(scale)), jac=True, hess=curvature, method="trust-exact")
    return np.asarray(best.x / scale)
