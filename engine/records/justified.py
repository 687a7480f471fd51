"""Rows of photos that fill a width without cropping, laid out from arrays."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats, Ints

# How far a row's height may stray from the wanted one, to fill the width. A section that is √2
# rows long can be shrunk to one or stretched to two.
_MOST_SCALED = 2**0.5
_MOST_SHRUNK_TO_SHARE = 0.8
_TALLEST = 1.6  # beyond this, a gap looks better


@dataclass(frozen=True)
class Spacing:
    """In pixels."""

    width: int
    row_height: int
    gap: int
    section_gap: int  # between short sections that share a row, on top of the gap
    heading: int  # above a row in which a section starts
    caption: int  # below every row


class Box(NamedTuple):
    tile: int
    left: int
    top: int
    width: int
    height: int


class Rows:
    """A section starts a new row, but short ones that follow each other share one.

    `aspects` has each tile's width over its height. `starts` has the first tile of each section,
    and then the number of tiles.
    """

    def __init__(self, aspects: Floats, starts: Ints, spacing: Spacing) -> None:
        self._aspects, self._spacing = aspects, spacing
        self._starts_section = np.zeros(len(aspects) + 1, bool)
        self._starts_section[starts] = True
        firsts = self._break_rows(starts)
        heads, ends = firsts[:-1], firsts[1:]

        sections = np.cumsum(self._starts_section)
        gaps = (ends - heads - 1) * spacing.gap
        gaps += (sections[ends - 1] - sections[heads]) * spacing.section_gap
        filling = (spacing.width - gaps) / np.diff(_running_sum(aspects)[firsts])
        is_whole = self._starts_section[heads] & self._starts_section[ends]
        is_full = (filling <= spacing.row_height * _MOST_SCALED) | ~is_whole
        tallest = spacing.row_height * _TALLEST
        heights = np.where(is_full, np.minimum(filling, tallest), spacing.row_height).clip(1)
        above = self._starts_section[heads] * spacing.heading
        edges = _running_sum(above + heights.round() + spacing.caption + spacing.gap).astype(int)

        self._firsts: list[int] = firsts.tolist()
        self._edges: list[int] = edges.tolist()
        self._heights, self._tops = heights, edges[:-1] + above
        self.height = self._edges[-1]

    def __len__(self) -> int:
        return len(self._heights)

    def row_of(self, tile: int) -> int:
        return bisect_right(self._firsts, tile) - 1

    def row_at(self, y: int) -> int:
        """The nearest one, counting the heading above it and the caption below."""
        return max(0, min(bisect_right(self._edges, y), len(self)) - 1)

    def span(self, row: int) -> tuple[int, int]:
        """Its top and bottom, with heading and caption."""
        return self._edges[row], self._edges[row + 1]

    def boxes(self, row: int) -> list[Box]:
        first, end, spacing = self._firsts[row], self._firsts[row + 1], self._spacing
        top, height, left, boxes = int(self._tops[row]), float(self._heights[row]), 0.0, []
        for tile, aspect in enumerate(self._aspects[first:end].tolist(), first):
            if tile > first:
                left += spacing.gap + spacing.section_gap * bool(self._starts_section[tile])
            right = left + aspect * height
            boxes.append(Box(tile, round(left), top, round(right) - round(left), round(height)))
            left = right
        return boxes

    def box(self, tile: int) -> Box:
        row = self.row_of(tile)
        return self.boxes(row)[tile - self._firsts[row]]

    def between(self, top: int, bottom: int) -> range:
        """The rows that reach into this band."""
        return range(self.row_at(top), self.row_at(bottom) + 1) if len(self) else range(0)

    def _break_rows(self, starts: Ints) -> Ints:
        """Find where a row would end for every tile at once, then hop from row to row."""
        spacing, count = self._spacing, len(self._aspects)
        widths = self._aspects * spacing.row_height + spacing.gap
        lefts, tiles = _running_sum(widths), np.arange(count)
        # The rest of a section is shared out evenly, so that its last row is as full as any.
        own_end = np.repeat(starts[1:], np.diff(starts))
        rest = lefts[own_end] - lefts[:-1]
        share = rest / np.maximum(1, np.floor(rest / spacing.width + 2 - _MOST_SCALED))
        # A tile joins a row if its middle fits.
        ends = np.searchsorted(lefts[:-1] + widths / 2, lefts[:-1] + share)
        ends = np.maximum(ends, tiles + 1)

        # From a section's start, the last end of a section that a slightly lower row would reach.
        heads = starts[:-1]
        reach = lefts[heads] + spacing.width / _MOST_SHRUNK_TO_SHARE
        last_end = starts[np.searchsorted(lefts[starts], reach, side="right") - 1]
        ends[heads] = np.maximum(ends[heads], last_end)

        following, firsts = ends.tolist(), [0]
        while firsts[-1] < count:
            firsts.append(following[firsts[-1]])
        return np.array(firsts)


def _running_sum(values: Floats) -> Floats:
    """From 0 to the total. In double precision, as a million widths are summed."""
    return np.concatenate([[0], np.cumsum(values, dtype=np.float64)])
