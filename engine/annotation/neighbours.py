"""Each photo's sparse code over the tagged photos nearest to it, kept up as tags come and go."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.annotation.prototypes import PrototypeScorer
from engine.annotation.words import ramp
from engine.common.arrays import Bools, Floats, Ints, distinct
from engine.numerics.growing import Growing
from engine.numerics.lasso import nonnegative_code

SHORTLIST = 64
PENALTY = 0.03
_KEPT = 32  # a code has about 16 photos, and more only where they are copies of each other
_BLOCK = 256
_Entries = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Codes:
    tagged: Ints  # the indices of the tagged photos in use
    own: Ints  # for each photo, its own index among the tagged photos, or -1
    weights: csr_array  # (photos, tagged photos in use)
    copies: csr_array  # the part of the weights that lies on near-copies of the photo


def _blank(count: int) -> _Entries:
    return {
        "rows": np.full((count, SHORTLIST), -1, np.int32),  # the heaviest first
        "weights": np.zeros((count, _KEPT), np.float32),
        "copies": np.zeros((count, _KEPT), np.float32),
        "entry": np.zeros(count, np.float32),  # the similarity needed to enter the shortlist
    }


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Photos are rows of one growing table of vectors, and the tagged ones are some of those."""

    scorer: PrototypeScorer
    tagged: Ints
    indices: Ints  # each row's among the tagged photos, or -1
    stale: Bools
    coded_at: Ints  # the moment of each row's code
    moment: int
    _entries: Growing  # a new code is added, so that readers keep the old one
    _entry_of: Ints  # for each row; entry 0 is blank

    @classmethod
    def none(cls, scorer: PrototypeScorer) -> "Neighbours":
        no_rows, entries = np.empty(0, np.int64), Growing().extended(_blank(1))
        return cls(scorer, no_rows, no_rows, np.empty(0, bool), no_rows, 0, entries, no_rows)

    def with_tagged(self, vectors: Floats, tagged: Ints) -> "Neighbours":
        """Take in new photos and the tagged ones, and mark the codes that this outdates."""
        grown = (0, len(vectors) - len(self.stale))
        stale = np.pad(self.stale, grown, constant_values=True)
        coded_at, entry_of = np.pad(self.coded_at, grown), np.pad(self._entry_of, grown)
        indices = np.full(len(vectors), -1)
        indices[tagged] = np.arange(len(tagged))
        added = tagged[~np.isin(tagged, self.tagged)]
        if len(added) > _BLOCK or not len(self.tagged):
            stale[:] = True
        elif len(added):
            nearest = self.scorer.along(vectors, self.scorer.centred(vectors[added])).max(axis=1)
            stale |= nearest > self._entries["entry"][entry_of]
        if np.any(indices[self.tagged] < 0):
            stale |= np.append(indices < 0, False)[self._entries["rows"]].any(axis=1)[entry_of]
        return Neighbours(
            self.scorer, tagged, indices, stale, coded_at, self.moment, self._entries, entry_of
        )

    def recoded(self, vectors: Floats, centred_tagged: Floats, rows: Ints) -> "Neighbours":
        """With these rows' codes up to date."""
        rows, entries, entry_of = rows[self.stale[rows]], self._entries, self._entry_of.copy()
        if len(entries) > 2 * len(entry_of) + _BLOCK:  # most are superseded
            entries = entries.only(np.append(0, entry_of))
            entry_of = np.arange(1, len(entry_of) + 1)
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            entry_of[block] = len(entries) + np.arange(len(block))
            entries = entries.extended(self._coded(vectors, centred_tagged, block))
        stale, coded_at, moment = self.stale.copy(), self.coded_at.copy(), self.moment + 1
        stale[rows], coded_at[rows] = False, moment
        return replace(
            self,
            stale=stale,
            coded_at=coded_at,
            moment=moment,
            _entries=entries,
            _entry_of=entry_of,
        )

    def codes(self, rows: Ints | slice) -> Codes:
        """As they stand: a stale code lacks the newest tagged photos. Some entries are zeros."""
        return self._as_codes(rows, self._entries_of(rows))

    def fresh_codes(self, vectors: Floats, centred_tagged: Floats, rows: Ints) -> Codes:
        """`codes`, with the stale ones worked out on the spot and not kept."""
        entries, stale = self._entries_of(rows), self.stale[rows]
        for name, fresh in self._coded(vectors, centred_tagged, rows[stale]).items():
            entries[name][stale] = fresh
        return self._as_codes(rows, entries)

    def arrays(self) -> _Entries:
        return {"tagged": self.tagged, "stale": self.stale} | self._entries_of(slice(None))

    def restored(self, arrays: Mapping[str, NDArray[Any]]) -> "Neighbours":
        """From what `arrays` gave. Call `with_tagged` next."""
        entries = self._entries.extended({name: arrays[name] for name in _blank(0)})
        stale, entry_of = arrays["stale"], np.arange(len(self._entries), len(entries))
        restored = replace(self, tagged=arrays["tagged"], stale=stale, _entries=entries)
        return replace(restored, coded_at=np.zeros(len(stale), np.int64), _entry_of=entry_of)

    def _entries_of(self, rows: Ints | slice) -> _Entries:
        return {name: self._entries[name][self._entry_of[rows]] for name in _blank(0)}

    def _coded(self, vectors: Floats, centred_tagged: Floats, rows: Ints) -> _Entries:
        """A photo is never part of its own code."""
        similarities = self.scorer.centred(vectors[rows]) @ centred_tagged.T
        own = self.indices[rows]
        similarities[own >= 0, own[own >= 0]] = -1
        size, shortlists = min(SHORTLIST, len(self.tagged)), _blank(len(rows))["rows"]
        weights, alike = np.zeros((2, len(rows), SHORTLIST), np.float32)
        for n, to_all in enumerate(similarities):
            near = np.argpartition(to_all, -size)[-size:]
            near = near[to_all[near] > PENALTY]
            atoms, used = centred_tagged[near], slice(len(near))
            shortlists[n, used], alike[n, used] = self.tagged[near], to_all[near]
            weights[n, used] = nonnegative_code(atoms @ atoms.T, alike[n, used], PENALTY)
        order = np.argsort(-weights, axis=1)
        weights, alike = (np.take_along_axis(values, order, 1) for values in (weights, alike))
        kept = weights[:, :_KEPT]
        kept = kept * (weights.sum(axis=1) / np.maximum(kept.sum(axis=1), 1e-9))[:, None]
        return {
            "rows": np.take_along_axis(shortlists, order, 1),
            "weights": kept,
            "copies": kept * ramp(alike[:, :_KEPT], 0.7, 0.9),
            "entry": np.maximum(alike.min(axis=1), PENALTY),
        }

    def _as_codes(self, rows: Ints | slice, entries: _Entries) -> Codes:
        used = np.append(self.indices, -1)[entries["rows"][:, :_KEPT].ravel()]
        if len(used) > _KEPT * len(self.tagged):
            in_use: Ints = np.arange(len(self.tagged))
        else:
            in_use = distinct(np.maximum(np.append(used, 0), 0))
        column_of = np.zeros(len(self.tagged) + 1, np.int32)
        column_of[in_use] = np.arange(len(in_use))
        layout = (column_of[used], np.arange(0, len(used) + 1, _KEPT, dtype=np.int32))
        weights, copies = (  # a photo that is no longer tagged has no weight
            csr_array(
                (entries[name].ravel() * (used >= 0), *layout), (len(used) // _KEPT, len(in_use))
            )
            for name in ("weights", "copies")
        )
        return Codes(in_use, self.indices[rows], weights, copies)
