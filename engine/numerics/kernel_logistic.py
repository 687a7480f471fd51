"""Logistic regression with a normal prior, solved over the examples, which are few.

It finds the changes f = K a that minimise

    a' K a / 2 - sum of weight * (target * log p + (1 - target) * log(1 - p))

with p = sigmoid(offset + f), by Newton's method in the form of Rasmussen and Williams, Gaussian
Processes for Machine Learning, section 3.4. scikit-learn takes neither offsets nor soft targets.
"""

from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats
from engine.numerics.logistic import expit

_CLOSE_ENOUGH = 0.02  # log-odds
_MOST_STEPS = 30
_LEAST_CURVATURE = 1e-6


class Fit(NamedTuple):
    coefficients: Floats  # a
    own_shares: Floats  # the part of each example's change that would go if it were left out


def fit(kernel: Floats, offsets: Floats, targets: Floats, weights: Floats) -> Fit:
    def loss(coefficients: Floats, changes: Floats) -> float:
        logits = offsets + changes
        misfit = weights @ (np.logaddexp(0, logits) - targets * logits)
        return float(coefficients @ changes / 2 + misfit)

    coefficients, changes = np.zeros((2, len(kernel)), np.float32)
    for _ in range(_MOST_STEPS):
        chances = expit(offsets + changes)
        root = np.sqrt(np.maximum(weights * chances * (1 - chances), _LEAST_CURVATURE))
        system = root[:, None] * kernel * root
        system.flat[:: len(kernel) + 1] += 1
        pull = root**2 * changes + weights * (targets - chances)
        step = pull - root * np.linalg.solve(system, root * (kernel @ pull)) - coefficients
        moves, before = kernel @ step, loss(coefficients, changes)
        while np.abs(moves).max() > _CLOSE_ENOUGH and (
            loss(coefficients + step, changes + moves) > before
        ):
            step, moves = step / 2, moves / 2
        coefficients, changes = coefficients + step, changes + moves
        if np.abs(moves).max() <= _CLOSE_ENOUGH:
            break
    return Fit(coefficients, coefficients * _variances_without(system, root, kernel))


def _variances_without(system: Floats, root: Floats, kernel: Floats) -> Floats:
    """Of each change, given the other examples alone, by Laplace's approximation."""
    # With the system B = I + root K root, it is the diagonal of B^-1 root K over that of B^-1.
    inverse = np.linalg.inv(system)
    return np.asarray((inverse * kernel) @ root / (root * inverse.diagonal()))
