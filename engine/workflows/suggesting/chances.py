"""Would the user choose it? Habit answers as far as there is one, and "is it there?" the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.annotation.habits.habit import Reading
from engine.annotation.habits.thoroughness import familiarity
from engine.common.arrays import Floats, Ints, locate
from engine.numerics.logistic import expit, logit
from engine.records.library import Kind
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
_WORTH_A_LOOK = 0.1  # a chance, below which rejections need not lower it


@dataclass(frozen=True, eq=False)
class Chances:
    """Arrays of (photos, candidates)."""

    logits: Floats  # NEVER where the candidate is not open
    habit_shares: Floats  # how much of each comes from habit
    readings: list[Reading | None]  # for each photo


def chances(
    snapshot: Snapshot, indices: Ints, candidates: Sequence[Candidate], least: float | Floats
) -> Chances:
    """`indices` ascend. A candidate's vetoes are left out if all its chances are below `least`."""
    shape, habits = (len(indices), len(candidates)), snapshot.habits
    trusts = np.array([one.own and trust_in_habit(snapshot, one) for one in candidates], float)
    habitual = np.flatnonzero(trusts)
    if not len(habitual):
        return Chances(snapshot.logits(indices, candidates), np.zeros(shape), [None] * len(indices))
    least = np.broadcast_to(least, len(candidates))
    numbers = np.array([habits.number_of(candidates[n]) for n in habitual])
    readings, (shares, by_habit) = list(habits.readings(indices)), np.zeros((2, *shape))
    for row, reading in enumerate(readings):
        if reading:
            shares[row, habitual] = trusts[habitual] * familiarity(reading.recall)
            by_habit[row, habitual] = expit(habits.habit.logits(reading, habits.weights)[numbers])
    for column, number in zip(habitual.tolist(), numbers.tolist(), strict=True):
        if by_habit[:, column].max() >= least[column]:
            _restrain(snapshot, number, readings, by_habit[:, column])
            shares[:, column] *= _may_follow_habit(snapshot, candidates[column])
        if (animals := snapshot.pets.with_its_kind(candidates[column])) is not None:
            shares[animals[indices], column] = shares[animals[indices], column].clip(max=_FOR_PETS)

    logits, asked = np.full(shape, NEVER, np.float32), np.flatnonzero((shares < 1).any(axis=0))
    logits[:, asked] = snapshot.logits(indices, [candidates[n] for n in asked])
    mixed = shares * by_habit + (1 - shares) * expit(logits)
    logits = np.where(shares > 0, logit(mixed.clip(1 - _SURE, _SURE)), logits)
    for column in habitual[expit(logits[:, habitual].max(axis=0)) >= least[habitual]].tolist():
        logits[:, column] = _vetoed(snapshot, indices, candidates[column], logits[:, column])
    return Chances(logits, shares, readings)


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


def _may_follow_habit(snapshot: Snapshot, candidate: Candidate) -> bool:
    """A person's name comes only from a face, and a note from nothing."""
    verdict = snapshot.verdict(candidate)
    return verdict.kind not in (Kind.PERSON, Kind.NOTE) or verdict.is_patternless


def _restrain(
    snapshot: Snapshot, number: int, readings: list[Reading | None], by_habit: Floats
) -> None:
    """Lower a keyword's chances on the photos that are like those where it was rejected."""
    habits = snapshot.habits
    if len(rejected := habits.rejections(number)):
        for row in np.flatnonzero(by_habit >= _WORTH_A_LOOK).tolist():
            if reading := readings[row]:
                by_habit[row] *= habits.habit.left_by_rejections(reading, number, rejected)


def _vetoed(snapshot: Snapshot, indices: Ints, candidate: Candidate, logits: Floats) -> Floats:
    if (keyword := snapshot.keyword_of(candidate)) is not None:
        logits = np.minimum(logits, ceilings(snapshot.kinds, keyword, indices))
    decided = locate(indices, snapshot.decided(candidate))
    logits[decided[decided >= 0]] = NEVER
    return logits
