"""Would the user choose it? Habit answers as far as there is one, and "is it there?" the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.annotation.habits.habit import Reading
from engine.annotation.habits.thoroughness import familiarity
from engine.common.arrays import Floats, Ints, locate
from engine.numerics.logistic import expit, logit
from engine.workflows.habits.habits import Habits
from engine.workflows.kinds.vetoes import ceilings
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER

# The confidence that a habit needs until the user sets one. F1 is best from half its own value.
FROM_HABIT = 0.35
MOSTLY_HABIT = 0.5  # the share from which a suggestion is explained by habit
_FOR_LITERAL = 0.5  # what "is it there?" counts for a keyword that is chosen wherever it is
_FOR_PETS = 0.4  # the most that habit counts: it cannot tell a stranger's dog on the same walk
_SURE = 1 - 1e-4  # no habit is surer


@dataclass(frozen=True, eq=False)
class Chances:
    """Arrays of (photos, candidates)."""

    logits: Floats  # NEVER where the candidate is not open
    habit_shares: Floats  # how much of each comes from habit
    readings: list[Reading | None]  # for each photo


def chances(
    snapshot: Snapshot, indices: Ints, candidates: Sequence[Candidate], least: float | Floats
) -> Chances:
    """`indices` ascend. Chances that are all below a candidate's `least` are only rough."""
    least = np.broadcast_to(least, len(candidates))
    by_habit, shares, readings = _by_habit(snapshot, indices, candidates, least)
    could_count = (shares < 1) & (shares * by_habit + 1 - shares >= least)
    logits, asked = np.full(shares.shape, NEVER, np.float32), np.flatnonzero(could_count.any(0))
    logits[:, asked] = snapshot.logits(indices, [candidates[n] for n in asked.tolist()])
    mixed = shares * by_habit + (1 - shares) * expit(logits)
    logits = np.where(shares > 0, logit(mixed.clip(1 - _SURE, _SURE)), logits)
    for column in np.flatnonzero(shares.any(axis=0) & (mixed.max(axis=0) >= least)).tolist():
        logits[:, column] = _vetoed(snapshot, indices, candidates[column], logits[:, column])
    return Chances(logits, shares, readings)


def _by_habit(
    snapshot: Snapshot, indices: Ints, candidates: Sequence[Candidate], least: Floats
) -> tuple[Floats, Floats, list[Reading | None]]:
    """The chances that habit gives, how much each counts, and the readings that they come from."""
    habits, (given, shares) = snapshot.habits, np.zeros((2, len(indices), len(candidates)))
    trusts = np.array([one.own and trust_in_habit(snapshot, one) for one in candidates], float)
    if not (columns := np.flatnonzero(trusts).tolist()):
        return given, shares, [None] * len(indices)
    numbers = [habits.number_of(candidates[column]) for column in columns]
    readings = list(habits.readings(indices))
    for row, reading in enumerate(readings):
        if reading:
            shares[row, columns] = trusts[columns] * familiarity(reading.recall)
            given[row, columns] = expit(habits.habit.logits(reading, habits.weights)[numbers])
    for column, number in zip(columns, numbers, strict=True):
        if given[:, column].max() >= least[column]:
            given[:, column] *= _left_by_rejections(habits, number, readings)
            shares[:, column] = shares[:, column].clip(
                max=_most_share(snapshot, candidates[column], indices)
            )
    return given, shares, readings


def trust_in_habit(snapshot: Snapshot, candidate: Candidate) -> float:
    """From 0 for a keyword that habit says nothing about, to 1."""
    habits = snapshot.habits
    if not candidate.ids or snapshot.model is not snapshot.scenes:
        return 0
    if (number := habits.number_of(candidate)) < 0:
        return 0
    trust = float(habits.thoroughness[number])
    if trust < 1 and snapshot.verdict(candidate).is_patternless:
        return max(trust, habits.coverage(number))  # habit is all that it has
    return trust * (1 - _FOR_LITERAL * habits.literalness(number))


def _most_share(snapshot: Snapshot, candidate: Candidate, indices: Ints) -> Floats | float:
    if not snapshot.verdict(candidate).may_follow_habit:
        return 0
    animals = snapshot.pets.with_its_kind(candidate)
    return 1 if animals is None else np.where(animals[indices], _FOR_PETS, 1)


def _left_by_rejections(habits: Habits, number: int, readings: list[Reading | None]) -> list[float]:
    rejected, left = habits.rejections(number), habits.habit.left_by_rejections
    return [left(one, number, rejected) if one and len(rejected) else 1 for one in readings]


def _vetoed(snapshot: Snapshot, indices: Ints, candidate: Candidate, logits: Floats) -> Floats:
    if (keyword := snapshot.keyword_of(candidate)) is not None:
        logits = np.minimum(logits, ceilings(snapshot.kinds, keyword, indices))
    decided = locate(indices, snapshot.decided(candidate))
    logits[decided[decided >= 0]] = NEVER
    return logits
