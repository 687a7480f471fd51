"""Detectors for words and descriptions, which need no tagged photo.

A word's score does not depend on which other words are asked for.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.annotation.detectors import Detectors
from engine.annotation.parameters import Parameters
from engine.annotation.region_codec import RegionCodec
from engine.annotation.vector_tree import VectorTree
from engine.common.arrays import Floats
from engine.numerics.logistic import softmax

STRANGENESS = 4  # its column among the traits
_TEMPERATURE = 100  # about the one that the encoder was trained with
_NEAREST = 15  # a word that is not built in has the mean record of about its nearest five
_SAME_WORD = 0.001  # the strangeness of a built-in word, but for rounding
_BLOCK = 32  # pictures


@dataclass(frozen=True, eq=False)
class LabelledWords:
    """Those that the fit had labels for."""

    vectors: Floats  # (words, dimensions)
    own_biases: Floats  # what each adds to the bias of the words that are like it


@dataclass(frozen=True, eq=False)
class WordModel:
    """Word vectors are centred on the vocabulary's mean, and of unit length."""

    parameters: Parameters
    tree: VectorTree
    records: Floats  # (built-in words, measures): how each fared on a bank of varied photos
    photo_mean: Floats
    codec: RegionCodec
    labelled: LabelledWords

    @property
    def vocabulary(self) -> Floats:
        return self.tree.centred

    @cached_property
    def built_in(self) -> Detectors:
        words = self.vocabulary
        return self._detectors(words, self._traits(words, np.zeros(len(words)), self.records))

    def built_in_logits(self, whole: Floats, regions: Floats) -> Floats:
        """(pictures, built-in words). `regions` is (pictures, regions, dimensions)."""
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(whole), _BLOCK))
        alone = np.vstack([self.built_in.logits(whole[one], regions[one]) for one in blocks])
        return self.in_context(whole, alone)

    def in_context(self, whole: Floats, alone: Floats) -> Floats:
        """The log-odds of the built-in words' detectors, raised for the subject and for parents."""
        weights = self.parameters
        gained = alone + weights.subject_weight * self.prominence(whole)
        return self.tree.lifted(gained, weights.parent_lift)

    def prominence(self, whole: Floats) -> Floats:
        """(pictures, built-in words): each word's chance of being the best name for the picture."""
        return softmax(_TEMPERATURE * whole @ self.tree.texts.T, axis=1)

    def detectors(self, words: Floats) -> Detectors:
        return self._detectors(words, self.traits(words))

    def _detectors(self, words: Floats, traits: Floats) -> Detectors:
        weights = self.parameters
        biases = traits @ np.array(weights.bias_weights, np.float32)
        biases += self.kinship(words) @ self.labelled.own_biases
        return Detectors(weights.whole_weight * words, weights.region_weight * words, biases)

    def of_descriptions(self, texts: Floats, centred: Floats) -> Detectors:
        """From the text encoder's vectors as they are, and the same centred."""
        weights = self.parameters
        return Detectors(
            weights.description_whole_weight * texts,
            weights.description_region_weight * centred,
            np.full(len(texts), weights.description_bias, np.float32),
        )

    def traits(self, words: Floats) -> Floats:
        """(words, traits): 1; a word's cosines with the average word, photo and region, which are
        high for one like `picture` that fits anything; how strange it is; and its record.
        """
        cosines = words @ self.vocabulary.T
        strangeness = 1 - cosines.max(axis=1)
        own = self.records[cosines.argmax(axis=1)]
        borrowed = softmax(_NEAREST * cosines, axis=1) @ self.records
        records = np.where(strangeness[:, None] < _SAME_WORD, own, borrowed)
        return self._traits(words, strangeness, records)

    def _traits(self, words: Floats, strangeness: Floats, records: Floats) -> Floats:
        usual = words @ np.column_stack([self.tree.mean, self.photo_mean, self.codec.mean])
        columns = [np.ones(len(words)), usual, strangeness, records]
        return np.column_stack(columns).astype(np.float32)

    def kinship(self, words: Floats) -> Floats:
        """(words, labelled words): 1 for the word itself, and near 0 for an unrelated one."""
        cosines = words @ self.labelled.vectors.T
        return np.asarray(np.exp(self.parameters.kinship_sharpness * (cosines - 1)))
