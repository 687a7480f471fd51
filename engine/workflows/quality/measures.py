"""What the pixels alone tell of a picture. The limits were chosen with benchmarks/quality.py."""

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, Ints

_TILE = 16  # pixels
_REACH = 2  # steps to each side, over which an edge's contrast is taken
# Down and across, with a weight that makes up for the longer step of the diagonals.
_DIRECTIONS = (((0, 1), 1.0), ((1, 0), 1.0), ((1, 1), 0.75), ((1, -1), 0.75))
_NOISE = 6  # grey levels; a fainter edge counts for little
_FAINT = 24  # grey levels; a tile without such an edge says nothing of the subject's focus
_BLANK = 4  # the standard deviation of a picture with nothing in it to judge
_SHARPEST_TILES, _FEWEST_OF_A_SUBJECT = 4, 12
_SUBJECT_FROM = 0.6  # of the way from the background's heat to the hottest tile's
_BACKGROUND = 0.2  # the quantile of the heat that is taken to lack the subject
_BLURRY_EDGES, _BLURRY_SUBJECT = 0.7, 0.2
_TONES = 4  # terms of the polynomial that gives a toned print's colour from its brightness
_COLOURFUL = 0.99  # the quantile of the pixels whose colour counts, so that one red coat does
_AN_EDGE = 8  # grey levels between neighbours


def sharpness(picture: Image.Image, subject: Floats | None = None) -> float:
    """Below 1 it is blurry, and about 2 is crisp. NaN if there is nothing to judge.

    An edge is as sharp as its bend (the second difference) is large beside its contrast. Something
    must be sharp in every direction, since a shaken camera leaves edges along its path; that need
    not be much, so a soft background does no harm. `subject` is a square heat map of a person or
    an animal. If that is far softer than the rest, the focus missed.
    """
    grey = np.asarray(picture.convert("L"), np.int16)
    if min(grey.shape) < _SHARPEST_TILES * _TILE or grey.std() < _BLANK:
        return float("nan")
    edges, contrasts = _edges(grey)
    sharpest = np.sort(edges.reshape(len(edges), -1))[:, -_SHARPEST_TILES:]
    found = float(sharpest.mean(axis=1).min()) / _BLURRY_EDGES
    if subject is not None:
        heat = np.asarray(
            Image.fromarray(subject).resize(edges.shape[:0:-1], Image.Resampling.BILINEAR)
        )
        floor = np.quantile(heat, _BACKGROUND)
        is_on_it = heat > floor + _SUBJECT_FROM * (heat.max() - floor)
        on_it = edges.mean(axis=0)[is_on_it & (contrasts.max(axis=0) >= _FAINT)]
        if len(on_it) >= _FEWEST_OF_A_SUBJECT:
            found = min(found, float(np.median(on_it)) / _BLURRY_SUBJECT)
    return found


def stray_colour(picture: Image.Image) -> float:
    """How far its colours are from what brightness alone gives. It is near 0 for sepia too."""
    pixels = np.asarray(picture.reduce(4).convert("YCbCr"), np.float32).reshape(-1, 3)
    tones, chroma = np.vander(pixels[:, 0] / 255, _TONES), pixels[:, 1:]
    unexplained = chroma - tones @ np.linalg.lstsq(tones, chroma, rcond=None)[0]
    return float(np.quantile(np.hypot(*unexplained.T), _COLOURFUL))


def ruled_share(picture: Image.Image) -> float:
    """The share of its edges that run exactly along the rows or the columns, as a screen's do."""
    grey = np.asarray(picture.convert("L"), np.int16)
    across, down = np.abs(np.diff(grey, axis=1))[1:], np.abs(np.diff(grey, axis=0))[:, 1:]
    is_edge = np.maximum(across, down) >= _AN_EDGE
    is_ruled = is_edge & (np.minimum(across, down) == 0)
    return int(np.count_nonzero(is_ruled)) / max(int(np.count_nonzero(is_edge)), 1)


def _edges(grey: Ints) -> tuple[Floats, Ints]:
    """Two of (directions, tiles down, tiles across): the sharpest edge, and the most contrast."""
    height, width = (np.array(grey.shape) - 2 * _REACH) // _TILE * _TILE

    def moved(down: int, across: int) -> Ints:
        return grey[_REACH + down :, _REACH + across :][:height, :width]

    def by_tile(values: Ints) -> Ints:
        rows = np.abs(values).reshape(-1, _TILE, width).max(axis=1)
        return np.asarray(rows.reshape(len(rows), -1, _TILE).max(axis=2))

    edges, contrasts = [], []
    for (y, x), weight in _DIRECTIONS:
        contrasts.append(by_tile(moved(_REACH * y, _REACH * x) - moved(-_REACH * y, -_REACH * x)))
        bend = by_tile(moved(y, x) + moved(-y, -x) - 2 * moved(0, 0))
        edges.append(weight * bend / (contrasts[-1] + _NOISE))
    return np.array(edges), np.array(contrasts)
