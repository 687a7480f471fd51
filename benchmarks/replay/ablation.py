"""What each part is worth, in the order of time. Kinds and vetoes are left out here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from unittest import mock

import numpy as np

from benchmarks.replay import archives, fitting
from benchmarks.replay.fitting import History
from engine.annotation.embedding import embedding
from engine.annotation.habits import likeness
from engine.annotation.habits.habit import Reading, tempered
from engine.annotation.habits.memory import Memory
from engine.annotation.habits.signs import Signs
from engine.annotation.habits.weights import Cases, fitted
from engine.common.arrays import unit
from engine.numerics.logistic import expit
from engine.records.recipe import Recipe
from engine.workflows.habits.habits import PRECISION
from engine.workflows.suggesting.chances import FROM_HABIT

_NEIGHBOURS = 5
_GROWTH = 1.25  # of the tagged photos, from one refit to the next
_ALL = set(Signs._fields)
_CODE = {"constant", "vote", "share", "root_share"}
_NAME = {name for name in _ALL if name.startswith("name")} | {"spelled"}

Reader = Callable[[History], list[Reading]]


def _as_it_is(history: History) -> list[Reading]:
    return history.readings


def _by_neighbours(history: History) -> list[Reading]:
    def with_neighbours(reading: Reading) -> Reading:
        weights = reading.recall.likeness.joint.clip(min=0) / _NEIGHBOURS
        weights[_NEIGHBOURS:] = 0
        return replace(reading, codes=reading.codes._replace(sparse=weights))

    return list(map(with_neighbours, history.readings))


def _by_looks(history: History) -> list[Reading]:
    habit = history.habit
    with mock.patch.multiple(likeness, _LOOKS=1, _TIME=0, _PLACE=0, _GEAR=0, _FOLDER=0):
        readings = list(filter(None, habit.readings(habit.memory.indices, only_earlier=True)))
        _ = [one.signs for one in readings]
    return readings


def _embedded(history: History) -> list[Reading]:
    """The paper's label embedding of the looks, learned anew whenever the past has doubled."""
    memory, readings = history.habit.memory, history.readings[:3]
    holders, keywords = memory.tags_of(np.arange(len(memory)))
    labels = np.zeros((len(memory), memory.keyword_count), bool)
    labels[holders, keywords] = True
    while (past := len(readings) + 1) < len(memory):
        looks, softness = (
            memory.photos(memory.indices[:past]).looks,
            Recipe.of("msc", "neural").softness,
        )
        axes = embedding(looks, labels[:past], softness)
        moved = Memory(
            memory.circumstances,
            lambda indices, axes=axes: unit(memory.photos(indices).looks @ axes),
            (memory.indices[holders], keywords),
            memory.keyword_count,
        )
        habit = replace(history.habit, memory=moved)
        readings = [*readings, *habit.readings(memory.indices[past : 2 * past], only_earlier=True)]
    return readings


VARIANTS: dict[str, tuple[Reader, set[str], bool]] = {
    "All of it": (_as_it_is, _ALL, True),
    "No refit": (_as_it_is, _ALL, False),
    "No names": (_as_it_is, _ALL - _NAME, True),
    "No signed code": (_as_it_is, _ALL - {"signed_vote"}, True),
    "Nearest neighbours in place of both codes": (_by_neighbours, _ALL - {"signed_vote"}, True),
    "With the label embedding": (_embedded, _ALL, True),
    "The code, the rate and the name": (_as_it_is, _CODE | {"rate", "name"}, False),
    "The rate and the name": (_as_it_is, {"constant", "rate", "name"}, False),
    "The code alone": (_as_it_is, _CODE, False),
    "Nearest neighbours alone": (_by_neighbours, _CODE, False),
    "The code alone, by looks alone": (_by_looks, _CODE, False),
}


def f1s(variant: str) -> Iterator[float]:
    """For each archive."""
    read, kept, refits = VARIANTS[variant]
    columns = [number for number, name in enumerate(Signs._fields) if name in kept]

    def cases(history: History) -> list[Cases]:
        found = map(history.habit.cases, read(history))
        return [Cases(one.signs[:, columns], one.chosen) for one in found]

    pasts = {name: list(map(cases, fitting.histories(name))) for name in archives.NAMES}
    for name in archives.NAMES:
        others = [one for other in pasts if other != name for past in pasts[other] for one in past]
        prior = fitted(Cases.joined(others), np.zeros(len(columns)), fitting.PRECISION)
        yield _f1(pasts[name][-1], prior, refits=refits)


def _f1(photos: list[Cases], prior: np.ndarray, *, refits: bool) -> float:
    weights, fitted_at, right, total = prior, 0, 0, 0
    for number, (signs, chosen) in enumerate(photos):
        if refits and number > _GROWTH * fitted_at:
            weights, fitted_at = fitted(Cases.joined(photos[:number]), prior, PRECISION), number
        shown = expit(tempered(signs @ weights)) >= FROM_HABIT
        right, total = right + np.sum(shown & chosen), total + shown.sum() + chosen.sum()
    return 2 * right / total
