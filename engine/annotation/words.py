"""Score words for a photo with no tagged photo at all: words are the dictionary's atoms.

A photo is coded once, over a fixed dictionary of everyday things, and any word is scored by
propagating that code to it. So a word's score does not depend on which other words are asked for.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.numerics.lasso import Lasso

PENALTY = 0.04
_SHARPNESS = 50  # of the soft maximum that gives a photo's level
BOLDNESS = 0.7  # log-odds: a little calibration traded for recall, as rejecting is one click
# A word outside the dictionary is rarer than the everyday words that the calibration was fitted
# on, and the more so the more it resembles every photo ("close-up", "playing").
_RARITY = 1.2
_VAGUENESS = 30.0
_VAGUE_FROM = 0.02


@dataclass(frozen=True)
class Coded:
    """Photos, ready to be scored."""

    vectors: Floats  # (photos, dimensions), unit length
    codes: Floats  # (photos, atoms)
    levels: Floats  # (photos,): how well the best atoms match

    def __getitem__(self, rows: Ints | slice) -> "Coded":
        return Coded(self.vectors[rows], self.codes[rows], self.levels[rows])

    def __len__(self) -> int:
        return len(self.vectors)


def ramp(values: Floats, start: float, end: float) -> Floats:
    return np.clip((values - start) / (end - start), 0, 1)


@dataclass(frozen=True)
class WordScorer:
    atoms: Floats  # (atoms, dimensions): word vectors, centred and of unit length
    photo_mean: Floats
    weights: Floats  # of the terms of `evidence`

    @cached_property
    def _lasso(self) -> Lasso:
        return Lasso(self.atoms, PENALTY, gram=self.atoms @ self.atoms.T)

    def code(self, vectors: Floats) -> Floats:
        return np.asarray(self._lasso.code(vectors).toarray())

    def coded(self, vectors: Floats, codes: Floats | None = None) -> Coded:
        levels = np.log(np.exp(_SHARPNESS * (vectors @ self.atoms.T)).sum(axis=1)) / _SHARPNESS
        return Coded(vectors, self.code(vectors) if codes is None else codes, levels)

    def evidence(self, photos: Coded, words: Floats) -> tuple[list[Floats], Floats]:
        """The terms that the calibration weighs, and a fixed offset; all fit (photos, words)."""
        kinship = self.atoms @ words.T
        similarity = photos.vectors @ words.T
        # The word's coefficient, were it an atom in place of its synonyms: what it has in common
        # with the part of the photo that unrelated atoms leave unexplained, less the penalty.
        # For an atom without synonyms this is exactly its own coefficient.
        explained = photos.codes @ (kinship * (1 - ramp(kinship, 0.55, 0.75)))
        coefficient = np.maximum(similarity - explained - PENALTY, 0)
        everyday = ramp(kinship.max(axis=0), 0.6, 0.95)
        commonness = words @ self.photo_mean
        terms = [similarity, coefficient, photos.levels[:, None], everyday * commonness]
        rarity = _RARITY + _VAGUENESS * np.maximum(commonness - _VAGUE_FROM, 0)
        return [*terms, np.ones(1, np.float32)], BOLDNESS + (everyday - 1) * rarity

    def logits(self, photos: Coded, words: Floats) -> Floats:
        """(photos, words): the log-odds that the word is right for the photo."""
        terms, offset = self.evidence(photos, words)
        return weighted(terms, self.weights) + offset


def weighted(terms: list[Floats], weights: Floats) -> Floats:
    total: Floats = np.zeros(1, np.float32)
    for term, weight in zip(terms, weights.tolist(), strict=True):
        total = total + weight * term
    return total
