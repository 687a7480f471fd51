"""What the built-in words' tree adds to their detectors.

Alike siblings, such as wisteria and lilac, are rival guesses at one thing. Within each region

    logit_w -= rival_weight * log(1 + sum over its rivals v of exp(logit_v - logit_w))

so a clear winner keeps its confidence, and in a tie all lose. Their parent then takes over, which
leaves "flower" where the kind of flower is unclear.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.annotation.detectors import Detectors, pooled, products
from engine.common.arrays import Bools, Floats, Ints

_ALIKE = 0.3  # the cosine from which siblings are rivals; salad and steak may share a plate
_TIE = np.log(1.5)  # the loss, before weighing, to rivals with half the odds
_EXTREME = 30  # log-odds, whose exponential still fits a float


@dataclass(frozen=True, eq=False)
class WordTree:
    parents: Ints  # for each word, or -1
    contested: Ints  # the words that have rivals
    rivals: csr_array  # (contested, words)

    @classmethod
    def of(cls, vectors: Floats, parents: Ints, is_labelled: Bools) -> "WordTree":
        """A word with labels of its own is left as they have calibrated it."""
        first, second = np.nonzero((parents[:, None] == parents) & (parents >= 0) & ~is_labelled)
        alike = (first != second) & (np.sum(vectors[first] * vectors[second], axis=1) > _ALIKE)
        contested, rows = np.unique(second[alike], return_inverse=True)
        ones, shape = np.ones(len(rows), np.float32), (len(contested), len(vectors))
        return cls(parents, contested, csr_array((ones, (rows, first[alike])), shape))

    def logits(self, detectors: Detectors, whole: Floats, regions: Floats, weight: float) -> Floats:
        """(pictures, words). `regions` is (pictures, regions, dimensions)."""
        by_region = products(regions, detectors.regions)
        by_region += (whole @ detectors.whole.T + detectors.biases)[:, :, None]
        before = pooled(by_region)
        odds = np.exp(np.clip(by_region.swapaxes(0, 1), -_EXTREME, _EXTREME))
        own = odds[self.contested]
        against = (self.rivals @ odds.reshape(len(odds), -1)).reshape(own.shape)
        losses = weight * np.log1p(against / own).swapaxes(0, 1)
        logits = before.copy()
        logits[:, self.contested] = pooled(by_region[:, self.contested] - losses)

        best = self._of_best_child(before)
        is_tied = best - self._of_best_child(logits) > weight * _TIE
        return np.where(is_tied, np.maximum(logits, best), logits)

    def _of_best_child(self, logits: Floats) -> Floats:
        best, children = np.full_like(logits, -_EXTREME), np.flatnonzero(self.parents >= 0)
        np.maximum.at(best.T, self.parents[children], logits.T[children])
        return best
