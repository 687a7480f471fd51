"""Simulated users who tag photos, and the search for the parameters that learn best from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from benchmarks import data
from benchmarks.data import Split
from engine.annotation import learner
from engine.annotation.coding import Codes
from engine.annotation.learner import Examples, Name
from engine.annotation.neighbours import Neighbours
from engine.annotation.parameters import Parameters
from engine.annotation.scenes import SceneModel, Scenes
from engine.common.arrays import Bools, Floats, Ints
from engine.workflows.words.built_in import built_in

SEARCHED = (
    *("direction_variance", "private_variance", "bias_variance", "selection_variance"),
    *("thorough_from", "sure_logit", "propagation_power"),
)
_FACTORS = (2, 2, 1.4)  # by which the search tries each parameter, first coarsely
_WORDS = 16  # of each simulated user's, for the search
_ASKED = 250  # photos
_SHOT_TWICE = 50  # photos
_FEW = 5  # examples


@dataclass(frozen=True, eq=False)
class User:
    """One who has tagged some photos of a library, and looks at the suggestions for others."""

    scenes: Scenes
    tagged: Ints
    keywords: list[Examples]
    asked: Ints
    truth: Bools  # (asked, keywords)
    _pulls: dict[float, Codes] = field(default_factory=dict)

    def logits(self, parameters: Parameters, pulls: Codes | None = None) -> Floats:
        """(asked, keywords), as `BuiltInModel` gives them, or with other `pulls`."""
        scenes = replace(self.scenes, model=with_parameters(self.scenes.model, parameters))
        lessons = [learner.learn(scenes, self.tagged, one) for one in self.keywords]
        neighbours, power = (
            Neighbours.none().with_tagged(scenes, self.tagged),
            parameters.propagation_power,
        )
        if power not in self._pulls:
            self._pulls[power] = neighbours.fresh(scenes, self.asked)
        propagated = learner.propagated(self._pulls[power] if pulls is None else pulls, lessons)
        return learner.detected(scenes, self.asked, lessons) + propagated

    def loss(self, parameters: Parameters) -> float:
        logits = self.logits(parameters)
        return float(np.sum(np.logaddexp(0, logits) - self.truth * logits))


@lru_cache(8)
def with_parameters(model: SceneModel, parameters: Parameters) -> SceneModel:
    """Only the learner's parameters are taken: the words' belong to the model's own fit."""
    taken = {name: getattr(parameters, name) for name in (*SEARCHED, "trust_weights")}
    words = replace(model.words, parameters=replace(model.words.parameters, **taken))
    return replace(model, words=words)


def names(words: Sequence[str]) -> list[Name]:
    return [Name(vector, built_in().index_of(vector)) for vector in data.word_vectors(words)]


def users(split: Split, model: SceneModel) -> Iterator[User]:
    """Thorough ones, careless ones, one with private keywords, and some who only confirm."""
    scenes, named, random = split.scenes(model), names(split.words), np.random.default_rng(0)

    def user(tagged: Ints, labels: Bools, columns: Ints, *, private: bool = False) -> User:
        asked = np.setdiff1d(random.permutation(len(scenes))[: _ASKED + len(tagged)], tagged)
        keywords = [
            Examples(None if private else named[n], tagged[labels[:, n]], tagged[:0])
            for n in columns
        ]
        return User(scenes, tagged, keywords, asked, split.truth[np.ix_(asked, columns)])

    for size, share, private in (
        (50, 1, False),
        (200, 1, False),
        (200, 0.5, False),
        (200, 0.15, False),
        (150, 1, True),
    ):
        tagged = np.sort(random.permutation(len(scenes))[:size])
        labels = split.truth[tagged] & (random.random(split.truth[tagged].shape) < share)
        used = np.flatnonzero(labels.sum(axis=0) >= (3 if private else 1))
        yield user(tagged, labels, random.permutation(used)[:_WORDS], private=private)
    common = np.flatnonzero(split.truth.sum(axis=0) >= 3 * _FEW)
    for number, column in enumerate(random.permutation(common)[: _WORDS // 2]):
        tagged = np.sort(random.choice(np.flatnonzero(split.truth[:, column]), _FEW, replace=False))
        yield user(tagged, split.truth[tagged], np.array([column]), private=number % 2 == 1)


def with_topics(topics: Split, model: SceneModel) -> User:
    """One who gave half of each topic's photos a private keyword."""
    rows = np.arange(len(topics.truth))
    tagged, asked, truth = rows[::2], rows[1::2], topics.truth[:, :_WORDS]
    keywords = [Examples(None, tagged[has[tagged]], tagged[:0]) for has in truth.T]
    return User(topics.scenes(model), tagged, keywords, asked, truth[asked])


def with_second_shots(split: Split, model: SceneModel, most_words: int | None = None) -> User:
    """One who has tagged some photos, and has taken each of them twice."""
    tagged, asked = np.split(np.arange(2 * _SHOT_TWICE), 2)
    again = data.encoded(split.paths[:_SHOT_TWICE], reframed=True)
    first, truth = (split.vectors[tagged], split.regions[tagged]), split.truth[tagged]
    scenes = Scenes(model, model.columns(*map(np.concatenate, zip(first, again, strict=True))))
    named, used = names(split.words), np.flatnonzero(truth.any(axis=0))[:most_words]
    keywords = [Examples(named[n], tagged[truth[:, n]], tagged[:0]) for n in used]
    return User(scenes, tagged, keywords, asked, truth[:, used])


def search(simulated: Sequence[User], parameters: Parameters) -> Parameters:
    """One parameter at a time, for the least log-loss on the photos that are not tagged."""

    def loss(tried: Parameters) -> float:
        return sum(user.loss(tried) for user in simulated)

    least = loss(parameters)
    for factor in _FACTORS:
        for name in SEARCHED:
            for step in (factor, 1 / factor):
                tried = replace(parameters, **{name: getattr(parameters, name) * step})
                if (value := loss(tried)) < least:
                    parameters, least = tried, value
                    break
    return parameters
