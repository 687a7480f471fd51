"""The tags of the photos that are shown, as arrays in the order of their keywords."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools, Ints
from engine.common.derived import lazy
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
        found = [self.indices[:0]]
        for keyword in keywords:
            if (span := self._spans.get(keyword)) is not None:
                found.append(self.indices[span][_wanted(states).take(self.states[span])])
        return np.concatenate(found)

    @lazy
    def _spans(self) -> dict[int, slice]:
        starts = np.flatnonzero(np.diff(self.keywords, prepend=-1)).tolist()
        spans = map(slice, starts, [*starts[1:], None])
        return dict(zip(self.keywords[starts].tolist(), spans, strict=True))

    def mask(self, keywords: Iterable[int], *states: Tag) -> Bools:
        mask = np.zeros(len(self.photo_index), bool)
        mask[self.having(keywords, *states)] = True
        return mask

    def differing(self, other: "TagIndex") -> set[int]:
        """The keywords whose tags are not the same in an index over the same photo index."""
        ours, theirs = (t.keywords << 34 | t.indices << 2 | t.states for t in (self, other))
        return set((np.setxor1d(ours, theirs, assume_unique=True) >> 34).tolist())


@cache
def _wanted(states: tuple[Tag, ...]) -> Bools:
    """For each state."""
    return np.isin(np.arange(len(Tag)), states)
