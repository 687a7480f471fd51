"""Whether a keyword's examples look more alike than photos picked by chance."""

from dataclasses import dataclass, field

import numpy as np

from engine.common.arrays import Floats, Ints, unit
from engine.common.derived import lazy

MOST_EXAMPLES = 32
SAMPLE = 384  # photos that stand for a library
_DRAWS, _DRAWS_A_BLOCK = 2000, 10  # a block stays in the processor's cache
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
            drawn = _drawn(len(self), size)
            cosines = self._cosines[drawn[:, :, None], drawn[:, None]].sum(axis=(1, 2))
            self._draws[size] = (cosines - size) / (size * (size - 1))
        return float(np.mean(self._draws[size] >= self.similarity(examples)))

    @lazy
    def _cosines(self) -> Floats:
        return self.vectors @ self.vectors.T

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
            lifts, drawn = self._lifts(self.chances), _drawn(len(self.chances), size)
            blocks = np.split(drawn, _DRAWS // _DRAWS_A_BLOCK)
            self._draws[size] = np.concatenate(
                [lifts[one].mean(axis=1).max(axis=1) for one in blocks]
            )
        return float(np.mean(self._draws[size] >= self._lifts(examples).mean(axis=0).max()))

    def _lifts(self, chances: Floats) -> Floats:
        return np.asarray(np.log((chances + _RARE) / (self.chances.mean(axis=0) + _RARE)))


def _drawn(count: int, size: int) -> Ints:
    """(draws, size): each of so many different photos."""
    ranks = np.random.default_rng(size).random((_DRAWS, count), np.float32)
    return ranks.argpartition(size, axis=1)[:, :size]


def mean_cosine(vectors: Floats) -> float:
    """Of two different ones."""
    total, count = unit(vectors).sum(axis=0), len(vectors)
    return float((total @ total - count) / (count * (count - 1)))
