"""An immutable table that is cheap to extend."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.common.arrays import Bools, Ints

_SPARE_ROWS = 256


@dataclass(frozen=True, eq=False)
class Growing:
    """A longer table shares the shorter one's buffers, and writes only beyond its end.

    One thread extends; any may read. Rows that are never written cost no memory.
    """

    _buffers: Mapping[str, NDArray[Any]] = field(default_factory=dict)
    _length: int = 0
    _written: list[int] = field(default_factory=lambda: [0])  # shared, like the buffers

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, name: str) -> NDArray[Any]:
        return self._buffers[name][: self._length]

    def extended(self, rows: Mapping[str, NDArray[Any]]) -> "Growing":
        start, buffers, written = self._length, self._buffers, self._written
        end = start + len(next(iter(rows.values())))
        if written != [start] or end > min(map(len, buffers.values()), default=-1):
            size, written = 2 * end + _SPARE_ROWS, [start]
            buffers = {n: np.empty((size, *new.shape[1:]), new.dtype) for n, new in rows.items()}
            for name in self._buffers:
                buffers[name][:start] = self[name]
        for name, new in rows.items():
            buffers[name][start:end] = new
        written[0] = end
        return Growing(buffers, end, written)

    def only(self, rows: Bools | Ints) -> "Growing":
        return Growing().extended({name: self[name][rows] for name in self._buffers})
