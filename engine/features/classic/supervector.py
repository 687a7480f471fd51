"""The MSC paper's features: a background mixture, adapted to each photo (section 2.1)."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, unit
from engine.common.progress import Progress, Stage, Task
from engine.features.classic import patches
from engine.numerics.mixture import Mixture, em_rounds, expanded, starting_mixture
from engine.numerics.pca import principal_axes

PATCH_DIMENSIONS, COMPONENTS, DIMENSIONS = 40, 1024, 2000
_RELEVANCE = 4
_ROUNDS = 25
_PATCHES_A_COMPONENT = 100
_FLOOR = 1e-3  # of a dimension's variance


@dataclass(frozen=True)
class Background:
    keep_dc: bool
    patch_mean: Floats
    patch_axes: Floats
    mixture: Mixture
    side = patches.SIDE

    def __call__(self, picture: Image.Image) -> Floats:
        """Equations (2) to (6), less the background's own supervector, which centring removes."""
        bag = (patches.pyramid(picture, self.keep_dc) - self.patch_mean) @ self.patch_axes.T
        mixture = self.mixture
        moments = mixture.moments(expanded(bag))
        counts, sums = moments[:, :1], moments[:, 1 : 1 + bag.shape[1]]
        moved = (sums - counts * mixture.means) / (counts + _RELEVANCE)
        scaled = moved * np.sqrt(mixture.weights[:, None] / 2 / mixture.variances)
        return np.asarray(scaled.ravel(), np.float32)


def fit_background(sample: Floats, keep_dc: bool, threads: int) -> Task[Background]:
    mean = sample.mean(axis=0)
    axes = principal_axes(sample - mean, PATCH_DIMENSIONS)
    reduced = (sample - mean) @ axes.T
    floor = _FLOOR * reduced.var(axis=0) + 1e-8
    components = max(1, min(COMPONENTS, len(sample) // _PATCHES_A_COMPONENT))
    mixture = starting_mixture(reduced, components, floor)
    rounds = islice(em_rounds(reduced, mixture, floor, threads), _ROUNDS)
    for done, improved in enumerate(rounds, 1):
        mixture = improved
        yield Progress(Stage.BACKGROUND, done, _ROUNDS)
    return Background(keep_dc, mean, axes, mixture)


@dataclass(frozen=True)
class Supervectors:
    background: Background
    mean: Floats
    axes: Floats
    side = patches.SIDE

    @classmethod
    def fit(cls, background: Background, supervectors: Floats) -> tuple["Supervectors", Floats]:
        """Also the training photos' vectors. `supervectors` is centred in place: it is large."""
        mean = supervectors.mean(axis=0)
        supervectors -= mean
        axes = principal_axes(supervectors, DIMENSIONS)
        axes[:] = axes.astype(np.float16)  # as a model file keeps them
        return cls(background, mean, axes), unit(supervectors @ axes.T)

    def __call__(self, picture: Image.Image) -> Floats:
        return self.reduced(self.background(picture))

    def reduced(self, supervectors: Floats) -> Floats:
        return unit((supervectors - self.mean) @ self.axes.T)

    def arrays(self) -> dict[str, Any]:
        background, mixture = self.background, self.background.mixture
        return {
            "weights": mixture.weights,
            "means": mixture.means,
            "variances": mixture.variances,
            "patch_mean": background.patch_mean,
            "patch_axes": background.patch_axes,
            "mean": self.mean,
            "axes": self.axes.astype(np.float16),
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Any], keep_dc: bool) -> "Supervectors":
        mixture = Mixture(arrays["weights"], arrays["means"], arrays["variances"])
        background = Background(keep_dc, arrays["patch_mean"], arrays["patch_axes"], mixture)
        return cls(background, arrays["mean"], arrays["axes"].astype(np.float32))
