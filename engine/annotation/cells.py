"""Which of very many tagged photos could be in a photo's code.

Some tagged photos serve as pivots. A tagged photo belongs to the cells of its few nearest pivots,
and a photo is coded over the cell of its one nearest. So a code costs the same however many
photos are tagged.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.annotation.sampling import spread_evenly
from engine.annotation.scenes import Scenes
from engine.common.arrays import Floats, Ints, locate

_ONE_CELL_UP_TO = 2048  # tagged photos
_PHOTOS_A_PIVOT = 192
_CELLS_A_PHOTO = 4
_BLOCK = 4096


@dataclass(frozen=True, eq=False)
class Cells:
    rows: Ints  # of the tagged photos, ascending
    _pivots: Floats  # (cells, dimensions); none while there is one cell
    _memberships: Ints  # (tagged photos, _CELLS_A_PHOTO)

    @classmethod
    def none(cls) -> "Cells":
        return cls._of_one(np.empty(0, np.int64))

    @classmethod
    def _of_one(cls, rows: Ints) -> "Cells":
        return cls(rows, np.empty((0, 0), np.float32), np.zeros((len(rows), 1), np.int32))

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"tagged": self.rows, "pivots": self._pivots, "memberships": self._memberships}

    @classmethod
    def restored(cls, arrays: Mapping[str, NDArray[Any]]) -> "Cells":
        return cls(arrays["tagged"], arrays["pivots"], arrays["memberships"])

    def changed_to(self, scenes: Scenes, rows: Ints) -> "Cells":
        if len(rows) <= _ONE_CELL_UP_TO:
            return self._of_one(rows)
        pivots, before = self._pivots, locate(self.rows, rows)
        if len(rows) > 2 * _PHOTOS_A_PIVOT * len(pivots):
            pivots = scenes.centred(rows[spread_evenly(len(rows), len(rows) // _PHOTOS_A_PIVOT)])
            before[:] = -1
        memberships = np.empty((len(rows), _CELLS_A_PHOTO), np.int32)
        memberships[before >= 0] = self._memberships[before[before >= 0]]
        for some in _blocks(np.flatnonzero(before < 0)):
            cosines = scenes.centred(rows[some]) @ pivots.T
            memberships[some] = np.argpartition(cosines, -_CELLS_A_PHOTO)[:, -_CELLS_A_PHOTO:]
        return Cells(rows, pivots, memberships)

    def groups(self, centred: Floats) -> Iterator[tuple[Ints, Ints]]:
        """The indices of some of these photos, and the tagged rows to code them over."""
        cells = self._cell_of(centred)
        for cell in np.unique(cells):
            members = self.rows[np.flatnonzero(self._memberships == cell) // self._width]
            if len(members):
                yield np.flatnonzero(cells == cell), members

    def in_order(self, scenes: Scenes, rows: Ints) -> Ints:
        """Those of one cell together, since reading a cell costs more than a code."""
        if not len(self._pivots) or not len(rows):
            return rows
        # The nearest pivot does not depend on a vector's length, so it is only centred.
        offsets = self._pivots @ scenes.model.photo_mean
        products = (scenes.vectors.times(self._pivots.T, some) for some in _blocks(rows))
        cells = np.concatenate([np.argmax(block - offsets, axis=1) for block in products])
        return rows[np.argsort(cells, kind="stable")]

    @property
    def _width(self) -> int:
        return int(self._memberships.shape[1])

    def _cell_of(self, centred: Floats) -> Ints:
        if not len(self._pivots):
            return np.zeros(len(centred), np.int64)
        return np.asarray(np.argmax(centred @ self._pivots.T, axis=1))


def _blocks(values: Ints) -> list[Ints]:
    return np.split(values, range(_BLOCK, len(values), _BLOCK))
