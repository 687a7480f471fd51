"""The tags of the photos that are shown, as arrays in the order of their keywords."""

from collections.abc import Iterable

import numpy as np

from engine.catalog.roster import Roster
from engine.plain.arrays import Bools, Ints
from engine.plain.records import Tag

APPLIED = (Tag.CONFIRMED, Tag.AUTOMATIC)


class TagIndex:
    def __init__(self, roster: Roster, table: Ints) -> None:
        self.roster = roster
        photos, keywords, states = table.T
        places = roster.places(photos)
        order = np.argsort(keywords, kind="stable")
        order = order[places[order] >= 0]
        self.places, self.keywords, self.states = places[order], keywords[order], states[order]

    def having(self, keywords: Iterable[int], *states: Tag) -> Ints:
        """Places in the roster, perhaps repeated."""
        ids = np.fromiter(keywords, np.int64)
        spans = zip(*np.searchsorted(self.keywords, [ids, ids + 1]).tolist(), strict=True)
        picked = np.concatenate([ids[:0], *(np.arange(start, end) for start, end in spans)])
        wanted = np.zeros(len(Tag), bool)
        wanted[list(states)] = True
        return np.asarray(self.places[picked[wanted[self.states[picked]]]])

    def mask(self, keywords: Iterable[int], *states: Tag) -> Bools:
        mask = np.zeros(len(self.roster), bool)
        mask[self.having(keywords, *states)] = True
        return mask

    def differing(self, other: "TagIndex") -> set[int]:
        """The keywords whose tags are not the same in an index over the same roster."""
        ours, theirs = (t.keywords << 34 | t.places << 2 | t.states for t in (self, other))
        return set((np.setxor1d(ours, theirs, assume_unique=True) >> 34).tolist())
