"""The tagged photos that the built-in model learns from, side by side in memory."""

import numpy as np

from engine.annotation.likeness import LikenessScorer
from engine.annotation.words import Coded
from engine.plain.arrays import Floats, Ints, grown

_RIDGE = 1.0


class Teachers:
    """Some rows of a table of photos. They keep their places, so that a click copies little."""

    def __init__(self, likeness: LikenessScorer) -> None:
        self._likeness = likeness
        self.rows: Ints = np.empty(0, np.int64)
        self.inverse: Floats = np.empty(0)  # of the ridge fit's normal matrix
        self._buffers: list[Floats] = []

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def photos(self) -> Coded:
        return Coded(*(buffer[: len(self)] for buffer in self._buffers[:3]))

    @property
    def centred(self) -> Floats:
        return self._buffers[3][: len(self)]

    def update(self, photos: Coded, rows: Ints) -> tuple[int, int]:
        """Become these rows. Returns how many came, and how many went, which moves others."""
        stays, new = np.isin(self.rows, rows), rows[~np.isin(rows, self.rows)]
        order, kept = np.concatenate([self.rows, new]), np.append(stays, np.ones(len(new), bool))
        holes, last = np.flatnonzero(~kept[: len(rows)]), order[len(rows) :][kept[len(rows) :]]
        order[holes] = last
        moved = np.concatenate([holes, np.arange(len(self), len(rows))])
        some = photos[order[moved]]
        leverages = np.full(len(some), np.nan, np.float32)  # until they are asked for
        columns = [
            some.vectors,
            some.codes,
            some.levels,
            self._likeness.centred(some.vectors),
            leverages,
        ]
        if not self._buffers or len(rows) > len(self._buffers[0]):
            self._buffers = grown(self._buffers, columns, len(self), 2 * len(rows) + 256)
        for buffer, column in zip(self._buffers, columns, strict=True):
            buffer[moved] = column
        self.rows = order[: len(rows)]
        return len(new), int(np.sum(~stays))

    def refit(self) -> None:
        """Until the next call, `inverse` is that of the present teachers."""
        normal = self.centred.T @ self.centred + _RIDGE * np.eye(self.centred.shape[1])
        self.inverse = np.linalg.inv(normal).astype(np.float32)
        self._buffers[4][: len(self)] = np.nan

    def leverages(self, places: Ints) -> Floats:
        """How much each of these teachers pulls a ridge fit towards its own target."""
        known = self._buffers[4]
        unknown = places[np.isnan(known[places])]
        centred = self.centred[unknown]
        known[unknown] = np.sum(centred @ self.inverse * centred, axis=1)
        return np.minimum(known[places], 0.9)
