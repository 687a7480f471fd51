"""What a keyword looks like, judged from its examples alone, for names that mean nothing."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, log_expit

from engine.annotation.words import Coded, WordScorer, weighted
from engine.common.arrays import Floats, unit

_SAME_SCENE = 0.85  # centred similarity above which two photos count as one example
_SAMPLE = 256
_STAND_IN_SAMPLE = 24
_USUAL_TIGHTNESS = 0.4
_VAGUENESS = 40.0
# The calibration's labels count every speck of a car; people's own keywords name what they see.
_BOLDNESS = 1.0


@dataclass(frozen=True)
class Prototype:
    centre: Floats  # the direction of the examples from the average photo
    stand_in: Floats  # the built-in word that fits them all best, such as "dog" for "Rex"
    traits: Floats  # 1, how few the examples are, how alike they are, how well the stand-in fits


def spread_evenly(count: int, most: int) -> slice:
    return slice(None, None, -(-count // most) or 1)


def distinctness(centred: Floats) -> Floats:
    """A weight for each photo, such that the frames of a burst together count once."""
    sample = centred[spread_evenly(len(centred), _SAMPLE)]
    alike = (centred @ sample.T > _SAME_SCENE).sum(axis=1)
    weights: Floats = 1 / (1 + np.maximum(alike - 1, 0) * len(centred) / max(1, len(sample)))
    return weights.astype(np.float32)


@dataclass(frozen=True)
class PrototypeScorer:
    words: WordScorer
    vocabulary: Floats  # (words, dimensions)
    weights: Floats  # of the terms of `evidence`

    def centred(self, vectors: Floats) -> Floats:
        return unit(vectors - self.words.photo_mean)

    def learn(self, examples: Coded) -> tuple[Prototype, Floats]:
        """Also each example's log-odds, had it been left out of the centre."""
        centred = self.centred(examples.vectors)
        weights = distinctness(centred)
        total, count = weights @ centred, float(weights.sum())
        others = total - weights[:, None] * centred
        pair_sum = weights @ np.sum(others * centred, axis=1) / count
        tightness = (pair_sum + _USUAL_TIGHTNESS) / (count - weights @ weights / count + 1)

        sample = spread_evenly(len(examples), _STAND_IN_SAMPLE)
        logits = self.words.logits(examples[sample], self.vocabulary)
        # A word that fits most photos ("person") says little by fitting these.
        vagueness = _VAGUENESS * np.maximum(self.vocabulary @ self.words.photo_mean - 0.04, 0)
        best = int(np.argmax(np.average(log_expit(logits), 0, weights[sample]) - vagueness))
        fit = np.average(expit(logits[:, best]), weights=weights[sample])
        traits = np.array([1, 1 / max(count, 1), tightness, fit], np.float32)
        prototype = Prototype(unit(total), self.vocabulary[best], traits)

        closeness = np.sum(unit(others) * centred, axis=1, keepdims=True)
        terms = self._terms(closeness, examples, [prototype])
        return prototype, weighted(terms, self.weights)[:, 0]

    def evidence(self, photos: Coded, prototypes: list[Prototype]) -> list[Floats]:
        centres = np.array([prototype.centre for prototype in prototypes])
        return self._terms(self.along(photos.vectors, centres), photos, prototypes)

    def logits(self, photos: Coded, prototypes: list[Prototype]) -> Floats:
        fewness = np.array([prototype.traits[1] for prototype in prototypes])
        boldness: Floats = _BOLDNESS * (1 - fewness)
        return weighted(self.evidence(photos, prototypes), self.weights) + boldness

    def along(self, vectors: Floats, directions: Floats) -> Floats:
        """`centred(vectors) @ directions.T`, without a centred copy of a whole library."""
        mean = self.words.photo_mean
        products = vectors @ np.vstack([directions, mean]).T
        lengths = np.sqrt(np.maximum(1 - 2 * products[:, -1:] + mean @ mean, 1e-6))
        return np.asarray((products[:, :-1] - directions @ mean) / lengths)

    def _terms(self, closeness: Floats, photos: Coded, prototypes: list[Prototype]) -> list[Floats]:
        stand_in = self.words.logits(photos, np.array([one.stand_in for one in prototypes]))
        traits = np.array([prototype.traits for prototype in prototypes]).T
        return [*traits, *(term * trait for term in (closeness, stand_in) for trait in traits)]
