"""Whether a keyword's examples look more alike than photos picked by chance."""

from dataclasses import dataclass, field

import numpy as np

from engine.common.arrays import Floats, unit

MOST_EXAMPLES = 32
SAMPLE = 384  # photos that stand for a library
_DRAWS = 2000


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
            order = np.random.default_rng(size).random((_DRAWS, len(self))).argsort(axis=1)
            sums = (order < size).astype(np.float32) @ self.vectors
            self._draws[size] = _mean_cosine(sums, size)
        return float(np.mean(self._draws[size] >= self.similarity(examples)))

    def standard_score(self, examples: Floats, word: Floats) -> float:
        """How many standard errors nearer to a word's vector the examples are than the crowd."""
        theirs, ours = self.vectors @ word, unit(examples - self.centre) @ word
        return float((ours.mean() - theirs.mean()) * len(ours) ** 0.5 / (theirs.std() + 1e-9))


def mean_cosine(vectors: Floats) -> float:
    """Of two different ones."""
    return float(_mean_cosine(unit(vectors).sum(axis=0), len(vectors)))


def _mean_cosine(sums: Floats, count: int) -> Floats:
    return np.asarray((np.sum(sums * sums, axis=-1) - count) / (count * (count - 1)))
