"""The tagged photos that the built-in model learns from, side by side in memory."""

import numpy as np

from engine.annotation.prototypes import PrototypeScorer
from engine.annotation.words import Coded
from engine.common.arrays import Floats, Ints, grown

_RIDGE = 1.0
_MOST_UPDATES = 500  # of the inverse, before it is worked out afresh


class Teachers:
    """Some rows of a table of photos. They keep their indices, so that a click copies little."""

    def __init__(self, prototype: PrototypeScorer) -> None:
        self._prototype = prototype
        self.rows: Ints = np.empty(0, np.int64)
        self.inverse: Floats = np.empty(0)  # of the ridge fit's normal matrix
        self.moment = 0  # counts the calls of `update`
        self._updates = _MOST_UPDATES
        self._buffers: list[Floats] = []

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def photos(self) -> Coded:
        return Coded(*(buffer[: len(self)] for buffer in self._buffers[:3]))

    @property
    def centred(self) -> Floats:
        return self._buffers[3][: len(self)]

    @property
    def arrivals(self) -> Floats:
        """The moment at which each came."""
        return self._buffers[5][: len(self)]

    @property
    def newcomers(self) -> Floats:
        """The centred vectors of those that came last."""
        return self.centred[np.flatnonzero(self.arrivals == self.moment)]

    def update(self, photos: Coded, rows: Ints) -> tuple[int, int]:
        """Become these rows. Returns how many came, and how many went, which moves others."""
        stays, new = np.isin(self.rows, rows), rows[~np.isin(rows, self.rows)]
        leaving = self._prototype.centred(photos.vectors[self.rows[~stays]])
        self.moment += 1
        kept = np.append(stays, np.ones(len(new), bool))
        holes, source = np.flatnonzero(~kept[: len(rows)]), np.arange(len(rows))
        source[holes] = len(rows) + np.flatnonzero(kept[len(rows) :])
        order = np.concatenate([self.rows, new])[source]
        moved = np.concatenate([holes, np.arange(len(self), len(rows))])
        some = photos[order[moved]]
        arrivals = np.append(self.arrivals if self._buffers else [], [self.moment] * len(new))
        columns = [
            some.vectors,
            some.codes,
            some.levels,
            self._prototype.centred(some.vectors),
            np.full(len(some), np.nan),  # leverages, until they are asked for
            arrivals[source[moved]],
        ]
        if not self._buffers or len(rows) > len(self._buffers[0]):
            self._buffers = grown(self._buffers, columns, len(self), 2 * len(rows) + 256)
        for buffer, column in zip(self._buffers, columns, strict=True):
            buffer[moved] = column
        self.rows = order
        self._update_inverse(self.newcomers, leaving)
        return len(new), len(leaving)

    def _update_inverse(self, came: Floats, went: Floats) -> None:
        leverages, count = self._buffers[4][: len(self)], len(came) + len(went)
        self._updates += count
        if self._updates >= _MOST_UPDATES:
            normal = self.centred.T @ self.centred + _RIDGE * np.eye(self.centred.shape[1])
            self.inverse = np.linalg.inv(normal).astype(np.float32)
            leverages[:], self._updates = np.nan, 0
        elif count:  # Woodbury's identity
            changed, signs = np.vstack([came, went]), [1] * len(came) + [-1] * len(went)
            pulls = changed @ self.inverse
            core = np.linalg.inv(np.diag(signs) + pulls @ changed.T).astype(np.float32)
            self.inverse = self.inverse - pulls.T @ core @ pulls
            along = self.centred @ pulls.T
            leverages -= np.sum(along @ core * along, axis=1)

    def leverages(self, indices: Ints) -> Floats:
        """How much each of these teachers pulls a ridge fit towards its own target."""
        known = self._buffers[4]
        unknown = indices[np.isnan(known[indices])]
        centred = self.centred[unknown]
        known[unknown] = np.sum(centred @ self.inverse * centred, axis=1)
        return known[indices]
