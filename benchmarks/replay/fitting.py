"""The shipped weights, fitted to archives. Each tagged photo is judged from those before it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from unittest import mock

import numpy as np

from benchmarks.replay import archives
from engine.annotation.habits.companions import COMPANION_SIGNS, companion_signs
from engine.annotation.habits.habit import Habit, Reading, Weights
from engine.annotation.habits.signs import Signs
from engine.annotation.habits.weights import Cases, fitted
from engine.workflows.habits import shipped

_EVERY = (6, 3, 1)  # so many photos to a tagged one: not everyone tags them all
PRECISION = 5  # of the prior at zero


@dataclass(frozen=True)
class History:
    """An archive with some of its photos tagged."""

    habit: Habit
    readings: list[Reading]

    def cases(self) -> list[Cases]:
        return list(map(self.habit.cases, self.readings))


@cache
def histories(name: str) -> list[History]:
    """The last has all its photos tagged."""
    found = []
    with archives.opened(name) as archive, archive.learner() as learner:
        for every in _EVERY:
            archive.tag(*range(0, len(archive.photos), every))
            habit = learner.refresh().habits.habit
            readings = habit.readings(habit.memory.indices, only_earlier=True)
            found.append(History(habit, list(filter(None, readings))))
    return found


def fit(names: Iterable[str]) -> Weights:
    pasts = [history for name in names for history in histories(name)]
    cases = Cases.joined([one for history in pasts for one in history.cases()])
    signs = fitted(cases, np.zeros(len(Signs._fields)), PRECISION)
    parts = [part for history in pasts for part in half_tagged(history, signs)]
    cases, offsets = Cases.joined([one for one, _ in parts]), np.concatenate([x for _, x in parts])
    return Weights(signs, fitted(cases, np.zeros(len(COMPANION_SIGNS)), PRECISION, offsets))


def half_tagged(history: History, weights: np.ndarray) -> Iterator[tuple[Cases, np.ndarray]]:
    """For each photo with some of its keywords given: the others' cases, and their log-odds."""
    memory, chance = history.habit.memory, np.random.default_rng(0)
    for reading in history.readings:
        own, logits = int(memory.positions[reading.index]), reading.signs @ weights
        keywords = memory.keywords_of(own)
        given = chance.permutation(keywords)[: chance.integers(1, max(2, len(keywords) // 2 + 1))]
        is_open = reading.recall.counts > 0
        is_open[given] = False
        signs = companion_signs(memory, given, logits, own, own)
        chosen = np.isin(np.arange(len(logits)), keywords)
        yield Cases(signs[is_open], chosen[is_open]), logits[is_open]


@contextmanager
def never_having_seen(name: str) -> Iterator[None]:
    """With weights that are fitted to the other archives in place of the shipped ones."""
    weights = fit(other for other in archives.NAMES if other != name)
    with mock.patch.object(shipped, "shipped_weights", lambda: weights):
        yield


def ship() -> None:
    weights = fit(archives.NAMES)
    values = zip((*Signs._fields, *COMPANION_SIGNS), np.concatenate(weights).tolist(), strict=True)
    text = json.dumps({name: round(value, 3) for name, value in values}, indent=1)
    shipped.WEIGHTS_FILE.write_text(text + "\n", encoding="utf-8")
