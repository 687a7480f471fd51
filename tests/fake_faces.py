"""A fast face model, which sees the coloured squares that `make_people_photo` draws."""

import io
import os
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from engine.common.arrays import unit
from engine.features.faces.finder import FoundFace
from engine.features.faces.model import PUBLISHED_CARD, FaceModel

CARD = replace(PUBLISHED_CARD, name="Squares", dimensions=128, fingerprint="fa4e")
WIDTH, HEIGHT, _SIDE, _TOP, _STEP = 160, 96, 24, 16, 32
_LEVELS = 24  # between the colours of two people, which is enough for JPEG
_STORED = {
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
    3: Image.Transpose.ROTATE_180,
}


def box_of(number):
    """Of a photo's face, from 1, in the upright picture."""
    return (8 + _STEP * (number - 1)) / WIDTH, _TOP / HEIGHT, _SIDE / WIDTH, _SIDE / HEIGHT


def make_people_photo(path, *people, orientation=1):
    """Up to four people from left to right, each a number below 100. No two photos are the same."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pixels = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    random = np.random.default_rng(zlib.crc32(os.fsencode(path.name)))
    pixels[HEIGHT // 2 :] = random.integers(0, 60, (HEIGHT // 2, WIDTH, 1))
    for number, person in enumerate(people):
        left, colour = 8 + _STEP * number, (_LEVELS * (person // 10), _LEVELS * (person % 10), 255)
        pixels[_TOP : _TOP + _SIDE, left : left + _SIDE] = colour
    picture, exif = Image.fromarray(pixels), Image.Exif()
    if orientation != 1:
        picture, exif[0x0112] = picture.transpose(_STORED[orientation]), orientation
    picture.save(path, exif=exif, quality=95, subsampling=0)
    return path


def face_vector(person, seed):
    """Two faces of one person have a cosine of about .75, and those of strangers about 0."""
    own, noise = (np.random.default_rng(s).normal(size=128) for s in (person, [person, seed, 1]))
    return unit(unit(own) + 0.58 * unit(noise)).astype(np.float32)


class FakeFinder:
    card = CARD

    def __init__(self):
        self.seen = []

    def __call__(self, frames, decode):
        self.seen.append(frames[0])
        return [face for number, frame in enumerate(frames) for face in self._faces(number, frame)]

    def _faces(self, number, frame):
        pixels = np.asarray(frame)
        squares = ndimage.find_objects(ndimage.label(pixels[..., 2] > 200)[0])
        for down, across in sorted(squares, key=lambda square: square[1].start):
            if min(pixels[down, across].shape[:2]) > _SIDE // 2:
                tens, ones, _ = np.rint(np.median(pixels[down, across], (0, 1)) / _LEVELS)
                box = np.array([across.start, down.start, across.stop, down.stop]) / (
                    frame.size * 2
                )
                box[2:] -= box[:2]
                vector = face_vector(
                    int(10 * tens + ones), zlib.crc32(pixels.tobytes()) + across.start
                )
                crop = io.BytesIO()
                Image.fromarray(pixels[down, across]).save(crop, "JPEG")
                yield FoundFace(number, tuple(box), vector, crop.getvalue())


@pytest.fixture
def fake_faces(monkeypatch):
    """An installed face model. Its `seen` are the pictures that it has looked at."""
    finder = FakeFinder()
    monkeypatch.setattr(FaceModel, "card", property(lambda self: finder.card))
    monkeypatch.setattr(FaceModel, "finder", lambda self: finder)
    return finder
