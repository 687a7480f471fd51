"""Gaussian mixtures with diagonal covariances, as float32 matrix products."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Sparse
from engine.common.late import scipy
from engine.common.parallel import map_lazily

_BLOCK_ENTRIES = 1 << 19  # a block of posteriors stays in the processor's cache
_SPARSE_FROM, _IGNORED_BELOW = 100, 10
_NEGLIGIBLE = -40  # exp of less makes denormal numbers, which are very slow


@dataclass(frozen=True)
class Mixture:
    weights: Floats  # (components,)
    means: Floats  # (components, dimensions)
    variances: Floats

    @cached_property
    def coefficients(self) -> Floats:
        """log(weight * density) is linear in `expanded(x)`: these are (2 d + 1, components)."""
        precisions = 1 / self.variances.astype(np.float64)
        spread = np.sum(self.means**2 * precisions + np.log(2 * np.pi / precisions), axis=1)
        constant = np.log(np.maximum(self.weights, 1e-30)) - spread / 2
        rows = [constant, (self.means * precisions).T, -precisions.T / 2]
        return np.vstack(rows).astype(np.float32)

    def moments(self, terms: Floats) -> Floats:
        """(components, 2 d + 1): `expanded` samples summed by their posteriors, equation (2)."""
        total = np.zeros((len(self.weights), terms.shape[1]), np.float32)
        size = max(1, _BLOCK_ENTRIES // len(self.weights))
        for block in (terms[start : start + size] for start in range(0, len(terms), size)):
            total += self._posteriors(block).T @ block
        return total

    def _posteriors(self, terms: Floats) -> Floats | Sparse:
        odds = terms @ self.coefficients
        if odds.shape[1] < _SPARSE_FROM:
            exp_below_peak(odds, axis=1)
            return np.asarray(odds / odds.sum(axis=1, keepdims=True))
        # Of many components only a few matter to a sample, and skipping the rest halves the time.
        peaks = odds.max(axis=1)
        kept = np.flatnonzero(odds >= (peaks - _IGNORED_BELOW)[:, None])
        rows, columns = np.divmod(kept, odds.shape[1])
        values = np.exp(odds.ravel()[kept] - peaks[rows])
        starts = np.searchsorted(rows, np.arange(len(terms) + 1))
        values /= np.add.reduceat(values, starts[:-1])[rows]
        return scipy.sparse.csr_array((values, columns, starts), odds.shape)

    @classmethod
    def from_moments(cls, moments: Floats, floor: Floats | float) -> "Mixture":
        counts = np.maximum(moments[:, :1], 1e-20)
        means, squares = np.hsplit(moments[:, 1:] / counts, 2)
        return cls(counts[:, 0] / counts.sum(), means, np.maximum(squares - means**2, floor))


def expanded(samples: Floats) -> Floats:
    """1, x and x squared."""
    return np.hstack([np.ones((len(samples), 1)), samples, samples**2], dtype=np.float32)


def exp_below_peak(logs: Floats, axis: int) -> Floats:
    """In place, exp(logs - peak). Returns the peaks."""
    peaks: Floats = logs.max(axis=axis, keepdims=True)
    logs -= peaks
    np.exp(np.maximum(logs, _NEGLIGIBLE, out=logs), out=logs)
    return peaks


def starting_mixture(samples: Floats, components: int, floor: Floats | float) -> Mixture:
    """On random samples, always the same ones."""
    chosen = np.random.default_rng(0).permutation(len(samples))[:components]
    variances = np.tile(np.maximum(samples.var(axis=0), floor), (len(chosen), 1))
    return Mixture(np.full(len(chosen), 1 / len(chosen)), samples[chosen], variances)


def em_rounds(
    samples: Floats, mixture: Mixture, floor: Floats | float, threads: int = 1
) -> Iterator[Mixture]:
    """The mixture after each round of EM, without end."""
    parts = np.array_split(expanded(samples), threads)
    while True:
        if threads == 1:
            moments = mixture.moments(parts[0])
        else:
            moments = np.sum(list(map_lazily(mixture.moments, parts, threads)), axis=0)
        mixture = Mixture.from_moments(moments, floor)
        yield mixture


def mean_log_likelihoods(samples: Floats, coefficients: Floats) -> Floats:
    """Under each of many mixtures, given as (2 d + 1, components, mixtures)."""
    terms, (rows, components, mixtures) = expanded(samples), coefficients.shape
    flat, total = coefficients.reshape(rows, -1), np.zeros(mixtures)
    size = max(32, 4 * _BLOCK_ENTRIES // flat.shape[1])
    for start in range(0, len(terms), size):
        odds = (terms[start : start + size] @ flat).reshape(-1, components, mixtures)
        peaks = exp_below_peak(odds, axis=1)
        total += (peaks[:, 0] + np.log(odds.sum(axis=1))).sum(axis=0)
    return total / len(terms)
