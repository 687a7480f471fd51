"""Hierarchical EM: fit a mixture to other mixtures' components, without their samples."""

from collections.abc import Sequence

import numpy as np

from engine.common.arrays import Floats
from engine.numerics.mixture import Mixture, exp_below_peak, starting_mixture

VIRTUAL_SAMPLES = 40.0  # that each child mixture stands for
GROUP = 250
_ROUNDS = 15


def pooled(mixtures: Sequence[Mixture]) -> Mixture:
    """All the components side by side. The weights add up to the number of mixtures."""
    return Mixture(
        np.concatenate([one.weights for one in mixtures]),
        np.concatenate([one.means for one in mixtures]),
        np.concatenate([one.variances for one in mixtures]),
    )


def hierarchical_round(
    parent: Mixture, children: Mixture, samples: Floats, floor: float
) -> Mixture:
    """One round, in which child j stands for `samples[j]` virtual samples.

    The mean log density of those samples under a parent, log G(mean) - trace / 2, is the usual
    linear form with the child's second moment in place of x squared.
    """
    ones = np.ones((len(samples), 1))
    terms = np.hstack([ones, children.means, children.means**2 + children.variances])
    log_weights = np.log(np.maximum(parent.weights, 1e-30))
    odds = samples[:, None] * (terms @ parent.coefficients - log_weights) + log_weights
    exp_below_peak(odds, axis=1)
    shares = children.weights[:, None] * odds / odds.sum(axis=1, keepdims=True)
    return Mixture.from_moments(shares.T @ terms, floor)


def summarise(mixtures: Sequence[Mixture], components: int, levels: int, floor: float) -> Mixture:
    """One mixture for them all: directly with 2 levels, and through groups with 3."""
    if levels > 2 and len(mixtures) > GROUP:
        groups = [mixtures[start : start + GROUP] for start in range(0, len(mixtures), GROUP)]
        middle = [summarise(group, components, 2, floor) for group in groups]
        sizes = np.repeat(list(map(len, groups)), [len(one.weights) for one in middle])
        children = pooled(middle)
        children = Mixture(children.weights * sizes, children.means, children.variances)
    else:
        children = pooled(mixtures)
    spread = np.maximum(children.variances.mean(axis=0) + children.means.var(axis=0), floor)
    parent = starting_mixture(children.means, components, spread)
    for _ in range(_ROUNDS):
        parent = hierarchical_round(parent, children, VIRTUAL_SAMPLES * children.weights, floor)
    return parent
