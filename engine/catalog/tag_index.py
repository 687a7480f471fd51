"""The tags of the photos that are shown, as arrays in the order of their keywords."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools, Ints
from engine.common.derived import lazy
from engine.records.library import Tag

APPLIED = (Tag.CONFIRMED, Tag.AUTOMATIC)


class TagIndex:
    def __init__(self, photo_index: PhotoIndex, keys: Ints) -> None:
        """`keys` ascend, and each packs a keyword, an index and a state."""
        self.photo_index, self._keys = photo_index, keys
        self.keywords, self.indices, self.states = keys >> 34, keys >> 2 & 0xFFFFFFFF, keys & 3

    @classmethod
    def of(cls, photo_index: PhotoIndex, table: Ints) -> "TagIndex":
        """From rows of a photo, a keyword and a state."""
        photos, keywords, states = table.T
        indices = photo_index.indices(photos)
        return cls(photo_index, np.sort((keywords << 34 | indices << 2 | states)[indices >= 0]))

    def updated(self, photos: Sequence[int], table: Ints) -> "TagIndex":
        """With `table` in place of these photos' tags."""
        keys = self._keys[~np.isin(self.indices, self.photo_index.indices(photos))]
        new = TagIndex.of(self.photo_index, table)._keys
        return TagIndex(self.photo_index, np.insert(keys, keys.searchsorted(new), new))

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
        ours, theirs = self._keys, other._keys
        for _ in ("start", "end"):  # after a click, all but a few are the same at either
            shorter = min(len(ours), len(theirs))
            same = np.append(ours[:shorter] == theirs[:shorter], False).argmin()
            ours, theirs = ours[same:][::-1], theirs[same:][::-1]
        return set((np.setxor1d(ours, theirs, assume_unique=True) >> 34).tolist())


@cache
def _wanted(states: tuple[Tag, ...]) -> Bools:
    """For each state."""
    return np.isin(np.arange(len(Tag)), states)
