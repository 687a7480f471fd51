"""From the candidates that are chosen for some photos to their suggestions."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.numerics.logistic import expit
from engine.records.library import Kind
from engine.records.suggestions import Because, Suggestion
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.chances import MOSTLY_HABIT, Chances
from engine.workflows.suggesting.choosing import has_own_vocabulary
from engine.workflows.suggesting.grounds import HabitGrounds, because_there
from engine.workflows.words.candidates import Candidate


def described(
    snapshot: Snapshot,
    indices: Ints,
    candidates: Sequence[Candidate],
    found: Chances,
    chosen: Mapping[int, list[int]],
    *,
    explained: bool,
) -> dict[int, list[Suggestion]]:
    """`chosen` has columns of `found` for some of its rows. Explaining costs lessons."""
    shown = sorted({column for columns in chosen.values() for column in columns})
    seen = _seen(snapshot, indices, candidates, found, shown if explained else [])
    takes_new_words, suggestions = not snapshot.derived(has_own_vocabulary), {}
    for row, columns in chosen.items():
        reading = found.readings[row]
        grounds = HabitGrounds(snapshot, reading) if reading and explained else None
        suggestions[row] = of_photo = list[Suggestion]()
        for column in columns:
            one, is_habit = candidates[column], found.habit_shares[row, column] >= MOSTLY_HABIT
            verdict = snapshot.verdict(one)
            # Photos alone cannot tell an event from a habit of one afternoon.
            is_plain = verdict.is_patternless or (is_habit and not verdict.is_stated)
            because: tuple[Because, ...] = ()
            if grounds and is_habit:
                because = grounds.because(snapshot.habits.number_of(one))
            elif explained:
                because = because_there(snapshot, int(indices[row]), verdict.kind)
            of_photo.append(
                Suggestion(
                    one.keyword,
                    float(expit(float(found.logits[row, column]))),
                    Kind.THING if is_plain else verdict.kind,
                    None if np.isnan(seen[row, column]) else float(seen[row, column]),
                    because,
                    own=one.own,
                    routine=one.own or takes_new_words,
                )
            )
    return suggestions


def _seen(
    snapshot: Snapshot,
    indices: Ints,
    candidates: Sequence[Candidate],
    found: Chances,
    columns: list[int],
) -> Floats:
    """(photos, candidates): the chance that a picture shows a thing or a person, else NaN."""
    kinds, logits = (Kind.THING, Kind.PERSON), found.logits.astype(float)
    columns = [n for n in columns if snapshot.verdict(candidates[n]).kind in kinds]
    mixed = [n for n in columns if found.habit_shares[:, n].any()]
    logits[:, mixed] = snapshot.logits(indices, [candidates[n] for n in mixed])
    seen = np.full(logits.shape, np.nan)
    seen[:, columns] = expit(logits[:, columns])
    return seen
