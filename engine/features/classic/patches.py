"""8 x 8 patches of a picture in the YBR colour space, as DCT coefficients."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from engine.common.arrays import Floats
from engine.common.late import scipy

SIDE = 128
_AREA = 128 * 192
_LONGEST_RATIO = 6


@cache
def _basis() -> Floats:
    """(64 pixels, 64 coefficients), in JPEG's zig-zag order."""
    one_way = scipy.fft.dct(np.eye(8), axis=0, norm="ortho")
    order = sorted(np.ndindex(8, 8), key=lambda at: (sum(at), at[0] if sum(at) % 2 else at[1]))
    return np.array([np.outer(one_way[u], one_way[v]).ravel() for u, v in order], np.float32).T


def standard_size(picture: Image.Image) -> tuple[int, int]:
    """The papers' 192 x 128, or as many pixels in the picture's own shape."""
    ratio = float(np.clip(picture.width / picture.height, 1 / _LONGEST_RATIO, _LONGEST_RATIO))
    return round((_AREA * ratio) ** 0.5), round((_AREA / ratio) ** 0.5)


def dct_patches(
    picture: Image.Image, size: tuple[int, int], step: int, most: int | None = None
) -> Floats:
    """(patches, 3 channels, 64 coefficients). With `most`, a random sample that never varies."""
    resized = picture.resize(size, Image.Resampling.BILINEAR).convert("YCbCr")
    planes = np.array(resized.split(), np.float32) / np.float32(255) - np.float32(0.5)
    grid = sliding_window_view(planes, (8, 8), axis=(1, 2))[:, ::step, ::step]
    grid = grid.transpose(1, 2, 0, 3, 4)
    if most:
        chosen = np.random.default_rng(0).permutation(grid.shape[0] * grid.shape[1])[:most]
        grid = grid[np.divmod(chosen, grid.shape[1])]
    return np.asarray(grid.reshape(-1, 64) @ _basis()).reshape(-1, 3, 64)


def pyramid(picture: Image.Image, keep_dc: bool) -> Floats:
    """The MSC paper's bag: three resolutions, every fourth pixel, half of the coefficients."""
    width, height = standard_size(picture)
    levels = [dct_patches(picture, (width // by, height // by), 4) for by in (1, 2, 4)]
    kept = np.concatenate(levels)[:, :, 0 if keep_dc else 1 : 32]
    return kept.reshape(len(kept), -1)
