"""Whether one picture is a version of another: saved again, resized, toned, turned or cropped."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from engine.common.arrays import Floats, unit
from engine.media.opening import turned
from engine.records.orientation import Box, between, is_sideways, reoriented_box

SIDE = 160  # decoding to this shorter side is enough
_GRID = 24
_TURNS = range(1, 9)
_WHOLE: Box = (0, 0, 1, 1)
_CROP_SCALES = 0.95 ** np.arange(18)  # of the largest crop of that shape, down to 0.42
_REFINING_STEPS = (0.02, 0.01, 0.005)  # shares of the crop's side
# Cosines. benchmarks/versions.py shows the gap between versions and other photos.
_NEEDED, _WORTH_REFINING, _UNCROPPED = 0.75, 0.5, 0.95
_MORE_FOR_CROPS = 0.15  # times the share that was cut off: a small part fits by chance more often
_TILTS = (4, -4, 8, -8)  # degrees; each also finds what is straightened by 2 more or less
_FLAT, _SAME_COLOUR = 1.0, 4.0  # in levels of 255
_VISIBLE_SHARE = 0.5  # of a box that a crop has cut


@dataclass(frozen=True)
class Framing:
    """Where a new version's pixels lie in the old picture."""

    turn: int = 1  # the orientation that makes the new pixels stand as the old ones did
    part: Box = _WHOLE  # that the new picture shows; larger than the old one if a crop was undone
    is_tilted: bool = False  # then `part` is too rough for a face

    @property
    def is_unchanged(self) -> bool:
        return self == Framing()

    def moved(self, box: Box) -> Box | None:
        """Where a box in the old picture is in the new one. None if it was cropped away."""
        if self.is_tilted:
            return None
        corner, size = np.array(self.part[:2]), np.array(self.part[2:])
        corners = (np.array([box[:2], np.add(box[:2], box[2:])]) - corner) / size
        (left, top), (right, bottom) = inside = corners.clip(0, 1).tolist()
        if np.diff(inside, axis=0).prod() < _VISIBLE_SHARE * np.diff(corners, axis=0).prod():
            return None
        return reoriented_box((left, top, right - left, bottom - top), self.turn, 1)

    def reversed(self) -> "Framing":
        """Where the old picture lies in the new one."""
        left, top, width, height = self.part
        whole = (-left / width, -top / height, 1 / width, 1 / height)
        return Framing(between(self.turn, 1), reoriented_box(whole, self.turn, 1))


class _Match(NamedTuple):
    cosine: float
    turn: int
    part: Box

    @property
    def is_good(self) -> bool:
        return self.cosine >= _NEEDED + _MORE_FOR_CROPS * (1 - self.part[2] * self.part[3])


def framing(new: Image.Image, old: Image.Image, *, may_be_tilted: bool = True) -> Framing | None:
    """None if the two are different pictures. Trying tilts takes three times as long."""
    colours = [np.asarray(one.convert("RGB").resize((_GRID, _GRID))) for one in (new, old)]
    if max(grid.std(axis=(0, 1)).max() for grid in colours) < _FLAT:  # there are no edges
        is_same = np.abs(colours[0].astype(float) - colours[1]).mean() < _SAME_COLOUR
        return Framing() if is_same else None
    new, old = new.convert("L"), old.convert("L")
    cropped = _best_match(new, old)
    uncropped = _best_match(old, new) if cropped.cosine < _UNCROPPED else cropped
    best = max(cropped, uncropped, key=lambda match: match.cosine)
    if not best.is_good:
        tilts = _TILTS if may_be_tilted else ()
        tilted = (_best_match(new, old.rotate(one, Image.Resampling.BILINEAR)) for one in tilts)
        return next((Framing(one.turn, one.part, True) for one in tilted if one.is_good), None)
    found = Framing(best.turn, best.part)
    return found if best is cropped else found.reversed()


def _best_match(crop: Image.Image, whole: Image.Image) -> _Match:
    """By the cosine between the edges of `crop`, turned any way, and of a part of `whole`."""
    small = crop.resize((_GRID, _GRID), Image.Resampling.BILINEAR)
    edges = {turn: _edges(np.asarray(turned(small, turn), np.float32)) for turn in _TURNS}
    all_of_it = _edges(_grid(whole, _WHOLE))
    matches = [_Match(float(edges[turn] @ all_of_it), turn, _WHOLE) for turn in _TURNS]
    best = max(matches, key=lambda match: match.cosine)
    if best.cosine < _UNCROPPED:
        best = max([best, *_slide(edges, crop.width / crop.height, whole)], key=lambda m: m.cosine)
    if _WORTH_REFINING <= best.cosine < _UNCROPPED or best.part != _WHOLE:
        best = _refined(best, edges[best.turn], whole)
    return best


def _slide(edges: dict[int, Floats], shape: float, whole: Image.Image) -> Iterator[_Match]:
    """The best place for a crop of each size that has this ratio of width to height."""
    for sideways, scale in product((False, True), _CROP_SCALES):
        turns = [turn for turn in _TURNS if is_sideways(turn) == sideways]
        ratio = (1 / shape if sideways else shape) * whole.height / whole.width
        columns, rows = (round(_GRID / scale * max(1, share)) for share in (1 / ratio, ratio))
        if max(columns, rows) > max(whole.size) // 2:  # there are too few pixels to tell
            continue
        grid = np.asarray(whole.resize((columns, rows), Image.Resampling.BILINEAR), np.float32)
        windows = _windows(grid)  # (tops, lefts, values)
        cosines = windows @ np.stack([edges[turn] for turn in turns], axis=1)
        top, left, turn = map(int, np.unravel_index(cosines.argmax(), cosines.shape))
        part = (left / columns, top / rows, _GRID / columns, _GRID / rows)
        yield _Match(float(cosines.max()), turns[turn], part)


def _refined(best: _Match, edges: Floats, whole: Image.Image) -> _Match:
    """Moves one side of the crop at a time for as long as that helps."""
    moves = [(1, 0, -1, 0), (0, 1, 0, -1), (0, 0, 1, 0), (0, 0, 0, 1)]
    for step in _REFINING_STEPS:
        before = None
        while best != before:
            before = best
            for move, sign in product(moves, (1, -1)):
                shift = np.multiply(move, best.part[2:] * 2) * step * sign
                left, top, width, height = np.add(best.part, shift).tolist()
                if min(left, top, 1 - left - width, 1 - top - height) >= 0:
                    part = (left, top, width, height)
                    cosine = float(edges @ _edges(_grid(whole, part)))
                    best = _Match(cosine, best.turn, part) if cosine > best.cosine else best
    return best


def _grid(grey: Image.Image, part: Box) -> Floats:
    (left, top, width, height), (columns, rows) = part, grey.size
    right, bottom = min(1, left + width), min(1, top + height)
    box = (left * columns, top * rows, right * columns, bottom * rows)
    return np.asarray(grey.resize((_GRID, _GRID), Image.Resampling.BILINEAR, box), np.float32)


def _edges(grid: Floats) -> Floats:
    edges: Floats = _windows(grid)[0, 0]
    return edges


def _windows(grid: Floats) -> Floats:
    """The edges in each square of `_GRID` cells. The root keeps a horizon from deciding alone."""
    halves = []
    for axis, shape in enumerate(((_GRID - 1, _GRID), (_GRID, _GRID - 1))):
        steps = np.diff(grid, axis=axis)
        squares = sliding_window_view(np.sign(steps) * np.sqrt(np.abs(steps)), shape)
        values = squares.reshape(*squares.shape[:2], -1)
        halves.append(values - values.mean(axis=-1, keepdims=True))
    return unit(np.concatenate(halves, axis=-1))
