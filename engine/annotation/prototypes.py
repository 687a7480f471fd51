"""What a keyword looks like, judged from its examples alone, for names that mean nothing.

    logit = a + b * closeness to the examples' centre + c * logit of the stand-in

The stand-in is the built-in word that fits all the examples, such as "dog" for "Rex". It also
shows which regions of the examples are meant, and is drawn towards those.
a, b and c depend on the examples' traits.
"""

from dataclasses import dataclass

import numpy as np

from engine.annotation.detectors import Detectors
from engine.annotation.sampling import distinctness, spread_evenly
from engine.annotation.scenes import Scenes
from engine.common.arrays import Floats, Ints, unit
from engine.numerics.logistic import expit, log_expit, softmax

_ENOUGH = 64  # examples, to judge what they look like
_USUAL_TIGHTNESS = 0.4  # the cosine of two examples of one keyword, assumed until there are two


@dataclass(frozen=True, eq=False)
class Prototype:
    closeness: Detectors  # of one detector, like `stand_in`
    stand_in: Detectors
    traits: Floats  # 1, how few the examples are, how alike they are, how well the stand-in fits
    own_terms: Floats  # (examples, terms), each example as if it had been left out

    def detector(self, weights: Floats) -> Detectors:
        bias, closeness, stand_in = map(float, self._factors(weights))
        return (self.closeness * closeness + self.stand_in * stand_in).shifted(bias)

    def own_logits(self, weights: Floats) -> Floats:
        return self.own_terms @ self._factors(weights)

    def _factors(self, weights: Floats) -> Floats:
        """No term may count against a photo."""
        return np.maximum(weights @ self.traits, [-np.inf, 0, 0], dtype=np.float32)


def prototype_of(scenes: Scenes, examples: Ints) -> Prototype:
    examples, model = examples[spread_evenly(len(examples), _ENOUGH)], scenes.model
    apart = scenes.vectors[examples] - model.photo_mean
    centred = unit(apart)
    weights = distinctness(centred)
    total, count = weights @ centred, float(weights.sum())
    others = total - weights[:, None] * centred
    pair_sum = weights @ np.sum(others * centred, axis=1) / count
    tightness = (pair_sum + _USUAL_TIGHTNESS) / (count - weights @ weights / count + 1)
    centre = unit(total)[None]
    closeness = Detectors(centre, 0 * centre, -centre @ model.photo_mean)

    word = _stand_in(scenes, examples, weights)
    stand_in = model.words.detectors(word[None])
    by_word = scenes.logits(examples, stand_in)[:, 0]
    parts, part_weight = (
        scenes.best_regions(examples, word),
        model.words.parameters.example_region_weight,
    )
    part = part_weight * unit(weights @ parts)[None]
    stand_in += Detectors(0 * part, part, -part @ model.codec.mean)

    fit = np.average(expit(by_word), weights=weights)
    traits = np.array([1, 1 / max(count, 1), tightness, fit], np.float32)
    by_part = np.sum(unit(weights @ parts - weights[:, None] * parts) * parts, axis=1)
    near = np.sum(unit(others) * apart, axis=1)
    own_terms = [np.ones(len(examples)), near, by_word + part_weight * by_part]
    return Prototype(closeness, stand_in, traits, np.stack(own_terms, axis=1, dtype=np.float32))


def _stand_in(scenes: Scenes, examples: Ints, weights: Floats) -> Floats:
    """The built-in words, each in proportion to how likely it makes the examples.

    A word that fits most photos, such as "person", says little by fitting these.
    """
    model = scenes.model
    logits = scenes.word_logits(examples, np.arange(len(model.words.vocabulary)))
    evidence = weights @ (log_expit(logits) - np.log(model.word_shares))
    return unit(softmax(evidence) @ model.words.vocabulary)
