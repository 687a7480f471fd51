"""The tags of the photos that are shown, as arrays in the order of their keywords."""

from collections.abc import Iterable

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools, Ints
from engine.records.library import Tag

APPLIED = (Tag.CONFIRMED, Tag.AUTOMATIC)


class TagIndex:
    def __init__(self, photo_index: PhotoIndex, table: Ints) -> None:
        self.photo_index = photo_index
        photos, keywords, states = table.T
        indices = photo_index.indices(photos)
        order = np.argsort(keywords, kind="stable")
        order = order[indices[order] >= 0]
        self.indices, self.keywords, self.states = indices[order], keywords[order], states[order]

    def having(self, keywords: Iterable[int], *states: Tag) -> Ints:
        """Indices in the photo index, perhaps repeated."""
        ids = np.fromiter(keywords, np.int64)
        spans = zip(*np.searchsorted(self.keywords, [ids, ids + 1]).tolist(), strict=True)
        picked = np.concatenate([ids[:0], *(np.arange(start, end) for start, end in spans)])
        wanted = np.zeros(len(Tag), bool)
        wanted[list(states)] = True
        return np.asarray(self.indices[picked[wanted[self.states[picked]]]])

    def mask(self, keywords: Iterable[int], *states: Tag) -> Bools:
        mask = np.zeros(len(self.photo_index), bool)
        mask[self.having(keywords, *states)] = True
        return mask

    def differing(self, other: "TagIndex") -> set[int]:
        """The keywords whose tags are not the same in an index over the same photo index."""
        ours, theirs = (t.keywords << 34 | t.indices << 2 | t.states for t in (self, other))
        return set((np.setxor1d(ours, theirs, assume_unique=True) >> 34).tolist())
