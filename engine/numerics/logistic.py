"""Between chances and log-odds. SciPy has these too, but takes long to import."""

import numpy as np
from numpy.typing import ArrayLike

from engine.common.arrays import Floats


def expit(logits: ArrayLike) -> Floats:
    with np.errstate(over="ignore"):
        chances: Floats = 1 / (1 + np.exp(np.negative(logits)))
    return chances


def log_expit(logits: ArrayLike) -> Floats:
    return np.negative(np.logaddexp(0, np.negative(logits)))


def logit(chances: ArrayLike) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(chances) - np.log1p(np.negative(chances))


def softmax(logits: ArrayLike, axis: int | None = None) -> Floats:
    powers = np.exp(logits - np.max(logits, axis=axis, keepdims=True))
    return np.asarray(powers / powers.sum(axis=axis, keepdims=True))
