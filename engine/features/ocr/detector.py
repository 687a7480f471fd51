"""Find the lines of text in a picture, by differentiable binarisation (Liao et al., 2020)."""

import numpy as np
from PIL import Image

from engine.common.arrays import Bools, Floats
from engine.common.late import scipy
from engine.features.network import Network

# These are from the network's own inference.yml. The channels are BGR.
_MEAN, _DEVIATION = np.array([(0.485, 0.456, 0.406), (0.229, 0.224, 0.225)], np.float32)
_INSIDE_FROM, _A_LINE_FROM, _UNCLIP = 0.2, 0.45, 1.4
_STRIDE = 32  # the sides are multiples of it
_THINNEST = 2  # pixels of a line's core
_MOST_LINES = 1000


class Detector:
    def __init__(self, network: Network) -> None:
        self._network = network

    def chances(self, picture: Image.Image, pixels: float) -> Floats:
        """For the picture scaled to about that area: the chance that a pixel is a line's core."""
        scale = (pixels / (picture.width * picture.height)) ** 0.5
        width, height = (max(1, round(side * scale / _STRIDE)) * _STRIDE for side in picture.size)
        scaled = np.asarray(picture.resize((width, height), Image.Resampling.BILINEAR), np.float32)
        values = (scaled[..., ::-1] / 255 - _MEAN) / _DEVIATION
        (chances,) = self._network(values.transpose(2, 0, 1)[None]).values()
        return np.asarray(chances[0, 0])

    def lines(self, picture: Image.Image, pixels: float) -> list[Floats]:
        """The corners of each line in the picture's pixels, (4, 2), clockwise from the top left."""
        chances = self.chances(picture, pixels)
        scale = np.array(picture.size) / chances.shape[::-1]
        return [corners * scale for corners in boxes_in(chances)]


def boxes_in(chances: Floats) -> list[Floats]:
    """The network marks a shrunken core of each line, so its rectangle is grown again."""
    patches, _ = scipy.ndimage.label(chances > _INSIDE_FROM)
    boxes = []
    for number, (rows, columns) in enumerate(scipy.ndimage.find_objects(patches), 1):
        patch = patches[rows, columns] == number
        if chances[rows, columns][patch].mean() < _A_LINE_FROM:
            continue
        axes, low, high = _tightest_rectangle(patch)
        if (size := high - low).min() >= _THINNEST:
            margin = _UNCLIP * size.prod() / (2 * size.sum())  # of its area over its perimeter
            (left, top), (right, bottom) = low - margin, high + margin
            corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
            boxes.append(corners @ axes + (columns.start, rows.start))
    return boxes[:_MOST_LINES]


def _tightest_rectangle(patch: Bools) -> tuple[Floats, Floats, Floats]:
    """Its two axes, of which the first is the nearer to level, and its two limits along each.

    One side of the smallest rectangle around some points lies along an edge of their convex hull.
    """
    rows = np.arange(len(patch))
    ends = (patch.argmax(axis=1), patch.shape[1] - patch[:, ::-1].argmax(axis=1))
    points = np.vstack([np.column_stack([end, rows + down]) for end in ends for down in (0, 1)])
    hull = points[scipy.spatial.ConvexHull(points).vertices]
    across, down = (np.roll(hull, -1, axis=0) - hull).T
    angles = (np.arctan2(down, across) + np.pi / 4) % (np.pi / 2) - np.pi / 4
    cosines, sines = np.cos(angles), np.sin(angles)
    axes = np.array([[cosines, sines], [-sines, cosines]]).transpose(2, 0, 1)
    along = axes @ hull.T
    best = np.ptp(along, axis=2).prod(axis=1).argmin()
    return axes[best], along[best].min(axis=1), along[best].max(axis=1)
