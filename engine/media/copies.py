"""Whether two pictures are one photo that was shrunk, saved again or turned.

A burst's frames and two screenshots of one app agree nearly everywhere, so the test is not how
much two pictures differ on the whole, but how much they differ where they differ most.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.common.arrays import Floats
from engine.common.late import scipy

GRID = 16  # the side of a fingerprint
COMPARED_SIDE = 768  # the shorter side at which one digit of a phone's clock still shows
_TURNS = (None, Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270)
_FREQUENCIES = 4
_ROUNDING = 2  # pixels by which a shrunk copy's side may be off
# In pixels. Blurring takes out JPEG's noise and the differences between ways of shrinking.
_LUMA_BLUR, _CHROMA_BLUR, _NEIGHBOURHOOD = 1.5, 12, 9
# What a copy may differ by, in levels of 255, as chosen with benchmarks/duplicates.
_LUMA_NOISE, _CHROMA_NOISE, _MEAN_NOISE = 9.5, 18, 4
_AT_EDGES, _AT_RESIZED_EDGES = 0.04, 0.135  # and so much more, as a share of the contrast nearby
_LEAST_DETAIL = 1.5  # two shots with the lens cap on are no copies


def fingerprint(picture: Image.Image) -> NDArray[np.uint8]:
    """(GRID, GRID) grey levels."""
    return np.asarray(picture.convert("L").resize((GRID, GRID), Image.Resampling.HAMMING))


def signatures(fingerprints: NDArray[np.uint8]) -> Floats:
    """(pictures, 16) that a turn does not change, and that lie no further apart than `distances`.

    A turn swaps the two axes of the cosine transform, and changes signs.
    """
    steps = np.outer(np.arange(_FREQUENCIES), np.arange(GRID) + 0.5) * np.pi / GRID
    waves = np.cos(steps).astype(np.float32)
    waves /= np.linalg.norm(waves, axis=1, keepdims=True)
    sizes = np.abs(waves @ fingerprints.astype(np.float32) @ waves.T) / GRID
    swapped, is_upper = sizes.transpose(0, 2, 1), np.tri(_FREQUENCIES, dtype=bool).T
    ordered = np.where(is_upper, np.maximum(sizes, swapped), np.minimum(sizes, swapped))
    return np.asarray(ordered.reshape(len(fingerprints), _FREQUENCIES**2))


def distances(one: NDArray[np.uint8], others: NDArray[np.uint8]) -> Floats:
    """(others, 4): the root mean square difference in levels, for each quarter turn of `one`."""
    turned = np.stack([np.rot90(one, turns) for turns in range(len(_TURNS))]).astype(np.float32)
    return np.asarray(np.sqrt(np.mean((others[:, None] - turned) ** 2, axis=(2, 3))))


def difference(one: Image.Image, other: Image.Image, *, resized: bool) -> float:
    """Up to 1 they are copies. `resized` says that their files differ in size."""
    small, large = sorted((one, other), key=lambda picture: picture.width * picture.height)
    turn = _TURNS[int(distances(fingerprint(large), fingerprint(small)[None]).argmin())]
    large = large if turn is None else large.transpose(turn)
    scale = max(small.size) / max(large.size)
    if np.abs(np.multiply(large.size, scale) - small.size).max() > _ROUNDING:
        return np.inf
    large = large.resize(small.size, Image.Resampling.LANCZOS)
    first, second = _planes(small), _planes(large)
    if first[0].std() < _LEAST_DETAIL:
        return np.inf
    filters, change = scipy.ndimage, first - second
    contrast = spread_nearby(filters.gaussian_filter(first[0], _LUMA_BLUR), _NEIGHBOURHOOD)
    allowed = _LUMA_NOISE + (_AT_RESIZED_EDGES if resized else _AT_EDGES) * contrast
    in_luma = filters.gaussian_filter(change[0], _LUMA_BLUR) / allowed
    in_chroma = filters.uniform_filter(change[1:], (1, _CHROMA_BLUR, _CHROMA_BLUR))
    parts = (in_luma, in_chroma / _CHROMA_NOISE, change.mean(axis=(1, 2)) / _MEAN_NOISE)
    return float(max(np.abs(part).max() for part in parts))


def _planes(picture: Image.Image) -> Floats:
    """(3, rows, columns): brightness and two colours."""
    return np.array([np.asarray(one) for one in picture.convert("YCbCr").split()], np.float32)


def spread_nearby(levels: Floats, side: int) -> Floats:
    """The range in a square round each pixel: SciPy's morphological gradient, ten times as fast."""
    highest = lowest = np.pad(levels, side // 2, "symmetric")
    covered = 1
    while covered < side:
        step = min(covered, side - covered)
        for early, late in ((np.s_[:-step], np.s_[step:]), (np.s_[:, :-step], np.s_[:, step:])):
            highest = np.maximum(highest[early], highest[late])
            lowest = np.minimum(lowest[early], lowest[late])
        covered += step
    return highest - lowest
