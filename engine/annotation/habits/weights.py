"""The weights of the signs: a logistic regression with a normal prior.

The shipped weights have a prior at zero. Each library's have theirs at the shipped ones.
"""

from typing import NamedTuple

import numpy as np

from engine.annotation.sampling import by_importance
from engine.common.arrays import Bools, Floats
from engine.numerics.logistic import expit

_MOST_CASES = 20_000
_LEAST_IMPORTANCE = 0.005  # of a case that the prior's weights get right
_CLOSE_ENOUGH = 0.01
_MOST_STEPS = 25


class Cases(NamedTuple):
    """Each is one keyword on one tagged photo."""

    signs: Floats  # (cases, signs)
    chosen: Bools

    @classmethod
    def joined(cls, parts: list["Cases"]) -> "Cases":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def fitted(cases: Cases, prior: Floats, precision: float, offsets: Floats | float = 0) -> Floats:
    """By Newton's method. `offsets` are added to the cases' log-odds."""
    offsets = np.broadcast_to(offsets, len(cases.chosen))
    surprise = np.abs(cases.chosen - expit(offsets + cases.signs @ prior))
    some, standing_for = by_importance(surprise + _LEAST_IMPORTANCE, _MOST_CASES)
    signs, chosen, weights = cases.signs[some], cases.chosen[some], prior.astype(np.float32)
    for _ in range(_MOST_STEPS):
        chances = expit(offsets[some] + signs @ weights).astype(np.float32)
        slope = (standing_for * (chosen - chances)) @ signs - precision * (weights - prior)
        curvature = (signs.T * (standing_for * chances * (1 - chances))) @ signs
        step = np.linalg.solve(curvature + precision * np.eye(len(prior)), slope)
        weights += step / max(1, np.abs(step).max())  # a full step overshoots far from the optimum
        if np.abs(step).max() < _CLOSE_ENOUGH:
            break
    return weights
