"""A scale for the similarity of faces that means the same for every embedder and every face.

    closeness(f, g) = (cosine(f, g) - (lookalike(f) + lookalike(g)) / 2) / deviation

`lookalike` is a face's mean cosine to the strangers nearest to it, and `deviation` that of the
cosines of strangers. So 0 is "as alike as lookalikes are". This is adaptive score normalisation
(Matejka et al., 2017): it holds back blurred faces and others that the embedder runs together.
"""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints

# Two sets of faces are one person if their mean closeness is above SAME_PERSON, plus DOUBT / size
# for each. Chosen for SFace on the tuning half of `benchmarks.faces`: lower limits find a few more
# of an adult's faces, and make one person of many toddlers.
SAME_PERSON, DOUBT = 1.5, 0.3
_SURELY_STRANGERS = 0.55  # the closeness below which two faces may both stand for strangers
NEAREST_SHARE = 0.03  # of the strangers
SAMPLE = 2000  # faces, to fit a scale on
_MOST_STRANGERS = 500
_PRIOR_WEIGHT = 50  # the strangers, or pairs of them, that count as much as the model's card
_LOOKALIKE_ABOVE_MEDIAN = 1.0  # deviations, at the very least
_FACES_AT_ONCE = 4096


@dataclass(frozen=True)
class Scaled:
    """Faces whose closeness is the dot product of their vectors less the offset of each."""

    vectors: Floats  # (faces, dimensions)
    offsets: Floats  # (faces,)

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, chosen: Ints | slice) -> "Scaled":
        return Scaled(self.vectors[chosen], self.offsets[chosen])

    def mean(self) -> "Scaled":
        """One face, to which the closeness is the mean closeness to these."""
        return Scaled(self.vectors.mean(0, keepdims=True), self.offsets.mean(keepdims=True))

    def closeness(self, others: "Scaled") -> Floats:
        """(these, others)"""
        products = self.vectors @ others.vectors.T
        products -= self.offsets[:, None]
        products -= others.offsets
        return products

    def self_closeness(self) -> Floats:
        return np.asarray(np.einsum("ij,ij->i", self.vectors, self.vectors) - 2 * self.offsets)


def joined(*parts: Scaled) -> Scaled:
    vectors = np.concatenate([part.vectors for part in parts])
    return Scaled(vectors, np.concatenate([part.offsets for part in parts]))


@dataclass(frozen=True)
class Scale:
    strangers: Floats  # unit vectors, each of another person as far as that can be told
    lookalike: float  # the least that it is on average
    typical: float  # what the strangers have among themselves, if that is less
    deviation: float

    @classmethod
    def of(cls, vectors: Floats, pictures: Ints, lookalike: float, deviation: float) -> "Scale":
        """Fit a sample of unit vectors, starting from a model's own figures.

        The faces of one picture follow each other, and the pictures are in no special order.
        """
        vectors = vectors.astype(np.float32)
        cosines = vectors @ vectors.T
        together = np.diagonal(cosines, 1)[pictures[1:] == pictures[:-1]]
        if len(together):  # these are two people for certain, and in a family they look alike
            least = float(np.median(together)) + _LOOKALIKE_ABOVE_MEDIAN * deviation
            lookalike += _trust(len(together)) * max(least - lookalike, 0)
        is_new, chosen = np.ones(len(vectors), bool), list[int]()
        while is_new.any() and len(chosen) < _MOST_STRANGERS:
            chosen.append(int(is_new.argmax()))
            is_new &= cosines[chosen[-1]] < lookalike + _SURELY_STRANGERS * deviation
            is_new[chosen[-1]] = False
        if pairs := cosines[np.ix_(chosen, chosen)][np.triu_indices(len(chosen), 1)].tolist():
            deviation += _trust(len(chosen)) * (float(np.std(pairs)) - deviation)
        strangers = vectors[chosen]
        # Among many thousands of faces, a limit below the card's would join strangers by chance.
        typical = min(lookalike, float(_nearest_cosines(strangers, strangers).mean()))
        return cls(strangers, lookalike, typical, deviation)

    def __call__(self, vectors: Floats) -> Scaled:
        vectors = vectors.astype(np.float32)
        above_typical = _nearest_cosines(vectors, self.strangers) - self.typical
        lookalikes = self.lookalike + _trust(max(len(self.strangers) - 1, 0)) * above_typical
        vectors /= np.float32(np.sqrt(self.deviation))
        return Scaled(vectors, lookalikes / np.float32(2 * self.deviation))


def _nearest_cosines(vectors: Floats, strangers: Floats) -> Floats:
    """The mean cosine of each to its lookalikes, or 0. The very nearest is the same person."""
    found = np.zeros(len(vectors), np.float32)
    if len(strangers) > 1:
        nearest = int(np.ceil(NEAREST_SHARE * (len(strangers) - 1)))
        for start in range(0, len(vectors), _FACES_AT_ONCE):
            block = slice(start, start + _FACES_AT_ONCE)
            cosines = np.sort(vectors[block] @ strangers.T, axis=1)
            found[block] = cosines[:, -1 - nearest : -1].mean(axis=1)
    return found


def _trust(count: int) -> float:
    return count / (count + _PRIOR_WEIGHT)
