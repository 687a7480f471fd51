"""Whether a keyword's examples look more alike than photos picked by chance."""

from dataclasses import dataclass, field

import numpy as np

from engine.common.arrays import Floats, unit
from engine.common.late import scipy

MOST_EXAMPLES = 32
SAMPLE = 384  # photos that stand for a library
_DRAWS = 2000
_RARE = 0.02  # added to a word's chances, so that doubtful words count for nothing


@dataclass(frozen=True)
class Crowd:
    """Photos to compare examples with, and permutation tests against them."""

    centre: Floats
    vectors: Floats  # (photos, dimensions), centred and of unit length
    _draws: dict[int, Floats] = field(default_factory=dict)

    @classmethod
    def of(cls, vectors: Floats) -> "Crowd":
        centre = vectors.mean(axis=0)
        return cls(centre, unit(vectors - centre))

    def __len__(self) -> int:
        return len(self.vectors)

    def similarity(self, examples: Floats) -> float:
        return mean_cosine(examples - self.centre)

    def chance_of_similarity(self, examples: Floats) -> float:
        """That as many photos of the crowd are as alike. There must be two or more."""
        size = min(len(examples), len(self) // 2)
        if size not in self._draws:
            self._draws[size] = _mean_cosine(_random_sums(self.vectors, size), size)
        return float(np.mean(self._draws[size] >= self.similarity(examples)))

    def standard_score(self, examples: Floats, word: Floats) -> float:
        """How many standard errors nearer to a word's vector the examples are than the crowd."""
        theirs, ours = self.vectors @ word, unit(examples - self.centre) @ word
        return float((ours.mean() - theirs.mean()) * len(ours) ** 0.5 / (theirs.std() + 1e-9))


@dataclass(frozen=True)
class WordCrowd:
    """The same for one word that all the examples show, however small it is in them."""

    chances: Floats  # (photos, words)
    _draws: dict[int, Floats] = field(default_factory=dict)

    def chance_of_shared_word(self, examples: Floats) -> float:
        """That as many photos of the crowd share a word as clearly. Takes (photos, words)."""
        size = min(len(examples), len(self.chances) // 2)
        if size not in self._draws:
            self._draws[size] = _random_sums(self._lifts(self.chances), size).max(axis=1) / size
        return float(np.mean(self._draws[size] >= self._lifts(examples).mean(axis=0).max()))

    def _lifts(self, chances: Floats) -> Floats:
        return np.asarray(np.log((chances + _RARE) / (self.chances.mean(axis=0) + _RARE)))


def _random_sums(rows: Floats, size: int) -> Floats:
    """(draws, columns): each of so many different rows."""
    ranks = np.random.default_rng(size).random((_DRAWS, len(rows)), np.float32)
    chosen = ranks.argpartition(size, axis=1)[:, :size].ravel()
    starts = np.arange(_DRAWS + 1) * size
    picks = scipy.sparse.csr_array(
        (np.ones(len(chosen), np.float32), chosen, starts), (_DRAWS, len(rows))
    )
    return np.asarray(picks @ rows)


def mean_cosine(vectors: Floats) -> float:
    """Of two different ones."""
    return float(_mean_cosine(unit(vectors).sum(axis=0), len(vectors)))


def _mean_cosine(sums: Floats, count: int) -> Floats:
    return np.asarray((np.sum(sums * sums, axis=-1) - count) / (count * (count - 1)))
