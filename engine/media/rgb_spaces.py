"""RGB colour spaces that a file names by their chromaticities, with no profile."""

from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats

Chromaticity = tuple[float, float]  # CIE x and y
D65 = (0.3127, 0.3290)
SRGB_PRIMARIES = ((0.64, 0.33), (0.30, 0.60), (0.15, 0.06))
# By the numbers of ITU-T H.273, which HEIF, AVIF, JPEG XL and videos use.
CODED_PRIMARIES = {
    9: ((0.708, 0.292), (0.170, 0.797), (0.131, 0.046)),  # BT.2020
    12: ((0.680, 0.320), (0.265, 0.690), (0.150, 0.060)),  # Display P3
}
LINEAR, SRGB_CURVE, PQ, HLG = 8, 13, 16, 18  # transfer curves
_BRADFORD = np.array(
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)


class RgbSpace(NamedTuple):
    primaries: tuple[Chromaticity, ...] = SRGB_PRIMARIES
    white: Chromaticity = D65
    transfer: int | None = SRGB_CURVE
    gamma: float | None = None  # of a plain power curve, in place of `transfer`

    @classmethod
    def coded(cls, primaries: int | None, transfer: int | None) -> "RgbSpace":
        """A video's curve is shown as sRGB's, as players do."""
        curve = transfer if transfer in (LINEAR, PQ, HLG) else SRGB_CURVE
        return cls(CODED_PRIMARIES.get(primaries or 0, SRGB_PRIMARIES), D65, curve)

    def to_srgb(self) -> Floats:
        """The matrix for linear light. Its white becomes sRGB's, by Bradford's adaptation."""
        gains = (_BRADFORD @ _xyz(D65)) / (_BRADFORD @ _xyz(self.white))
        adapt = np.linalg.solve(_BRADFORD, gains[:, None] * _BRADFORD)
        matrix = np.linalg.solve(RgbSpace()._to_xyz(), adapt @ self._to_xyz())
        single: Floats = matrix.astype(np.float32)
        return single

    def _to_xyz(self) -> Floats:
        columns = np.column_stack([_xyz(primary) for primary in self.primaries])
        matrix: Floats = columns * np.linalg.solve(columns, _xyz(self.white))
        return matrix


ADOBE_RGB = RgbSpace(((0.64, 0.33), (0.21, 0.71), (0.15, 0.06)), gamma=563 / 256)


def _xyz(colour: Chromaticity) -> Floats:
    x, y = colour
    return np.asarray(np.array([x, y, 1 - x - y]) / y)
