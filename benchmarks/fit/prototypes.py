"""The weights for keywords that are known by their examples, and for trusting a name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from benchmarks.data import Split
from benchmarks.fit import teaching
from engine.annotation import learner
from engine.annotation.calibration import fit_logistic
from engine.annotation.detectors import Detectors
from engine.annotation.parameters import Parameters
from engine.annotation.prototypes import Prototype, prototype_of
from engine.annotation.scenes import SceneModel, Scenes
from engine.common.arrays import Floats, Ints

_EXAMPLE_COUNTS = (1, 2, 3, 5, 12)
_EXAMPLE_REGION_WEIGHTS = (0, 4, 10)
_TRUST_COUNTS = (1, 3, 8)
_MISLEADING = 0.05  # the share of private names that are ordinary words too, as Daisy is
PRIVATE_NAMES = (
    *("Rex", "Bella", "Mimi", "Projekt 7", "Projekt 12", "Oma", "Best of", "Lot 4", "Balu"),
    *("Portfolio", "Set B", "Herbie", "Rosenhof", "Nr. 23", "Luna", "Kunde Meier"),
)
_LEFT_TO_FIND = 5  # photos, at least
_COMMONEST = 0.25  # no private keyword is on most photos, as "person" is


def fit(model: SceneModel, splits: Sequence[Split]) -> Parameters:
    """Each labelled word as if it were private: a few of its photos, and no name."""
    columns = [split.scenes(model).columns for split in splits]
    tried = []
    for weight in _EXAMPLE_REGION_WEIGHTS:
        parameters = replace(model.words.parameters, example_region_weight=weight)
        changed = replace(model, words=replace(model.words, parameters=parameters))
        tried.append(_fit_weights([Scenes(changed, one) for one in columns], splits))
    return min(tried, key=lambda one: one[0])[1]


def _fit_weights(all_scenes: Sequence[Scenes], splits: Sequence[Split]) -> tuple[float, Parameters]:
    """With their log-loss."""
    tables, answers = [], []
    for scenes, split in zip(all_scenes, splits, strict=True):
        draws = list(draw(split))
        prototypes = [prototype_of(scenes, examples) for _, examples in draws]
        for (column, examples), table in zip(draws, terms(scenes, prototypes), strict=True):
            tables.append(np.delete(table, examples, axis=0))
            answers.append(np.delete(split.truth[:, column], examples))
    table, truth = np.vstack(tables), np.concatenate(answers)
    weights = fit_logistic(table, truth)
    loss = np.sum(np.logaddexp(0, table @ weights) - truth * (table @ weights))
    by_term = tuple(map(tuple, weights.reshape(3, -1).tolist()))
    return float(loss), replace(all_scenes[0].model.words.parameters, prototype_weights=by_term)


def topics(split: Split) -> Split:
    """Corel's folders as its only labels: the nearest thing to people's private keywords."""
    names, numbers = np.unique([path.parent.name for path in split.paths], return_inverse=True)
    return replace(split, words=names.tolist(), truth=numbers[:, None] == np.arange(len(names)))


def fit_trust(model: SceneModel, splits: Sequence[Split]) -> Parameters:
    """From examples under their own name, and under another word or a pet's or a project's name."""
    parameters, signs, truth = model.words.parameters, [], []
    weights, random = np.array(parameters.prototype_weights), np.random.default_rng(0)
    private = teaching.names(PRIVATE_NAMES)
    for split in splits:
        scenes, named = split.scenes(model), teaching.names(split.words)
        for column, examples in draw(split, _TRUST_COUNTS):
            rival = learner.prototype_fit(prototype_of(scenes, examples), weights)
            wrong = named if random.random() < _MISLEADING else private
            own = named[column]
            for name in (own, wrong[random.integers(len(wrong))]):
                realness, likelihood = learner.name_fit(scenes, name, examples)
                signs.append(learner.signs_of_trust(realness, likelihood - rival, len(examples)))
                truth.append(name is own)
    trust = fit_logistic(np.array(signs), np.array(truth))
    return replace(parameters, trust_weights=tuple(trust.tolist()))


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
