"""Turn scores into log-odds."""

import numpy as np

from engine.common.arrays import Bools, Floats
from engine.common.late import scipy
from engine.numerics.logistic import expit, log_expit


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

    best = scipy.optimize.minimize(
        loss, np.zeros(len(scale)), jac=True, hess=curvature, method="trust-exact"
    )
    return np.asarray(best.x / scale)


def fit_increasing(scores: Floats, truth: Bools) -> Floats:
    """(2, knots): a strictly increasing broken line from scores to log-odds.

    Isotonic regression would give ties, which cost ranking quality.
    """
    scores, sign = scores.ravel(), np.where(truth.ravel(), 1.0, -1.0)
    knots = np.unique(np.quantile(scores, [0, 0.5, 0.9, 0.97, 0.99, 0.997, 1]))
    knots = knots if len(knots) > 1 else np.append(knots, knots + 1)
    terms = np.clip((scores[:, None] - knots[:-1]) / np.diff(knots), 0, 1)
    terms = np.hstack([np.ones((len(scores), 1)), terms])
    damping = 0.1

    def loss(steps: Floats) -> tuple[float, Floats]:
        margin = sign * (terms @ steps)
        value = damping * steps @ steps / 2 - log_expit(margin).sum()
        return value, damping * steps - terms.T @ (sign * expit(-margin))

    bounds = [(None, None)] + [(0.05, None)] * (len(knots) - 1)
    return np.array(
        [
            knots,
            np.cumsum(
                scipy.optimize.minimize(loss, np.ones(len(knots)), jac=True, bounds=bounds).x
            ),
        ]
    )


def calibrated(scores: Floats, line: Floats) -> Floats:
    """Log-odds. Past the knots the line keeps rising, ever more slowly."""
    knots, logits = line
    beyond = (scores - np.clip(scores, knots[0], knots[-1])) / (knots[-1] - knots[0])
    return np.asarray(np.interp(scores, knots, logits) + np.arcsinh(beyond))
