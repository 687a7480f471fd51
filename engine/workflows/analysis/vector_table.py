"""One space's stored vectors in memory, as a table that only grows."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from engine.catalog.cache import Cache, StoredVector
from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats, Ints, grown, locate

Columns: TypeAlias = Callable[[list[StoredVector]], list[Floats]]


class VectorTable:
    """Copies of a photo share a row. `columns` turns a page of vectors into the arrays to keep."""

    def __init__(self, cache: Cache, space: str, code_stamp: str, columns: Columns) -> None:
        self._cache, self._space, self._code_stamp = cache, space, code_stamp
        self._to_columns = columns
        self._last_id = 0
        self._buffers: list[Floats] = []
        self.identities: Ints = np.empty(0, np.int64)
        self._placed: tuple[PhotoIndex, Ints] | None = None

    def __len__(self) -> int:
        return len(self.identities)

    @property
    def columns(self) -> list[Floats]:
        return [buffer[: len(self)] for buffer in self._buffers]

    def refresh(self) -> None:
        for last_id, page in self._cache.vectors(self._space, self._code_stamp, self._last_id):
            columns, start, end = self._to_columns(page), len(self), len(self) + len(page)
            if not self._buffers or end > len(self._buffers[0]):
                capacity = 2 * self._cache.count_vectors(self._space) + 4096
                self._buffers = grown(self._buffers, columns, start, capacity)
            for buffer, column in zip(self._buffers, columns, strict=True):
                buffer[start:end] = column
            self.identities = np.concatenate(
                [self.identities, [stored.identity for stored in page]]
            )
            self._last_id, self._placed = last_id, None

    def rows(self, photo_index: PhotoIndex) -> Ints:
        """For each photo of the photo index its row, or -1 if it has not been analysed."""
        if self._placed is None or self._placed[0] is not photo_index:
            # Of a photo that was analysed again, the later row comes first.
            order = len(self) - 1 - np.argsort(self.identities[::-1], kind="stable")
            found = locate(self.identities[order], photo_index.identities)
            self._placed = (photo_index, np.append(order, -1)[found])
        return self._placed[1]
