"""From a picture to its faces. Small ones get a second look, at a larger decode."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from engine.common.arrays import Floats
from engine.features.faces.card import Card
from engine.features.faces.detector import Detections, Detector, strongest
from engine.features.faces.embedder import Embedder
from engine.records.people import Area

SIDE = 480  # the shorter side of the first look
CROP_SIDE, CROP_BYTES = 144, 4096
_CROP_MARGIN = 1.5  # a crop's side over the face's longer one
_LEAST_SCORE = 0.8
_HINT_SCORE = 0.5  # enough for a second look at a face that is too small to be sure of
# The sides of faces, in pixels.
_LEAST_FACE = 16
_HARD_TO_DETECT = 24
_HARD_TO_RECOGNISE = 40
_LARGEST_DETECTED = 300  # in YuNet's training
_MOST_ENLARGED = 4  # times the first look
_CLOSE_UP_SIDE = 160
_MOST_PIXELS = 4_000_000  # in one pass of the detector, which takes about 100 MB a megapixel


@dataclass(frozen=True)
class FoundFace:
    frame: int
    box: Area
    vector: Floats
    crop: bytes  # a JPEG of at most CROP_BYTES


class Finder:
    """May be called from several threads at once."""

    def __init__(self, detector: Path | bytes, embedder: Path, card: Card) -> None:
        self.card = card
        self._detect = Detector(detector)
        self.embed = Embedder(embedder, card)

    def __call__(
        self, frames: Sequence[Image.Image], decode: Callable[[int], Sequence[Image.Image]]
    ) -> list[FoundFace]:
        """The faces of each frame from left to right. `decode` gives them with another side."""
        looks = [self._first_look(frame) for frame in frames]
        side, sides = min(frames[0].size), np.concatenate([look.sides for look in looks])
        larger = frames
        if side >= SIDE and (sides < _HARD_TO_RECOGNISE).any():  # else the file has no more
            larger = decode(side * (_MOST_ENLARGED if sides.min() < _HARD_TO_DETECT else 2))
        faces = []
        for number, (frame, picture, look) in enumerate(zip(frames, larger, looks, strict=False)):
            found = self._second_look(picture, look, picture.width / frame.width)
            found = found[(found.scores >= _LEAST_SCORE) & (found.sides >= _LEAST_FACE)]
            for index in np.argsort(found.boxes[:, 0]):
                box, vector = found.boxes[index], self.embed(picture, found.points[index])
                faces.append(FoundFace(number, _area(picture, box), vector, _crop(picture, box)))
        return faces

    def _first_look(self, picture: Image.Image) -> Detections:
        found = self._look(picture, min(1, SIDE / min(picture.size)))
        if not len(found) or found.sides.max() > _LARGEST_DETECTED:
            close_up = self._look(picture, min(1, _CLOSE_UP_SIDE / min(picture.size)))
            found = strongest(found, close_up[close_up.scores >= _LEAST_SCORE])
        return found[(found.scores >= _LEAST_SCORE) | (found.sides < _HARD_TO_DETECT)]

    def _second_look(self, picture: Image.Image, first: Detections, factor: float) -> Detections:
        """`picture` is `factor` times the one of the first look."""
        found = first.scaled(factor)
        tiny = first.sides < _HARD_TO_DETECT
        if factor <= 1 or not tiny.any():
            return found
        if tiny.sum() > 1:  # a crowd, in which others may be smaller still
            return strongest(found[~tiny], self._look(picture, 1))
        left, top, width, height = found.boxes[tiny][0].round()
        around = picture.crop((left - width, top - height, left + 2 * width, top + 2 * height))
        return strongest(found[~tiny], self._look(around, 1).moved(left - width, top - height))

    def _look(self, picture: Image.Image, factor: float) -> Detections:
        """At a copy that is shrunk by `factor`, or further if it would not fit in memory."""
        factor = min(factor, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
        width, height = (max(1, round(side * factor)) for side in picture.size)
        small = picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=1)
        return self._detect(small, _HINT_SCORE).scaled(picture.width / width)


def _area(picture: Image.Image, box: Floats) -> Area:
    start, end = (np.clip(corner / picture.size, 0, 1) for corner in (box[:2], box[:2] + box[2:]))
    left, top, width, height = np.concatenate([start, end - start]).tolist()
    return left, top, width, height


def _crop(picture: Image.Image, box: Floats) -> bytes:
    side = min(_CROP_MARGIN * box[2:].max(), *picture.size)
    left, top = np.clip(box[:2] + (box[2:] - side) / 2, 0, np.subtract(picture.size, side))
    square = (left, top, min(left + side, picture.width), min(top + side, picture.height))
    crop = picture.resize((CROP_SIDE, CROP_SIDE), Image.Resampling.BICUBIC, square, reducing_gap=2)
    for quality in (80, 65, 50, 30, 10, 1):
        jpeg = io.BytesIO()
        crop.save(jpeg, "JPEG", quality=quality, optimize=True)
        if jpeg.tell() <= CROP_BYTES:
            break
    return jpeg.getvalue()
