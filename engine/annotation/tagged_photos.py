"""The tagged photos that the built-in model learns from, side by side in memory."""

from dataclasses import dataclass

import numpy as np

from engine.annotation.prototypes import PrototypeScorer
from engine.annotation.words import Coded
from engine.common.arrays import Floats, Ints
from engine.numerics.growing import Growing

_RIDGE = 1.0
_MOST_UPDATES = 500  # of the inverse, before it is worked out afresh


@dataclass(frozen=True, eq=False)
class TaggedPhotos:
    """Some rows of a table of photos. New ones come last, so that a click copies little."""

    rows: Ints
    inverse: Floats  # of the ridge fit's normal matrix
    moment: int  # counts the changes
    _columns: Growing  # those of `Coded`, "centred" and "arrivals"
    _leverages: Floats  # NaN until they are asked for
    _updates: int

    @classmethod
    def none(cls) -> "TaggedPhotos":
        nothing = np.empty(0, np.float32)
        return cls(np.empty(0, np.int64), nothing, 0, Growing(), nothing, _MOST_UPDATES)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def photos(self) -> Coded:
        return Coded(*(self._columns[name] for name in Coded.__match_args__))

    @property
    def centred(self) -> Floats:
        return self._columns["centred"]

    @property
    def arrivals(self) -> Ints:
        """The moment at which each came."""
        return self._columns["arrivals"]

    @property
    def newcomers(self) -> Floats:
        """The centred vectors of those that came last."""
        return self.centred[np.flatnonzero(self.arrivals == self.moment)]

    def changed_to(self, rows: Ints, photos: Coded, scorer: PrototypeScorer) -> "TaggedPhotos":
        stays, new = np.isin(self.rows, rows), rows[~np.isin(rows, self.rows)]
        if stays.all() and not len(new):
            return self
        came, moment = scorer.centred(photos.vectors[new]), self.moment + 1
        went = scorer.centred(photos.vectors[self.rows[~stays]])
        columns = (self._columns if stays.all() else self._columns.only(stays)).extended(
            vars(photos[new]) | {"centred": came, "arrivals": np.full(len(new), moment)}
        )
        leverages = np.append(self._leverages[stays], np.full(len(new), np.nan, np.float32))
        centred, updates = columns["centred"], self._updates + len(came) + len(went)
        if updates >= _MOST_UPDATES:
            normal = centred.T @ centred + _RIDGE * np.eye(centred.shape[1])
            inverse, leverages[:], updates = np.linalg.inv(normal).astype(np.float32), np.nan, 0
        else:  # Woodbury's identity
            changed, signs = np.vstack([came, went]), [1] * len(came) + [-1] * len(went)
            pulls = changed @ self.inverse
            core = np.linalg.inv(np.diag(signs) + pulls @ changed.T).astype(np.float32)
            inverse, along = self.inverse - pulls.T @ core @ pulls, centred @ pulls.T
            leverages -= np.sum(along @ core * along, axis=1)
        order = np.concatenate([self.rows[stays], new])
        return TaggedPhotos(order, inverse, moment, columns, leverages, updates)

    def leverages(self, indices: Ints) -> Floats:
        """How much each of these photos pulls a ridge fit towards its own target."""
        unknown = indices[np.isnan(self._leverages[indices])]
        centred = self.centred[unknown]
        self._leverages[unknown] = np.sum(centred @ self.inverse * centred, axis=1)
        return self._leverages[indices]
