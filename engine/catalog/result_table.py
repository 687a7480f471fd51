"""One analyser's stored results as they were at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.common.arrays import Ints, locate
from engine.common.derived import Derived

Rows: TypeAlias = Mapping[str, NDArray[Any]]  # an array for each column, all equally long


class Column(NamedTuple):
    dtype: str  # such as "<f4"
    shape: tuple[int, ...] = ()  # of one row

    @property
    def row_bytes(self) -> int:
        return np.dtype((self.dtype, self.shape)).itemsize


@dataclass(frozen=True, eq=False)
class ResultTable(Derived):
    """Within a generation rows are only added, so a row's number keeps its meaning.

    The rows of a picture that was analysed again or has left stay, but nothing leads to them.
    """

    generation: str
    columns: Rows  # memory-mapped, and read-only
    identities: Ints  # ascending
    first_rows: Ints  # for each identity
    row_counts: Ints

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def first_row_of(self, identities: Ints) -> Ints:
        """-1 for a picture that has not been analysed."""
        return np.append(self.first_rows, -1)[locate(self.identities, identities)]

    def rows_of(self, identity: int) -> Rows | None:
        (index,) = locate(self.identities, np.array([identity]))
        if index < 0:
            return None
        rows = slice(self.first_rows[index], self.first_rows[index] + self.row_counts[index])
        return {name: column[rows] for name, column in self.columns.items()}

    def rows_in_use(self) -> Ints:
        """The rows of each identity in turn."""
        before = np.cumsum(self.row_counts) - self.row_counts
        offsets = np.repeat(self.first_rows - before, self.row_counts)
        return np.asarray(offsets + np.arange(len(offsets)))
