"""The built-in words as vectors in a tree."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Ints, unit

_BEHIND = 0.25  # log-odds, so that the more exact word stays the surer one


@dataclass(frozen=True, eq=False)
class VectorTree:
    texts: Floats  # (words, dimensions), as the text encoder gives them
    parents: Ints  # of each word, or -1; a parent comes before its children

    @cached_property
    def mean(self) -> Floats:
        return np.asarray(self.texts.mean(axis=0))

    @cached_property
    def centred(self) -> Floats:
        return unit(self.texts - self.mean)

    @cached_property
    def _levels(self) -> list[Ints]:
        """The words that have a parent, the deepest first."""
        depths = np.zeros(len(self.parents), int)
        for word in np.flatnonzero(self.parents >= 0):
            depths[word] = depths[self.parents[word]] + 1
        return [np.flatnonzero(depths == depth) for depth in range(depths.max(), 0, -1)]

    def lifted(self, logits: Floats, most: float) -> Floats:
        """(pictures, words): a parent rises to its surest child, since a beagle is a dog.

        It rises by at most `most`, since a child may be seen where its parent clearly is not.
        """
        by_word, ceilings = logits.T.copy(), logits.T + most
        for children in self._levels:
            parents = self.parents[children]
            reached = np.minimum(by_word[children] - _BEHIND, ceilings[parents])
            np.maximum.at(by_word, parents, reached)
        return by_word.T
