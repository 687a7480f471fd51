"""The MSC paper's annotator (section 2.3), and its KNN baseline."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.annotation.embedding import embedding
from engine.common.arrays import Bools, Floats, Sparse, unit
from engine.common.late import scipy
from engine.numerics.lasso import Lasso
from engine.numerics.splitting import SignedLasso
from engine.records.recipe import Recipe

_GRAM_UP_TO = 10_000  # atoms: 400 MB


def propagate(codes: Sparse, labels: Bools | Sparse) -> Floats:
    """Equation (16): (photos, words), from (photos, atoms) and (atoms, words)."""
    product = codes @ labels
    return np.asarray(product.toarray() if scipy.sparse.issparse(product) else product)


@dataclass(frozen=True)
class _OverPhotos:
    mean: Floats
    projection: Floats  # (dimensions, embedded dimensions)
    atoms: Floats  # the training photos, embedded
    labels: Bools  # (photos, words)
    rarity: float

    def embedded(self, features: Floats) -> Floats:
        return unit((features - self.mean) @ self.projection)

    def weights(self, features: Floats) -> Sparse:
        """(photos, training photos)."""
        raise NotImplementedError

    def scores(self, features: Floats) -> Floats:
        counts = np.maximum(self.labels.sum(axis=0), 1)
        return np.asarray(propagate(self.weights(features), self.labels) / counts**self.rarity)


@dataclass(frozen=True)
class Msc(_OverPhotos):
    penalty: float
    signed: bool

    @cached_property
    def lasso(self) -> Lasso | SignedLasso:
        """Over the photos and the identity, which takes up noise."""
        if self.signed:
            return SignedLasso(self.atoms, self.penalty)
        atoms = np.vstack([self.atoms, np.eye(self.atoms.shape[1], dtype=np.float32)])
        gram = atoms @ atoms.T if len(atoms) <= _GRAM_UP_TO else None
        return Lasso(atoms, self.penalty, step=48, gram=gram)

    def weights(self, features: Floats) -> Sparse:
        return self.lasso.code(self.embedded(features))[:, : len(self.atoms)]


@dataclass(frozen=True)
class Knn(_OverPhotos):
    neighbours: int

    def weights(self, features: Floats) -> Sparse:
        """Each neighbour has a vote, and the nearer one's breaks a tie."""
        similarities = self.embedded(features) @ self.atoms.T
        nearest = np.argsort(-similarities, axis=1, kind="stable")[:, : self.neighbours]
        votes = 1 + 0.1 * np.take_along_axis(similarities, nearest, axis=1)
        starts = np.arange(len(features) + 1) * nearest.shape[1]
        return scipy.sparse.csr_array((votes.ravel(), nearest.ravel(), starts), similarities.shape)


def fit(recipe: Recipe, features: Floats, labels: Bools) -> Msc | Knn:
    mean = features.mean(axis=0)
    vectors = unit(features - mean)
    if recipe.method == "msc":
        projection = embedding(vectors, labels, recipe.softness)
    else:
        projection = np.eye(features.shape[1], dtype=np.float32)
    shared = (mean, projection, unit(vectors @ projection), labels, recipe.rarity)
    return (
        Knn(*shared, recipe.neighbours)
        if recipe.method == "knn"
        else Msc(*shared, recipe.penalty, recipe.signed)
    )
