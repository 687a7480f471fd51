"""Read one line of text, by connectionist temporal classification (Graves et al., 2006)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.common.arrays import Floats
from engine.features.network import Network

_HEIGHT = 48  # pixels, as the network was trained
_NARROWEST, _WIDEST = 32, 3200
_A_SPACE_FROM = 0.08  # its chance between two letters; the network tends to run words together
_UPRIGHT_FROM = 1.5  # height over width, beyond which a line runs up or down


class Spelling(NamedTuple):
    words: list[tuple[str, Floats]]  # each with its corners, (4, 2), in the picture's pixels
    confidence: float  # the mean chance of its characters

    @property
    def text(self) -> str:
        return " ".join(text for text, _ in self.words)


class Recogniser:
    def __init__(self, network: Network, characters: Sequence[str]) -> None:
        self._network, self._classes = network, ["", *characters, " "]  # the first is the blank

    def __call__(self, picture: Image.Image, corners: Floats) -> Spelling:
        width, height = sides(corners)
        turns = (1, -1) if height >= _UPRIGHT_FROM * width else (0,)
        spellings = (self._read(picture, np.roll(corners, turn, axis=0)) for turn in turns)
        return max(spellings, key=lambda one: one.confidence)

    def _read(self, picture: Image.Image, corners: Floats) -> Spelling:
        values = np.asarray(_straightened(picture, corners), np.float32)[..., ::-1] / 127.5 - 1
        ((chances,),) = self._network(values.transpose(2, 0, 1)[None]).values()
        if chances.shape[1] != len(self._classes):
            raise ValueError("its list of characters does not fit the network")
        classes = chances.argmax(axis=1)
        classes[(classes == 0) & (chances[:, -1] >= _A_SPACE_FROM)] = len(self._classes) - 1
        steps = np.flatnonzero((classes > 0) & (np.diff(classes, prepend=0) != 0))
        characters = [self._classes[number] for number in classes[steps]]
        places = np.repeat((steps + 0.5) / len(classes), [len(one) for one in characters])
        width, height = sides(corners)
        margin, words = 0.35 * height / width, []  # about half a letter
        for word in re.finditer(r"\S+", "".join(characters)):
            start, end = places[word.start()] - margin, places[word.end() - 1] + margin
            words.append((word[0], _stretch(corners, max(start, 0), min(end, 1))))
        letters = steps[classes[steps] < len(self._classes) - 1]
        return Spelling(words, float(chances[letters, classes[letters]].mean()) if words else 0)


def sides(corners: Floats) -> tuple[float, float]:
    """The width and the height of a rectangle."""
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).tolist()
    return width, height


def _straightened(picture: Image.Image, corners: Floats) -> Image.Image:
    """Cut out at its own size first, since a transform does not smooth what it shrinks."""
    width, height = sides(corners)
    size, outline = (round(width) or 1, round(height) or 1), corners[[0, 3, 2, 1]].ravel().tolist()
    line = picture.transform(size, Image.Transform.QUAD, outline, Image.Resampling.BICUBIC)
    wanted = min(max(round(_HEIGHT * width / height), _NARROWEST), _WIDEST)
    return line.resize((wanted, _HEIGHT), Image.Resampling.BILINEAR)


def _stretch(corners: Floats, start: float, end: float) -> Floats:
    """The corners of a part of a line, from and to these shares of its length."""
    shares = np.array([start, end, end, start])[:, None]
    return np.asarray(corners[[0, 0, 3, 3]] + shares * (corners[1] - corners[0]))
