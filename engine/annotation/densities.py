"""The second paper's annotators: SML has a density for each word, and SCBL for each folder."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Bools, Floats, Ints
from engine.common.late import scipy
from engine.numerics.mixture import Mixture, mean_log_likelihoods

TOP_CATEGORIES = 5
SIGNIFICANCE = 0.0649
_ABSENT = -1e9  # the log weight of a component that only fills a row


def stacked(mixtures: Sequence[Mixture]) -> Floats:
    """(2 d + 1, components, mixtures), for scoring them all in one product."""
    most = max(len(one.weights) for one in mixtures)
    table = np.zeros((len(mixtures[0].coefficients), most, len(mixtures)), np.float32)
    table[0] = _ABSENT
    for column, mixture in enumerate(mixtures):
        table[:, : len(mixture.weights), column] = mixture.coefficients
    return table


def _log_likelihoods(bags: Floats, densities: Floats) -> Floats:
    return np.array([mean_log_likelihoods(bag, densities) for bag in bags])


@dataclass(frozen=True)
class Sml:
    densities: Floats
    priors: Floats

    def scores(self, features: Floats) -> Floats:
        """Equation (1) in logs, per window: over a whole bag every posterior is 0 or 1."""
        joint = _log_likelihoods(features, self.densities) + np.log(self.priors) / features.shape[1]
        return np.asarray(scipy.special.log_softmax(joint, axis=1))


def chance_of(times: Ints, categories_with_word: Ints, categories: int, drawn: int) -> Floats:
    """Equation (4): that so many random categories hold a word at least `times` times."""
    return np.asarray(scipy.stats.hypergeom.sf(times - 1, categories, categories_with_word, drawn))


@dataclass(frozen=True)
class Scbl:
    densities: Floats
    words: Bools  # (categories, words)
    threshold: bool

    def category_scores(self, features: Floats) -> Floats:
        return _log_likelihoods(features, self.densities)

    def scores(self, features: Floats) -> Floats:
        return self.word_scores(self.category_scores(features))

    def word_scores(self, category_scores: Floats) -> Floats:
        """Minus the log of equation (4); 0 for a word that is not in the pool, or is dropped."""
        drawn = min(TOP_CATEGORIES, max(1, len(self.words) // 2))
        pooled = self.words[np.argsort(-category_scores, axis=1, kind="stable")[:, :drawn]]
        chances = chance_of(pooled.sum(axis=1), self.words.sum(axis=0), len(self.words), drawn)
        # Equal chances are common; a word of a better category then goes first.
        tie_break = 1e-3 * (pooled / np.arange(1, drawn + 1)[:, None]).sum(axis=1)
        scores = tie_break - np.log(np.clip(chances, 1e-300, 1))
        return np.where(chances <= SIGNIFICANCE, scores, 0) if self.threshold else scores
