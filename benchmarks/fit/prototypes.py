"""The weights for keywords that are known by their examples, and for trusting a name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.data import Split
from engine.annotation.calibration import fit_logistic
from engine.annotation.detectors import Detectors
from engine.annotation.parameters import Parameters
from engine.annotation.prototypes import Prototype, prototype_of
from engine.annotation.scenes import SceneModel, Scenes
from engine.common.arrays import Floats, Ints

_EXAMPLE_COUNTS = (1, 2, 3, 5, 5, 10, 20)
_LEFT_TO_FIND = 8  # photos, at least
_COMMONEST = 0.25  # no private keyword is on most photos, as "person" is


def fit(model: SceneModel, splits: Sequence[Split]) -> Parameters:
    """Each labelled word as if it were private: a few of its photos, and no name."""
    tables, answers = [], []
    for split in splits:
        scenes, draws = split.scenes(model), list(draw(split))
        prototypes = [prototype_of(scenes, examples) for _, examples in draws]
        for (column, examples), table in zip(draws, terms(scenes, prototypes), strict=True):
            tables.append(np.delete(table, examples, axis=0))
            answers.append(np.delete(split.truth[:, column], examples))
    weights = fit_logistic(np.vstack(tables), np.concatenate(answers)).reshape(3, -1)
    return replace(model.words.parameters, prototype_weights=tuple(map(tuple, weights.tolist())))


def draw(split: Split, counts: Sequence[int] = _EXAMPLE_COUNTS) -> Iterator[tuple[int, Ints]]:
    """Words, each with some of its photos."""
    random, having = np.random.default_rng(0), split.truth.sum(axis=0)
    for count in counts:
        usable = (having >= count + _LEFT_TO_FIND) & (having < _COMMONEST * len(split.truth))
        for column in np.flatnonzero(usable).tolist():
            photos = np.flatnonzero(split.truth[:, column])
            yield column, np.sort(random.choice(photos, count, replace=False))


def terms(scenes: Scenes, prototypes: Sequence[Prototype]) -> Iterator[Floats]:
    """For each, (photos, terms x traits)."""
    rows = np.arange(len(scenes))
    closeness = Detectors.joined([one.closeness for one in prototypes])
    near = scenes.vectors @ closeness.whole.T + closeness.biases
    stand_in = scenes.logits(rows, Detectors.joined([one.stand_in for one in prototypes]))
    for number, prototype in enumerate(prototypes):
        table = np.column_stack([np.ones(len(rows)), near[:, number], stand_in[:, number]])
        yield (table[:, :, None] * prototype.traits).reshape(len(rows), -1)
