"""Each photo's sparse code over the tagged photos, kept up as tags come and go.

A tagged photo's pull on a photo is its coefficient in that code, times a power of their cosine.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.annotation.cells import Cells
from engine.annotation.scenes import Scenes
from engine.common.arrays import Bools, Ints
from engine.numerics.growing import Growing
from engine.numerics.lasso import Lasso

PENALTY = 0.1  # the paper's lambda; a lower one gives longer codes and the same results
_KEPT = 12  # a code has more photos only where they are copies of each other
_STEP = 24  # atoms that may join a code in one round
_MOST_SWEPT = 64  # newly tagged photos; more than that outdate nearly every code
_Entries = dict[str, NDArray[Any]]


def _blank(count: int) -> _Entries:
    return {
        "rows": np.full((count, _KEPT), -1, np.int32),  # the heaviest first
        "weights": np.zeros((count, _KEPT), np.float16),
        "pulls": np.zeros((count, _KEPT), np.float16),
    }


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Photos are rows of one growing table of scenes, and the tagged ones are some of those."""

    cells: Cells  # of the tagged photos
    stale: Bools  # for each row
    moment: int
    _swept: Ints  # the tagged photos for which `stale` is right
    _entries: Growing  # a new code is added, so that readers keep the old one
    _entry_of: Ints  # for each row; entry 0 is blank

    @classmethod
    def none(cls) -> "Neighbours":
        no_rows, entries = np.empty(0, np.int32), _dated(Growing(), _blank(1), 0)
        return cls(Cells.none(), np.empty(0, bool), 0, no_rows, entries, no_rows)

    @property
    def tagged(self) -> Ints:
        """Ascending rows."""
        return self.cells.rows

    @cached_property
    def indices(self) -> Ints:
        """Each row's among the tagged photos, or -1. One more -1 ends it, for the row -1."""
        indices = np.full(len(self.stale) + 1, -1, np.int32)
        indices[self.tagged] = np.arange(len(self.tagged))
        return indices

    @cached_property
    def is_swept(self) -> bool:
        return np.array_equal(self._swept, self.tagged)

    def with_tagged(self, scenes: Scenes, tagged: Ints) -> "Neighbours":
        """Quickly take in new photos and the tagged ones."""
        grown = (0, len(scenes) - len(self.stale))
        if not grown[1] and np.array_equal(tagged, self.tagged):
            return self
        stale, entry_of = (
            np.pad(self.stale, grown, constant_values=1),
            np.pad(self._entry_of, grown),
        )
        cells = self.cells.changed_to(scenes, tagged)
        return replace(self, cells=cells, stale=stale, _entry_of=entry_of)

    def swept(self, scenes: Scenes) -> "Neighbours":
        """With the codes marked that the changes among the tagged photos have outdated."""
        if self.is_swept:
            return self
        came, stale = np.setdiff1d(self.tagged, self._swept), self.stale.copy()
        if len(came) > _MOST_SWEPT or not len(self._swept):
            stale[:] = True
            return replace(self, stale=stale, _swept=self.tagged)
        if len(self.tagged) - len(came) < len(self._swept):
            went = np.zeros(len(stale) + 1, bool)
            went[np.setdiff1d(self._swept, self.tagged)] = True
            stale |= went[self._entries["rows"]].any(axis=1)[self._entry_of]
        # A code stays optimal unless a new atom correlates with its residual beyond the penalty.
        for cosines in scenes.cosines(scenes.centred(came)).T if len(came) else ():
            near = np.flatnonzero((cosines > PENALTY) & ~stale)
            entries = self._entry_of[near]
            explained = self._entries["weights"][entries] * cosines[self._entries["rows"][entries]]
            stale[near] = cosines[near] - explained.sum(axis=1) > PENALTY
        return replace(self, stale=stale, _swept=self.tagged)

    def recoded(self, scenes: Scenes, rows: Ints) -> "Neighbours":
        """With these rows' codes up to date."""
        if not self.is_swept:
            return self.swept(scenes).recoded(scenes, rows)
        rows, entries, entry_of = rows[self.stale[rows]], self._entries, self._entry_of.copy()
        if len(entries) > 2 * len(entry_of):  # most are superseded
            entries = entries.only(np.append(0, entry_of))
            entry_of = np.arange(1, len(entry_of) + 1, dtype=np.int32)
        stale, moment = self.stale.copy(), self.moment + 1
        stale[rows], entry_of[rows] = False, len(entries) + np.arange(len(rows))
        entries = _dated(entries, self._coded(scenes, rows), moment)
        return replace(self, stale=stale, moment=moment, _entries=entries, _entry_of=entry_of)

    def recoded_since(self, moment: int) -> Ints:
        if moment >= self.moment:
            return self.tagged[:0]
        return np.flatnonzero((self._entries["moment"] > moment)[self._entry_of])

    def pulls(self, rows: Ints | slice) -> csr_array:
        """(rows, tagged photos) as they stand: a stale code lacks the newest tagged photos."""
        if isinstance(rows, slice):
            return self._all_pulls if rows == slice(None) else self._all_pulls[rows]
        return self._sparse(self._entries_of(rows), "pulls")

    def fresh(self, scenes: Scenes, rows: Ints, values: str = "pulls") -> csr_array:
        """`pulls` or `weights`, with outdated codes worked out on the spot and not kept."""
        entries, stale = self._entries_of(rows), self._outdated(scenes, rows)
        for name, coded in self._coded(scenes, rows[stale]).items():
            entries[name][stale] = coded
        return self._sparse(entries, values)

    def arrays(self) -> _Entries:
        return {"tagged": self._swept, "stale": self.stale} | self._entries_of(slice(None))

    @classmethod
    def restored(cls, arrays: Mapping[str, NDArray[Any]]) -> "Neighbours":
        """From what `arrays` gave. Call `with_tagged` next."""
        none, stale = cls.none(), arrays["stale"]
        entries = _dated(none._entries, {name: arrays[name] for name in _blank(0)}, 0)
        entry_of = np.arange(1, len(entries), dtype=np.int32)
        return cls(none.cells, stale, 0, arrays["tagged"], entries, entry_of)

    @cached_property
    def _all_pulls(self) -> csr_array:
        return self._sparse(self._entries_of(slice(None)), "pulls")

    def _outdated(self, scenes: Scenes, rows: Ints) -> Bools:
        """What `swept` would say of a few rows, without its pass over all the others."""
        if self.is_swept:
            return self.stale[rows]
        came = np.setdiff1d(self.tagged, self._swept, assume_unique=True)
        if len(came) > _MOST_SWEPT or not len(self._swept):
            return np.ones(len(rows), bool)
        entries = self._entries_of(rows)
        atoms, weights = entries["rows"], entries["weights"].astype(np.float32)
        residuals = scenes.centred(rows) - np.einsum("pa,pad->pd", weights, scenes.centred(atoms))
        has_lost = ((atoms >= 0) & (self.indices[atoms] < 0)).any(axis=1)
        could_gain = (residuals @ scenes.centred(came).T > PENALTY).any(axis=1)
        return np.asarray(self.stale[rows] | has_lost | could_gain)

    def _entries_of(self, rows: Ints | slice) -> _Entries:
        return {name: self._entries[name].take(self._entry_of[rows], axis=0) for name in _blank(0)}

    def _coded(self, scenes: Scenes, rows: Ints) -> _Entries:
        """A photo is never part of its own code."""
        entries, power = _blank(len(rows)), scenes.model.words.parameters.propagation_power
        photos = scenes.centred(rows)
        for some, near in self.cells.groups(photos):
            atoms = scenes.centred(near)
            own = np.where(np.isin(rows[some], near), np.searchsorted(near, rows[some]), -1)
            codes = Lasso(atoms, PENALTY, step=_STEP).code(photos[some], barred=own)
            for photo, start, end in zip(some, codes.indptr, codes.indptr[1:], strict=False):
                weights = codes.data[start:end]
                kept = np.argsort(-weights)[:_KEPT]
                used, slots = codes.indices[start:end][kept], (photo, slice(len(kept)))
                # The weight of the copies that are dropped goes to those that are kept.
                weights = weights[kept] * weights.sum() / max(weights[kept].sum(), 1e-9)
                entries["rows"][slots], entries["weights"][slots] = near[used], weights
                cosines = np.maximum(atoms[used] @ photos[photo], 0)
                entries["pulls"][slots] = weights * cosines**power
        return entries

    def _sparse(self, entries: _Entries, values: str) -> csr_array:
        indices = self.indices[entries["rows"]]
        used = indices >= 0  # a photo that is no longer tagged has no weight
        starts = np.append(0, np.cumsum(used.sum(axis=1))).astype(np.int32)
        data = entries[values][used].astype(np.float32)
        return csr_array((data, indices[used], starts), (len(indices), len(self.tagged)))


def _dated(entries: Growing, new: _Entries, moment: int) -> Growing:
    return entries.extended(new | {"moment": np.full(len(new["rows"]), moment, np.int32)})
