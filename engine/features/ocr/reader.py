"""Read a whole picture. The limits were chosen with benchmarks/ocr.py."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from engine.common.arrays import Floats
from engine.features.network import Network
from engine.features.ocr.detector import Detector, boxes_in
from engine.features.ocr.recogniser import Recogniser, Spelling, sides
from engine.records.picture_text import Line, Word
from engine.text.tokens import is_unspaced

GLANCE_SIDE, READING_SIDE = 360, 1500  # the shorter side of the picture for each
_GLANCE_PIXELS, _READING_PIXELS = 200_000, 1_600_000
# Where there is no text, the detector often marks one great blob. These are its share of the
# shorter side, and the length over thickness of what is a line however large.
_BLOB_FROM, _LINE_FROM = 0.35, 3
_MOST_ENLARGED = 4  # times the area
# Fences and windows read as a letter or two, so short lines must be surer, and cannot stand alone.
_SURE, _SURE_IF_SHORT, _LETTERS_OF_A_WORD = 0.75, 0.9, 3
_DIGITS = 4  # of a corner


class Reader:
    """Several threads may use it at once."""

    def __init__(self, detector: Path, recogniser: Path, characters: Sequence[str]) -> None:
        self._detector = Detector(Network(detector))
        self._recogniser = Recogniser(Network(recogniser), characters)

    def check(self) -> None:
        """Raises what the networks raise if they do not fit their parts."""
        blank = Image.new("RGB", (64, 64))
        self.has_text(blank)
        self._recogniser(blank, np.array([(0, 0), (64, 0), (64, 32), (0, 32)], float))

    def has_text(self, picture: Image.Image) -> bool:
        """A quick look, which errs towards yes."""
        chances = self._detector.chances(picture, _GLANCE_PIXELS)
        sizes = (sorted(sides(box)) for box in boxes_in(chances))
        return any(
            thickness < _BLOB_FROM * min(chances.shape) or length > _LINE_FROM * thickness
            for thickness, length in sizes
        )

    def read(self, picture: Image.Image) -> list[Line]:
        """From the top down, and from left to right."""
        pixels = min(_MOST_ENLARGED * picture.width * picture.height, _READING_PIXELS)
        boxes = _in_reading_order(self._detector.lines(picture, pixels))
        lines = list(filter(_is_sure, (self._recogniser(picture, box) for box in boxes)))
        if not any(_is_long(line) for line in lines):
            return []
        size = np.array(picture.size)
        return [
            [Word(text, (corners / size).round(_DIGITS).tolist()) for text, corners in line.words]
            for line in lines
        ]


def _is_long(line: Spelling) -> bool:
    """A Chinese character says as much as two letters, and a pattern repeats one."""
    letters = sum(1 + is_unspaced(one) for one in set(line.text) if one.isalnum())
    return letters >= _LETTERS_OF_A_WORD


def _is_sure(line: Spelling) -> bool:
    """A single character is more often an icon."""
    needed = _SURE if _is_long(line) else _SURE_IF_SHORT
    return line.confidence >= needed and sum(map(str.isalnum, line.text)) > 1


def _in_reading_order(boxes: list[Floats]) -> list[Floats]:
    """Boxes whose middles are within half a line's height of each other share a row."""
    rows = list[list[Floats]]()
    for box in sorted(boxes, key=lambda one: one[:, 1].mean()):
        _, height = sides(box)
        if not rows or box[:, 1].mean() - rows[-1][0][:, 1].mean() > height / 2:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row, key=lambda one: one[0, 0])]
