"""Each photo's sparse code over the tagged photos nearest to it, kept up as tags come and go."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.annotation.likeness import LikenessScorer
from engine.annotation.words import ramp
from engine.numerics.lasso import nonnegative_code
from engine.plain.arrays import Floats, Ints, positions

SHORTLIST = 64
PENALTY = 0.03
_BLOCK = 256


@dataclass(frozen=True)
class Codes:
    teachers: Ints  # those in use
    own: Ints  # for each photo, which teacher it is itself, or -1
    weights: csr_array  # (photos, teachers in use)
    copies: csr_array  # the part of the weights that lies on near-copies of the photo


class Neighbours:
    """Photos are rows of one growing table of vectors; the teachers are some of those rows."""

    def __init__(self, scorer: LikenessScorer) -> None:
        self._scorer = scorer
        self.teachers: Ints = np.empty(0, np.int64)  # ascending
        self._rows: Any = np.empty((0, SHORTLIST), np.int32)
        self._weights: Any = np.empty((0, SHORTLIST), np.float16)
        self._similarities: Any = np.empty((0, SHORTLIST), np.float16)
        self._entry: Any = np.empty(0, np.float32)  # the similarity needed to enter a shortlist
        self.stale = np.empty(0, bool)

    def teach(self, vectors: Floats, teachers: Ints) -> None:
        """Take in new photos and a new set of teachers, and mark the codes that this outdates."""
        if extra := len(vectors) - len(self.stale):
            self._rows, self._weights, self._similarities, self._entry = (
                np.concatenate([array, np.zeros((extra, *array.shape[1:]), array.dtype)])
                for array in (self._rows, self._weights, self._similarities, self._entry)
            )
            self.stale = np.concatenate([self.stale, np.ones(extra, bool)])
        added, removed = (
            np.setdiff1d(teachers, self.teachers),
            np.setdiff1d(self.teachers, teachers),
        )
        if len(added) > _BLOCK or not len(self.teachers):
            self.stale[:] = True
        elif len(added):
            nearest = self._scorer.along(vectors, self._scorer.centred(vectors[added])).max(axis=1)
            self.stale |= nearest > self._entry
        if len(removed):
            self.stale |= np.isin(self._rows, removed, kind="table").any(axis=1)
        self.teachers = teachers

    def recode(self, vectors: Floats, centred_teachers: Floats, rows: Ints) -> None:
        """Bring these rows' codes up to date. A photo is never its own teacher."""
        rows = rows[self.stale[rows]]
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            similarities = self._scorer.centred(vectors[block]) @ centred_teachers.T
            for row, own, alike in zip(
                block, positions(self.teachers, block), similarities, strict=True
            ):
                if own >= 0:
                    alike[own] = -1
                self._code_row(row, alike, centred_teachers)
        self.stale[rows] = False

    def _code_row(self, row: int, alike: Floats, centred_teachers: Floats) -> None:
        near = np.argpartition(-alike, min(SHORTLIST, len(alike)) - 1)[:SHORTLIST]
        near = near[alike[near] > PENALTY]
        atoms, size = centred_teachers[near], len(near)
        self._rows[row], self._weights[row] = -1, 0
        self._rows[row, :size] = self.teachers[near]
        self._similarities[row, :size] = alike[near]
        self._weights[row, :size] = nonnegative_code(atoms @ atoms.T, alike[near], PENALTY)
        self._entry[row] = alike[near].min() if size == SHORTLIST else PENALTY

    def codes(self, rows: Ints | slice) -> Codes:
        """As they stand: a stale code lacks the newest teachers."""
        weights = self._weights[rows]
        photo, slot = np.nonzero(weights.view(np.uint16))
        place = np.full(len(self.stale), -1)
        place[self.teachers] = np.arange(len(self.teachers))
        teacher = place[self._rows[rows][photo, slot]]
        photo, slot, teacher = (array[teacher >= 0] for array in (photo, slot, teacher))
        in_use = np.bincount(teacher, minlength=len(self.teachers)) > 0
        column = (np.cumsum(in_use) - 1)[teacher]
        starts = np.searchsorted(photo, np.arange(len(weights) + 1))
        values = weights[photo, slot].astype(np.float32)
        closeness = ramp(self._similarities[rows][photo, slot].astype(np.float32), 0.7, 0.9)
        shape = (len(weights), int(in_use.sum()))
        return Codes(
            np.flatnonzero(in_use),
            place[rows],
            csr_array((values, column, starts), shape),
            csr_array((values * closeness, column, starts), shape),
        )

    _STATE = ("teachers", "_rows", "_weights", "_similarities", "_entry", "stale")

    def arrays(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._STATE}

    def restore(self, arrays: Mapping[str, Any]) -> None:
        vars(self).update({name: arrays[name] for name in self._STATE})
