"""Whether the user went through photos and described them, or sought some out for a keyword.

Only the first shows a habit. Who tags just their dog has `dog` on every tagged photo, and would
still not choose it for a beach.
"""

import numpy as np

from engine.annotation.habits.memory import Memory, Recall
from engine.annotation.sampling import spread_evenly
from engine.annotation.when_and_where.timeline import DAY
from engine.common.arrays import Bools, Floats, Ints, distinct

# The limits are set by hand, and benchmarks.replay tries them on both sorts of tagger.
_DESCRIBED_BY_SIZE = (0, 0, 0.4, 1)  # for a photo with no keyword, one, two, and more
_LONG_RUN, _VARIED_RUN = 8, 3  # photos tagged one after another, and keywords among them
_DESCRIBED = (0.2, 0.7)  # of a keyword's examples, from no habit to all habit
_NARROW = (0.12, 0.24)  # how much more alike the tagged photos are than those passed over
_FAMILIAR = (0.1, 0.3)  # the likeness to a tagged photo, apart from the camera
_ENOUGH_DAYS = 5  # on which photos are tagged, for a habit to hold on any other
_SAMPLE = 128
_FEWEST_PASSED_OVER = 8


def thoroughness(memory: Memory, in_order: Ints) -> Floats:
    """For each keyword, from 0 if its examples were sought out to 1 if they were described.

    `in_order` has all the library's analysed photos, the oldest first.
    """
    holders, keywords = memory.tags_of(np.arange(len(memory)))
    by_size = np.take(_DESCRIBED_BY_SIZE, memory.sizes, mode="clip")
    described = np.maximum(by_size, _is_in_a_run(memory, in_order, holders, keywords))
    shares = np.bincount(keywords, described[holders], memory.keyword_count) / memory.counts
    return _ramp(shares, _DESCRIBED) * (1 - _ramp(_narrowness(memory, in_order), _NARROW))


def coverage(memory: Memory, in_order: Ints, keyword: int) -> float:
    """The share of photos that are tagged, between a keyword's first example and its last."""
    first, last = memory.examples(keyword)[[0, -1]]
    ends = np.flatnonzero(np.isin(in_order, memory.indices[[first, last]]))
    return float((last - first + 1) / (np.ptp(ends) + 1))


def familiarity(recall: Recall) -> float:
    """From 0 for a photo that is unlike the few tagged ones in every way, to 1."""
    alike, days = recall.likeness, len(distinct((recall.moments // DAY).astype(int)))
    nearest = max(part.max() for part in (alike.looks, alike.time, alike.place, alike.folder))
    return float(max(_ramp(nearest, _FAMILIAR), _ramp(days, (1, _ENOUGH_DAYS))))


def _is_in_a_run(memory: Memory, in_order: Ints, holders: Ints, keywords: Ints) -> Bools:
    is_tagged = memory.positions[in_order] >= 0
    runs = np.cumsum(~is_tagged)[is_tagged]
    pairs = distinct(runs[holders] * memory.keyword_count + keywords)
    varieties = np.bincount(pairs // memory.keyword_count)
    return np.asarray(((np.bincount(runs) >= _LONG_RUN) & (varieties >= _VARIED_RUN))[runs])


def _narrowness(memory: Memory, in_order: Ints) -> float:
    """The mean cosine of two tagged photos, less that of a tagged one and one passed over."""
    first, last = np.flatnonzero(memory.positions[in_order] >= 0)[[0, -1]]
    passed = in_order[first:last][memory.positions[in_order[first:last]] < 0]
    if len(passed) < _FEWEST_PASSED_OVER:
        return 0
    tagged, others = (
        memory.photos(some[spread_evenly(len(some), _SAMPLE)]) for some in (memory.indices, passed)
    )
    among = tagged.looks @ tagged.looks.T
    mean_among = (among.sum() - among.trace()) / (among.size - len(among))
    return float(mean_among - np.mean(tagged.looks @ others.looks.T))


def _ramp(values: Floats | float, ends: tuple[float, float]) -> Floats:
    return np.asarray(np.interp(values, ends, (0, 1)))
