"""Each photo's sparse code over the tagged photos nearest to it, kept up as tags come and go."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.annotation.prototypes import PrototypeScorer
from engine.annotation.words import ramp
from engine.common.arrays import Floats, Ints, distinct
from engine.numerics.lasso import nonnegative_code

SHORTLIST = 64
PENALTY = 0.03
_KEPT = 32  # a code has about 16 teachers, and more only where they are copies of each other
_BLOCK = 256
_BY_ROW = ("stale", "coded_at", "_rows", "_weights", "_copies", "_entry")


@dataclass(frozen=True)
class Codes:
    teachers: Ints  # those in use
    own: Ints  # for each photo, which teacher it is itself, or -1
    weights: csr_array  # (photos, teachers in use)
    copies: csr_array  # the part of the weights that lies on near-copies of the photo


class Neighbours:
    """Photos are rows of one growing table of vectors; the teachers are some of those rows."""

    def __init__(self, scorer: PrototypeScorer) -> None:
        self._scorer = scorer
        self.teachers: Ints = np.empty(0, np.int64)
        self.indices: Ints = np.empty(0, np.int64)  # each row's among the teachers, or -1
        self.stale = np.empty(0, bool)
        self.moment, self.coded_at = 0, np.empty(0, np.int64)
        self._rows: Any = np.empty((0, SHORTLIST), np.int32)  # the heaviest first
        self._weights: Any = np.empty((0, _KEPT), np.float32)
        self._copies: Any = np.empty((0, _KEPT), np.float32)
        self._entry: Any = np.empty(0, np.float32)  # the similarity needed to enter a shortlist

    def teach(self, vectors: Floats, teachers: Ints) -> None:
        """Take in new photos and a new set of teachers, and mark the codes that this outdates."""
        known = len(self.stale)
        if len(vectors) > known:
            for name in _BY_ROW:
                array = getattr(self, name)
                extra = np.zeros((len(vectors) - known, *array.shape[1:]), array.dtype)
                setattr(self, name, np.concatenate([array, extra]))
            self.stale[known:], self._rows[known:] = True, -1
        self.indices = np.full(len(vectors), -1)
        self.indices[teachers] = np.arange(len(teachers))
        added = teachers[~np.isin(teachers, self.teachers)]
        if len(added) > _BLOCK or not len(self.teachers):
            self.stale[:] = True
        elif len(added):
            nearest = self._scorer.along(vectors, self._scorer.centred(vectors[added])).max(axis=1)
            self.stale |= nearest > self._entry
        if np.any(self.indices[self.teachers] < 0):
            gone = np.append(self.indices < 0, False)[self._rows]
            self.stale |= gone.any(axis=1)
            self._rows[gone] = -1
            self._weights[gone[:, :_KEPT]] = self._copies[gone[:, :_KEPT]] = 0
        self.teachers = teachers

    def recode(self, vectors: Floats, centred_teachers: Floats, rows: Ints) -> None:
        """Bring these rows' codes up to date. A photo is never its own teacher."""
        rows = rows[self.stale[rows]]
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            similarities = self._scorer.centred(vectors[block]) @ centred_teachers.T
            own = self.indices[block]
            similarities[own >= 0, own[own >= 0]] = -1
            self._code_block(block, similarities, centred_teachers)
        self.moment += 1
        self.stale[rows], self.coded_at[rows] = False, self.moment

    def _code_block(self, block: Ints, similarities: Floats, centred_teachers: Floats) -> None:
        shape, size = (len(block), SHORTLIST), min(SHORTLIST, len(self.teachers))
        rows, weights, alike = np.full(shape, -1), np.zeros(shape), np.zeros(shape)
        for n, to_all in enumerate(similarities):
            near = np.argpartition(to_all, -size)[-size:]
            near = near[to_all[near] > PENALTY]
            atoms, used = centred_teachers[near], slice(len(near))
            rows[n, used], alike[n, used] = self.teachers[near], to_all[near]
            weights[n, used] = nonnegative_code(atoms @ atoms.T, alike[n, used], PENALTY)
        self._entry[block] = np.maximum(alike.min(axis=1), PENALTY)
        order = np.argsort(-weights, axis=1)
        rows, weights, alike = (np.take_along_axis(a, order, 1) for a in (rows, weights, alike))
        kept = weights[:, :_KEPT]
        kept = kept * (weights.sum(axis=1) / np.maximum(kept.sum(axis=1), 1e-9))[:, None]
        self._rows[block], self._weights[block] = rows, kept
        self._copies[block] = kept * ramp(alike[:, :_KEPT], 0.7, 0.9)

    def codes(self, rows: Ints | slice) -> Codes:
        """As they stand: a stale code lacks the newest teachers. Some entries are zeros."""
        used = self._rows[rows, :_KEPT].ravel()
        if len(used) > _KEPT * len(self.teachers):
            in_use: Ints = np.arange(len(self.teachers))
        else:
            in_use = distinct(np.append(self.indices[used[used >= 0]], 0))
        column_of = np.zeros(len(self.indices), np.int32)
        column_of[self.teachers[in_use]] = np.arange(len(in_use))
        layout = (column_of.take(used), np.arange(0, len(used) + 1, _KEPT, dtype=np.int32))
        weights, copies = (
            csr_array((values[rows].ravel(), *layout), (len(used) // _KEPT, len(in_use)))
            for values in (self._weights, self._copies)
        )
        return Codes(in_use, self.indices[rows], weights, copies)

    def arrays(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("teachers", *_BY_ROW)}

    def restore(self, arrays: Mapping[str, Any]) -> None:
        """Call `teach` next."""
        vars(self).update({name: arrays[name] for name in self.arrays()})
        self.coded_at[:] = 0
