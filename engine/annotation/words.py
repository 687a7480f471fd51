"""Detectors for words and descriptions, which need no tagged photo.

A word's score does not depend on which other words are asked for.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import softmax

from engine.annotation.detectors import Detectors
from engine.annotation.parameters import Parameters
from engine.annotation.region_codec import RegionCodec
from engine.annotation.rivals import WordTree
from engine.common.arrays import Bools, Floats, Ints

_SAME_WORD = 0.01  # the rarity of an everyday word, but for rounding
_TEMPERATURE = 100  # about the one that the encoder was trained with
_BLOCK = 32  # pictures


@dataclass(frozen=True, eq=False)
class LabelledWords:
    """Those that the fit had labels for."""

    vectors: Floats  # (words, dimensions)
    own_biases: Floats  # what each adds to the bias of the words that are like it
    is_everyday: Bools  # a public data set has it, so ordinary photos often show it


@dataclass(frozen=True, eq=False)
class WordModel:
    """Word vectors are centred on the vocabulary's mean, and of unit length."""

    parameters: Parameters
    vocabulary: Floats  # (built-in words, dimensions)
    parents: Ints  # of each built-in word, or -1
    photo_mean: Floats
    codec: RegionCodec
    labelled: LabelledWords

    @cached_property
    def built_in(self) -> Detectors:
        return self.detectors(self.vocabulary)

    @cached_property
    def _is_labelled(self) -> Bools:
        return self.traits(self.vocabulary)[:, -1] < _SAME_WORD

    @cached_property
    def _tree(self) -> WordTree:
        return WordTree.of(self.vocabulary, self.parents, self._is_labelled)

    def built_in_logits(self, whole: Floats, regions: Floats) -> Floats:
        """(pictures, built-in words). `regions` is (pictures, regions, dimensions).

        Those without labels of their own also compete, with rivals and for being the subject.
        """
        weight, starts = self.parameters.rival_weight, range(0, len(whole), _BLOCK)
        blocks = ((whole[n : n + _BLOCK], regions[n : n + _BLOCK]) for n in starts)
        logits = np.vstack([self._tree.logits(self.built_in, *block, weight) for block in blocks])
        subject = softmax(_TEMPERATURE * (whole - self.photo_mean) @ self.vocabulary.T, axis=1)
        return np.asarray(logits + self.parameters.subject_weight * subject * ~self._is_labelled)

    def detectors(self, words: Floats) -> Detectors:
        weights = self.parameters
        biases = self.traits(words) @ np.array(weights.bias_weights, np.float32)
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
        """(words, traits): how ordinary photos score a word, and how unusual a word it is."""
        spreads = np.linalg.norm(self.codec.along(words), axis=1)
        means = (words @ self.photo_mean, words @ self.codec.mean)
        everyday = self.labelled.vectors[self.labelled.is_everyday]
        rarity = 1 - np.max(words @ everyday.T, axis=1)
        return np.stack([np.ones(len(words)), *means, spreads, rarity], axis=1, dtype=np.float32)

    def kinship(self, words: Floats) -> Floats:
        """(words, labelled words): 1 for the word itself, and near 0 for an unrelated one."""
        cosines = words @ self.labelled.vectors.T
        return np.asarray(np.exp(self.parameters.kinship_sharpness * (cosines - 1)))
