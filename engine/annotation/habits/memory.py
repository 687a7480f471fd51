"""The tagged photos in the order of time, and those of them that a photo calls to mind."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from engine.annotation.habits.likeness import Circumstances, Likeness, Photos, likeness
from engine.annotation.sampling import spread_evenly
from engine.common.arrays import Bools, Floats, Ints, distinct, locate
from engine.common.derived import lazy

# These keep a photo's work the same however many photos are tagged.
_SPREAD = 1024  # tagged photos that every photo is compared with, and each keyword's last example
_AROUND = 48  # and so many before it in time, and after it
_MOST_ALIKE, _MOST_ALIKE_IN_ONE_WAY = 160, 32  # of those are recalled


@dataclass(frozen=True, eq=False)
class Recall:
    """Some tagged photos, the most alike first, as one photo sees them."""

    positions: Ints  # in the memory
    likeness: Likeness  # to that photo
    moments: Floats
    seconds: Floats  # from that photo
    has_same_camera: Bools  # and lens
    holders: Ints  # for each of their tags, which of them has it
    keywords: Ints  # and its keyword
    counts: Ints  # each keyword's examples, among all the photos that could have been recalled
    total: int  # of those photos

    def sums(self, weights: Floats) -> Floats:
        """For each keyword, over the photos that have it."""
        return np.asarray(
            np.bincount(self.keywords, weights[self.holders], len(self.counts)), float
        )

    def most(self, values: Floats) -> Floats:
        """Likewise the largest, and at least 0."""
        largest = np.zeros(len(self.counts), values.dtype)
        np.maximum.at(largest, self.keywords, values[self.holders])
        return largest


class Memory:
    """A photo's `position` counts the tagged photos before it. Keywords are numbered from 0."""

    def __init__(
        self,
        circumstances: Circumstances,
        looks: Callable[[Ints], Floats],
        tags: tuple[Ints, Ints],
        keyword_count: int,
    ) -> None:
        """`circumstances` are those of a whole library, and `looks` takes its indices.

        `tags` are pairs of such an index and a keyword, none of them twice.
        """
        self.circumstances, self._looks, self.keyword_count = circumstances, looks, keyword_count
        indices, keywords = tags
        tagged = distinct(indices)
        self.indices = tagged[np.argsort(circumstances.moments[tagged], kind="stable")]
        self.positions = np.full(len(circumstances.moments), -1)
        self.positions[self.indices] = np.arange(len(self))
        positions = self.positions[indices]
        self._by_keyword = np.sort(keywords.astype(np.int64) * len(self) + positions)
        self._keyword_starts = self._up_to(0)
        self._keywords = np.sort(positions * keyword_count + keywords) % max(keyword_count, 1)
        self.sizes = np.bincount(positions, minlength=len(self))
        self._starts = np.cumsum(self.sizes) - self.sizes

    def __len__(self) -> int:
        return len(self.indices)

    def photos(self, indices: Ints) -> Photos:
        """Any of the library's."""
        return Photos(self._looks(indices), self.circumstances[indices])

    def photos_at(self, positions: Ints) -> Photos:
        return self.photos(self.indices[positions])

    @lazy
    def counts(self) -> Ints:
        return self._up_to(len(self)) - self._keyword_starts

    def examples(self, keyword: int) -> Ints:
        """Ascending positions."""
        start = self._keyword_starts[keyword]
        return np.asarray(self._by_keyword[start : start + self.counts[keyword]] % len(self))

    def first_examples(self, most: int) -> Ints:
        """(keywords, most) positions, filled up with -1."""
        ranks = np.arange(most)
        found = self._by_keyword.take(self._keyword_starts[:, None] + ranks, mode="clip")
        return np.where(ranks < self.counts[:, None], found % len(self), -1)

    def tags_of(self, positions: Ints) -> tuple[Ints, Ints]:
        """For each tag of these photos, which of them has it, and its keyword."""
        sizes = self.sizes[positions]
        holders = np.arange(len(positions)).repeat(sizes)
        offsets = self._starts[positions] - (np.cumsum(sizes) - sizes)
        return holders, self._keywords[offsets[holders] + np.arange(len(holders))]

    def keywords_of(self, position: int) -> Ints:
        return self.tags_of(np.array([position]))[1]

    def recalls(self, indices: Ints, *, only_earlier: bool = False) -> Iterator[Recall | None]:
        """A photo never recalls itself. `only_earlier` is for photos that are tagged."""
        photos, (spread, of_spread) = self.photos(indices), self._spread
        middles = np.searchsorted(self._moments, photos.circumstances.moments)[:, None]
        around = distinct((middles + np.arange(-_AROUND, _AROUND)).clip(0, len(self) - 1).ravel())
        around = around[locate(spread, around) < 0]
        positions, of_around = np.append(spread, around), self.photos_at(around)
        parts = zip(likeness(photos, of_spread), likeness(photos, of_around), strict=True)
        alike = Likeness(*map(np.hstack, parts))
        is_compared = (middles - _AROUND <= positions) & (positions < middles + _AROUND)
        is_compared[:, : len(spread)] = True
        owns = self.positions[indices, None]
        is_compared &= positions < owns if only_earlier else positions != owns
        for row, joint in enumerate(alike.joint):
            compared = np.flatnonzero(is_compared[row])
            ways = (alike.looks[row, compared], alike.time[row, compared])
            chosen = compared[_shortlist(joint[compared], ways)]
            if len(chosen):
                its = alike.at(row).at(chosen)
                yield self._recall(int(indices[row]), positions[chosen], its, only_earlier)
            else:
                yield None

    def _recall(self, index: int, positions: Ints, alike: Likeness, only_earlier: bool) -> Recall:
        own, counts, end = int(self.positions[index]), self.counts.copy(), len(self)
        if only_earlier:
            counts, end = self._up_to(own) - self._keyword_starts, own
        elif own >= 0:
            counts[self.keywords_of(own)] -= 1
        moments, gear = self.circumstances.moments, self.circumstances.gear
        recalled = self.indices[positions]
        return Recall(
            positions,
            alike,
            moments[recalled],
            np.abs(moments[recalled] - moments[index]),
            (gear[recalled, :2] == gear[index, :2]).all(axis=1),
            *self.tags_of(positions),
            counts=counts,
            total=end - (0 <= own < end),
        )

    @lazy
    def _spread(self) -> tuple[Ints, Photos]:
        last = self._by_keyword[(self._keyword_starts + self.counts - 1)[self.counts > 0]]
        evenly = np.arange(len(self))[spread_evenly(len(self), _SPREAD)]
        positions = distinct(np.append(evenly, last % len(self)))
        return positions, self.photos_at(positions)

    @lazy
    def _moments(self) -> Floats:
        return self.circumstances.moments[self.indices]

    def _up_to(self, position: int) -> Ints:
        """For each keyword, where its examples from this position on begin in `_by_keyword`."""
        keys = np.arange(self.keyword_count, dtype=np.int64) * len(self) + position
        return np.searchsorted(self._by_keyword, keys)


def _shortlist(joint: Floats, ways: Iterable[Floats]) -> Ints:
    """The most alike first, with those that are most alike in one of the `ways`."""
    kept: Ints = np.arange(len(joint))
    if len(joint) > _MOST_ALIKE:
        best = [np.argpartition(-one, _MOST_ALIKE_IN_ONE_WAY) for one in ways]
        overall = np.argpartition(-joint, _MOST_ALIKE)[:_MOST_ALIKE]
        kept = distinct(np.concatenate([overall, *(one[:_MOST_ALIKE_IN_ONE_WAY] for one in best)]))
    return kept[np.argsort(-joint[kept], kind="stable")]
