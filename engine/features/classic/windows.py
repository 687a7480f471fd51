"""The SML paper's GMM-DCT representation: a bag of DCT windows, and a small mixture over it."""

from dataclasses import dataclass
from itertools import islice

import numpy as np
from PIL import Image

from engine.common.arrays import Floats
from engine.features.classic import patches
from engine.numerics.mixture import Mixture, em_rounds, starting_mixture

_FLOOR = 1e-4  # about the noise of eight-bit pixels in a JPEG
_COMPONENTS, _ROUNDS = 8, 12


@dataclass(frozen=True)
class Windows:
    dimensions: int
    count: int
    side = patches.SIDE

    def __call__(self, picture: Image.Image) -> Floats:
        """(windows, dimensions): the channels' coefficients interleaved, coarsest first."""
        bag = patches.dct_patches(picture, patches.standard_size(picture), 2, self.count)
        return np.ascontiguousarray(
            bag.transpose(0, 2, 1).reshape(len(bag), -1)[:, : self.dimensions]
        )

    def packed_mixture(self, picture: Image.Image) -> Floats:
        bag = self(picture)
        start = starting_mixture(bag, _COMPONENTS, _FLOOR)
        mixture = next(islice(em_rounds(bag, start, _FLOOR), _ROUNDS - 1, None))
        return self.packed(mixture)

    def packed(self, mixture: Mixture) -> Floats:
        """One vector, in a form that float16 keeps well."""
        return np.hstack(
            [mixture.weights[:, None], mixture.means, np.log(mixture.variances)]
        ).ravel()

    def unpacked(self, vector: Floats) -> Mixture:
        rows = vector.reshape(-1, 1 + 2 * self.dimensions).astype(np.float64)
        means, log_variances = np.hsplit(rows[:, 1:], 2)
        return Mixture(rows[:, 0], means, np.exp(log_variances))
