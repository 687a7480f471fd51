"""The untagged photos around one that would get the same keywords, to be tagged at once."""

import numpy as np

from engine.common.arrays import Bools, Floats, Ints
from engine.common.progress import Progress, Stage, Task
from engine.numerics.logistic import expit
from engine.records.suggestions import Run
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.chances import FROM_HABIT, chances
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER

_SAME = 0.75  # the F1 to be expected between the keywords and those that a photo would get
_MOST_MISSES = 4  # photos in a row that are otherwise, which end the run on that side
_MOST_PHOTOS = 250  # on each side
_PHOTOS_A_STEP = 8


def run_around(snapshot: Snapshot, photo: int) -> Task[Run]:
    """It passes on the photo's keywords or, if it has none, those of the user's that it is offered.

    Names of people and notes are never passed on.
    """
    habits, (index,) = snapshot.habits, snapshot.photo_index.indices([photo]).tolist()
    if index < 0 or snapshot.model.rows[index] < 0 or not habits.keywords:
        return Run()
    index, candidates = habits.stand_in(index), [one for one in habits.keywords if not one.blocked]
    order, is_passed = habits.in_order, _passed_on(snapshot, index, candidates)
    if not (is_passed.any() and index in order):
        return Run()
    is_untagged, (place,) = habits.memory.positions[order] < 0, np.flatnonzero(order == index)
    before, after = order[:place][is_untagged[:place]], order[place + 1 :][is_untagged[place + 1 :]]
    earlier = yield from _as_far_as_same(snapshot, before[::-1], candidates, is_passed)
    later = yield from _as_far_as_same(snapshot, after, candidates, is_passed)
    if not (earlier or later):
        return Run()
    members = [*earlier[::-1], *([index] if is_untagged[place] else []), *later]
    keywords = (one.keyword for one, passed in zip(candidates, is_passed, strict=True) if passed)
    return Run(tuple(keywords), tuple(snapshot.photo_index.ids[members].tolist()))


def _passed_on(snapshot: Snapshot, index: int, candidates: list[Candidate]) -> Bools:
    habits = snapshot.habits
    if (own := int(habits.memory.positions[index])) < 0:
        found = chances(snapshot, np.array([index]), candidates, FROM_HABIT)
        is_passed = expit(found.logits[0]) >= FROM_HABIT
    else:
        has = {habits.keywords[number] for number in habits.memory.keywords_of(own).tolist()}
        is_passed = np.array([one in has for one in candidates], bool)
    for number in np.flatnonzero(is_passed).tolist():
        is_passed[number] = snapshot.verdict(candidates[number]).may_follow_habit
    return is_passed


def _as_far_as_same(
    snapshot: Snapshot, outwards: Ints, candidates: list[Candidate], is_passed: Bools
) -> Task[list[int]]:
    members, misses = list[int](), 0
    for start in range(0, min(len(outwards), _MOST_PHOTOS), _PHOTOS_A_STEP):
        yield Progress(Stage.SUGGESTING)
        some = outwards[start : start + _PHOTOS_A_STEP]
        logits = chances(snapshot, np.sort(some), candidates, FROM_HABIT * ~is_passed).logits
        is_same = _is_same(logits[np.argsort(np.argsort(some))], is_passed)
        for index, fits in zip(some.tolist(), is_same, strict=True):
            members, misses = ([*members, index], 0) if fits else (members, misses + 1)
            if misses == _MOST_MISSES:
                return members
    return members


def _is_same(logits: Floats, is_passed: Bools) -> Bools:
    """Never where one of the keywords is vetoed, or was rejected."""
    likely = np.where(is_passed | (expit(logits) >= FROM_HABIT), expit(logits), 0)
    expected = 2 * likely[:, is_passed].sum(axis=1) / (is_passed.sum() + likely.sum(axis=1))
    return np.asarray((expected >= _SAME) & (logits[:, is_passed] > NEVER).all(axis=1))
