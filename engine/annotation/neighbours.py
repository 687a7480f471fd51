"""Each photo's sparse code over the tagged photos, kept up as tags come and go.

A tagged photo's pull on a photo is its coefficient in that code, times a power of their cosine.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.annotation.cells import Cells
from engine.annotation.coding import NEAREST, PENALTY, Codes, nearest_codes
from engine.annotation.scenes import Scenes
from engine.common.arrays import Bools, Floats, Ints, distinct, locate
from engine.common.derived import lazy
from engine.numerics.growing import Growing

_MOST_SWEPT = 64  # photos that came to be tagged, or ceased; more outdate nearly every code
_ROUNDING = 1e-3  # of a cosine
_Entries = dict[str, NDArray[Any]]


def _blank(count: int) -> _Entries:
    return {
        "rows": np.full((count, NEAREST), -1, np.int32),
        "pulls": np.zeros((count, NEAREST), np.float16),
        # A tagged photo with a lower cosine than this is not among the nearest.
        "reach": np.full(count, PENALTY, np.float32),
    }


@dataclass(frozen=True, eq=False)
class Neighbours:
    """Photos are rows of one growing table of scenes, and the tagged ones are some of those."""

    cells: Cells  # of the tagged photos
    stale: Bools  # for each row
    moment: int  # how many codes have been made since these were new or restored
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

    @property
    def is_swept(self) -> bool:
        return not len(self._changed)

    def with_tagged(self, scenes: Scenes, tagged: Ints) -> "Neighbours":
        """Quickly take in new photos and the tagged ones."""
        grown = (0, len(scenes) - len(self.stale))
        if not grown[1] and np.array_equal(tagged, self.tagged):
            return self
        stale = np.pad(self.stale, grown, constant_values=1)
        cells, entry_of = self.cells.changed_to(scenes, tagged), np.pad(self._entry_of, grown)
        return replace(self, cells=cells, stale=stale, _entry_of=entry_of)

    def swept(self, scenes: Scenes) -> "Neighbours":
        """With the codes marked that the changes among the tagged photos have outdated."""
        return replace(self, stale=self._outdated(scenes, slice(None)), _swept=self.tagged)

    def recoded(self, scenes: Scenes, rows: Ints) -> "Neighbours":
        """With these rows' codes up to date."""
        if not self.is_swept:
            return self.swept(scenes).recoded(scenes, rows)
        rows, entries, entry_of = rows[self.stale[rows]], self._entries, self._entry_of.copy()
        if len(entries) > 2 * len(entry_of):  # most are superseded
            entries = entries.only(np.append(0, entry_of))
            entry_of = np.arange(1, len(entry_of) + 1, dtype=np.int32)
        stale, moment = self.stale.copy(), self.moment + len(rows)
        stale[rows], entry_of[rows] = False, len(entries) + np.arange(len(rows))
        entries = _dated(entries, self._coded(scenes, rows), moment)
        return replace(self, stale=stale, moment=moment, _entries=entries, _entry_of=entry_of)

    def recoded_since(self, moment: int) -> Ints:
        if moment >= self.moment:
            return self.tagged[:0]
        return np.flatnonzero((self._entries["moment"] > moment)[self._entry_of])

    def pulls(self, rows: Ints | slice) -> Codes:
        """As they stand: a stale code lacks the newest tagged photos."""
        if isinstance(rows, slice):
            atoms, columns, values = self._all_pulls
            return Codes(atoms, columns[rows], values[rows])
        return _as_codes(self._entries_of(rows))

    def fresh(self, scenes: Scenes, rows: Ints) -> Codes:
        """The pulls, with outdated codes worked out on the spot and not kept."""
        entries, stale = self._entries_of(rows), self._outdated(scenes, rows)
        for name, coded in self._coded(scenes, rows[stale]).items():
            entries[name][stale] = coded
        return _as_codes(entries)

    def code_of(self, scenes: Scenes, row: int) -> tuple[Ints, Floats]:
        """The tagged rows that rebuild a photo, and their weights."""
        entries = self._coded(scenes, np.array([row]), power=0)
        used = entries["rows"] >= 0
        return entries["rows"][used], entries["pulls"][used].astype(np.float32)

    def arrays(self) -> _Entries:
        entries = self._entries_of(slice(None))
        return {"swept": self._swept, "stale": self.stale} | entries | self.cells.arrays()

    @classmethod
    def restored(cls, arrays: Mapping[str, NDArray[Any]]) -> "Neighbours":
        """From what `arrays` gave. Call `with_tagged` next."""
        entries = _dated(cls.none()._entries, {name: arrays[name] for name in _blank(0)}, 0)
        entry_of = np.arange(1, len(entries), dtype=np.int32)
        return cls(Cells.restored(arrays), arrays["stale"], 0, arrays["swept"], entries, entry_of)

    @lazy
    def _changed(self) -> Ints:
        if np.array_equal(self.tagged, self._swept):
            return self.tagged[:0]
        return np.setxor1d(self.tagged, self._swept, assume_unique=True)

    @lazy
    def _all_pulls(self) -> Codes:
        entries, columns = self._entries_of(slice(None)), np.full(len(self.stale) + 1, -1, np.int32)
        columns[self.tagged] = np.arange(len(self.tagged))
        columns = columns[entries["rows"]]
        return Codes(self.tagged, columns, entries["pulls"].astype(np.float32) * (columns >= 0))

    def _outdated(self, scenes: Scenes, rows: Ints | slice) -> Bools:
        """A code holds until a tagged photo comes or goes within its reach."""
        stale = self.stale[rows]
        if self.is_swept or stale.all():
            return stale
        if len(self._changed) > _MOST_SWEPT:
            return np.ones_like(stale)
        changed = scenes.centred(self._changed)
        if isinstance(rows, slice):
            cosines = scenes.cosines(changed)[rows]
        else:
            cosines = scenes.centred(rows) @ changed.T
        reach = self._entries["reach"][self._entry_of[rows]]
        return np.asarray(stale | (cosines.max(axis=1) > reach - _ROUNDING))

    def _entries_of(self, rows: Ints | slice) -> _Entries:
        return {name: self._entries[name].take(self._entry_of[rows], axis=0) for name in _blank(0)}

    def _coded(self, scenes: Scenes, rows: Ints, power: float | None = None) -> _Entries:
        """A photo is never part of its own code."""
        power = scenes.model.words.parameters.propagation_power if power is None else power
        entries, photos = _blank(len(rows)), scenes.centred(rows)
        for some, near in self.cells.groups(photos):
            own = locate(near, rows[some])
            atoms, cosines, weights = nearest_codes(photos[some], scenes.centred(near), own)
            slots = (some, slice(atoms.shape[1]))
            entries["rows"][slots] = np.where(weights > 0, near[atoms], -1)
            entries["pulls"][slots] = weights * cosines.clip(min=0) ** power
            if len(near) > NEAREST:
                entries["reach"][some] = cosines.min(axis=1).clip(min=PENALTY)
        return entries


def _as_codes(entries: _Entries) -> Codes:
    atoms = distinct(entries["rows"][entries["rows"] >= 0])
    columns = np.searchsorted(atoms, entries["rows"])
    return Codes(atoms, columns, entries["pulls"].astype(np.float32))


def _dated(entries: Growing, new: _Entries, moment: int) -> Growing:
    return entries.extended(new | {"moment": np.full(len(new["rows"]), moment)})
