"""Which areas hold a position, such as countries or islands, by their outlines."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.common.arrays import Floats, Ints
from engine.records.places import Position

DEGREE = 5000  # corners are stored in steps of about 20 m
_CELL = DEGREE // 4
_CELLS_KEPT = 1 << 14


class _Edges(NamedTuple):
    starts: Floats  # (2, edges): x and y
    ends: Floats
    sides: Ints  # (edges, 2): the areas that each one bounds, or 0

    def where(self, wanted: NDArray[np.bool_]) -> "_Edges":
        return _Edges(self.starts[:, wanted], self.ends[:, wanted], self.sides[wanted])

    def between(self, axis: int, least: float, most: float) -> "_Edges":
        """Those that reach into a band."""
        starts, ends = self.starts[axis], self.ends[axis]
        return self.where(
            ((starts >= least) | (ends >= least)) & ((starts <= most) | (ends <= most))
        )

    def holders(self, x: float, y: float) -> list[int]:
        """A ray to the east crosses an area's outline an odd number of times if it starts in it."""
        (x0, y0), (x1, y1), sides = self.where((self.starts[1] > y) != (self.ends[1] > y))
        crossed = sides[x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)]
        areas: list[int] = (np.flatnonzero(np.bincount(crossed.ravel())[1:] % 2) + 1).tolist()
        return areas


class Borders:
    """Takes the arrays of benchmarks/gazetteer/borders.py. Areas are numbered from 1."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        packed = np.ascontiguousarray(arrays["steps"].transpose(1, 2, 0)).view("<i4")[..., 0]
        corners = np.cumsum((packed >> 1) ^ -(packed & 1), axis=1).astype(np.float32)
        sides = np.repeat(arrays["sides"], arrays["sizes"], axis=0)
        sides[np.cumsum(arrays["sizes"]) - 1] = 0  # from one line's end to the next one's start
        self._edges = _Edges(corners[:, :-1], corners[:, 1:], sides[:-1])
        self._row = lru_cache(maxsize=None)(self._find_row)
        self._whole_cell = lru_cache(maxsize=_CELLS_KEPT)(self._find_whole_cell)

    def holders(self, position: Position) -> list[int]:
        """In ascending order."""
        # Outlines are cut at the date line and short of the poles.
        x = min(max(position.longitude, -179.999), 179.999) * DEGREE
        y = min(max(position.latitude, -85), 85) * DEGREE
        row = math.floor(y / _CELL)
        whole = self._whole_cell(row, math.floor(x / _CELL))
        return self._row(row).holders(x, y) if whole is None else whole

    def _find_row(self, row: int) -> _Edges:
        edges = self._edges.between(1, row * _CELL, (row + 1) * _CELL)
        return edges.where(edges.sides[:, 0] > 0)

    def _find_whole_cell(self, row: int, column: int) -> list[int] | None:
        """The areas that hold all of a cell, or None if a border may run through it."""
        edges, west = self._row(row), column * _CELL
        if len(edges.between(0, west, west + _CELL).sides):
            return None
        return edges.holders(west + _CELL / 2, (row + 0.5) * _CELL)
