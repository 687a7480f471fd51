"""What the user's tagged photos teach about one keyword.

    logit(photo) = prior(photo) + change . (x - mean) + shift + sum of pull_j * error_j

The prior is the detector of the keyword's name, of its examples, or a mix of both. The change and
the shift are a logistic fit to the tagged photos. What remains wrong on the tagged photo j is its
error, which is propagated through the photo's sparse code (neighbours.py).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.annotation.coding import Codes
from engine.annotation.detectors import Detectors
from engine.annotation.prototypes import Prototype, prototype_of
from engine.annotation.sampling import by_importance, distinctness, spread_evenly
from engine.annotation.scenes import Scenes
from engine.annotation.screening import screened_logits
from engine.common.arrays import Floats, Ints, locate, unit
from engine.common.derived import fingerprint, lazy
from engine.numerics import kernel_logistic
from engine.numerics.logistic import expit, log_expit

# These limit the work, and are set so that the results hardly depend on them.
_LEAST_FITTED, _MOST_FITTED = 64, 320  # tagged photos: the fit's time grows with the cube
_FITTED_A_SURPRISE = 4  # photos more, for each that the prior gets quite wrong
_SHORTLIST = 600  # tagged photos whose regions are read, of very many
_JUDGED = 64  # examples, to judge a name by
_FULL_TRUST = 0.9  # from here on the examples' prototype is not worth reading regions for
_NEGLIGIBLE = 0.02  # a difference between two chances
_FEW_MORE = 0.02  # of a keyword's examples, for which its lesson may serve until it is renewed
_SWAY = -2.0  # the log-odds from which a photo that lacks a keyword says something about it


@dataclass(frozen=True, eq=False)
class Name:
    vector: Floats
    word: int | None  # its index among the built-in words, whose log-odds are stored


@dataclass(frozen=True, eq=False)
class Examples:
    """One keyword's evidence, as ascending rows of the scenes."""

    name: Name | None  # None until it has been encoded, and for a name that is no word
    confirmed: Ints
    rejected: Ints

    @lazy
    def fingerprint(self) -> int:
        return fingerprint(self.name and self.name.vector, self.confirmed, self.rejected)

    def hardly_add_to(self, earlier: "Examples") -> bool:
        new = np.setxor1d(self.confirmed, earlier.confirmed, assume_unique=True)
        is_more = len(self.confirmed) == len(earlier.confirmed) + len(new)
        is_little = 0 < len(new) <= _FEW_MORE * len(earlier.confirmed)
        return is_more and is_little and np.array_equal(self.rejected, earlier.rejected)


class AtRows(NamedTuple):
    rows: Ints  # ascending
    values: Floats


@dataclass(frozen=True, eq=False)
class Lesson:
    detector: Detectors  # of one: the prior with its change and shift
    trust: float  # how far the name, and not the examples' prototype, is the prior
    word: int | None  # set if the prior is a built-in word alone
    own_shares: AtRows  # what a tagged photo's own tags added to its log-odds
    errors: AtRows
    among: int  # the fingerprint of the tagged photos that it was learned among


def learn(scenes: Scenes, tagged: Ints, examples: Examples) -> Lesson:
    """`tagged` ascends, and holds the examples. There must be a name or a confirmed example."""
    parameters = scenes.model.words.parameters
    prior, trust = _prior(scenes, examples)
    word = examples.name.word if examples.name and trust == 1 else None
    if word is None:
        logits = screened_logits(scenes, tagged, prior, _SHORTLIST)[:, 0]
    else:
        logits = scenes.word_logits(tagged, np.array([word]))[:, 0]
    told = _Told.of(tagged, logits, examples, parameters.thorough_from)

    variance = trust * parameters.direction_variance + (1 - trust) * parameters.private_variance
    change, shift, own_shares = _fit(scenes, told, variance)

    logits = logits.copy()
    logits[locate(tagged, own_shares.rows)] -= own_shares.values
    doubted = np.flatnonzero(told.importance >= _NEGLIGIBLE)
    logits = logits[doubted] + scenes.vectors.times(change, tagged[doubted]) + shift
    misses = told.weights[doubted] * (told.targets[doubted] - expit(logits))
    errors = AtRows(tagged[doubted], misses * (parameters.sure_logit + np.abs(logits)))
    detector = Detectors(prior.whole + change, prior.regions, prior.biases + shift)
    return Lesson(detector, trust, word, own_shares, errors, fingerprint(tagged))


@dataclass(frozen=True, eq=False)
class _Told:
    """What each tagged photo says about one keyword."""

    rows: Ints
    logits: Floats  # the prior's
    labels: Ints  # 1 confirmed, -1 rejected, 0 neither
    targets: Floats  # the chance that it shows the keyword
    weights: Floats
    importance: Floats  # how much it could move the fit

    @classmethod
    def of(cls, rows: Ints, logits: Floats, examples: Examples, thorough_from: float) -> "_Told":
        """Where the user said nothing, target and weight follow from how thoroughly they tag this
        keyword: from the share of the photos that clearly show it that have it."""
        labels, chances = np.zeros(len(rows), np.int8), expit(logits)
        labels[locate(rows, examples.confirmed)], labels[locate(rows, examples.rejected)] = 1, -1
        clear = np.where(labels < 0, 0, np.square(chances))
        share = (clear[labels > 0].sum() + np.any(labels > 0)) / (clear.sum() + 1)
        thoroughness = min(1, float(share) / thorough_from)
        unsaid = chances * (1 - thoroughness) / np.maximum(1 - thoroughness * chances, 1e-6)
        targets = np.where(labels == 0, unsaid, labels > 0).astype(np.float32)
        weights = np.where(labels == 0, thoroughness, 1).astype(np.float32)
        surprise = np.abs(targets - chances) + chances * (1 - chances) + (labels != 0) * _NEGLIGIBLE
        return cls(rows, logits, labels, targets, weights, weights * surprise)


def _fit(scenes: Scenes, told: _Told, variance: float) -> tuple[Floats, float, AtRows]:
    """The change of direction, the shift, and each fitted photo's own share in its result."""
    parameters, mean = scenes.model.words.parameters, scenes.model.photo_mean
    heard = np.flatnonzero(told.weights)
    size = min(_MOST_FITTED, _LEAST_FITTED + int(_FITTED_A_SURPRISE * told.importance.sum()))
    chosen, standing_for = by_importance(told.importance[heard] + 1e-6, size)
    fitted = heard[chosen]
    apart = scenes.vectors[told.rows[fitted]] - mean
    once_a_burst = _once_a_burst(unit(apart), told.labels[fitted], standing_for)
    # If most tagged photos have the keyword, the user sought them out. That is a shift of their
    # own, which the other photos do not get.
    selection = parameters.selection_variance * float(np.mean(told.labels > 0)) ** 2
    fit = kernel_logistic.fit(
        variance * (apart @ apart.T) + parameters.bias_variance + selection,
        told.logits[fitted],
        told.targets[fitted],
        told.weights[fitted] * standing_for * once_a_burst,
    )
    change = variance * fit.coefficients @ apart
    shift = parameters.bias_variance * float(fit.coefficients.sum()) - float(change @ mean)
    return change, shift, AtRows(told.rows[fitted], fit.own_shares / standing_for)


def detected(scenes: Scenes, rows: Ints | slice, lessons: Sequence[Lesson]) -> Floats:
    """(rows, lessons): the log-odds before propagation. A tagged photo is left out of its own."""
    numbers = np.arange(len(scenes))[rows] if isinstance(rows, slice) else rows
    detectors = Detectors.joined([lesson.detector for lesson in lessons])
    logits = np.empty((len(lessons), len(numbers)), np.float32).T
    stored = {n: lesson.word for n, lesson in enumerate(lessons) if lesson.word is not None}
    if stored:
        columns, words = list(stored), np.array(list(stored.values()))
        prior, moved = scenes.model.words.built_in[words], detectors[columns]
        changes = scenes.vectors.times((moved.whole - prior.whole).T, rows)
        changes += moved.biases - prior.biases
        logits[:, columns] = scenes.word_logits(rows, words) + changes
    if others := [n for n in range(len(lessons)) if n not in stored]:
        logits[:, others] = screened_logits(scenes, rows, detectors[others])
    for column, lesson in zip(logits.T, lessons, strict=True):
        own_rows, shares = lesson.own_shares
        if isinstance(rows, slice):  # they ascend, and are too many to look up one by one
            found = locate(numbers, own_rows)
            column[found[found >= 0]] -= shares[found >= 0]
        else:
            column -= np.append(shares, np.float32(0))[locate(own_rows, numbers)]
    return logits


def propagated(pulls: Codes, lessons: Sequence[Lesson]) -> Floats:
    """(photos, lessons): equation (16) of the MSC paper, for the errors in place of the labels."""
    errors = np.zeros((len(pulls.atoms), len(lessons)), np.float32)
    for column, (rows, values) in zip(errors.T, (one.errors for one in lessons), strict=True):
        if len(rows) < len(pulls.atoms):  # the shorter is looked up in the longer
            found = locate(pulls.atoms, rows)
            column[found[found >= 0]] = values[found >= 0]
        else:
            found = locate(rows, pulls.atoms)
            column[found >= 0] = values[found[found >= 0]]
    return pulls.times(errors)


def swayed(scenes: Scenes, rows: Ints, lessons: Sequence[Lesson]) -> list[bool]:
    """For each lesson, whether it matters that these photos have come to be tagged, or ceased."""
    return list(map(bool, detected(scenes, rows, lessons).max(axis=0) > _SWAY))


def signs_of_trust(realness: float, lead: float, count: float) -> Floats:
    """The log-odds that a name means what it says are a weighted sum of these.

    `realness` is its cosine with the nearest built-in word, and `lead` how much better than their
    prototype it explains each of `count` examples, in log-likelihood.
    """
    return np.array([1, realness, lead * count / (count + 2)], np.float32)


def name_fit(scenes: Scenes, name: Name, confirmed: Ints) -> tuple[float, float]:
    """The name's realness, and the mean log-likelihood that it gives the examples."""
    words, rows = scenes.model.words, confirmed[spread_evenly(len(confirmed), _JUDGED)]
    if name.word is not None:
        return 1, float(log_expit(scenes.word_logits(rows, np.array([name.word]))).mean())
    logits = scenes.logits(rows, words.detectors(name.vector[None]))
    return float(np.max(words.vocabulary @ name.vector)), float(log_expit(logits).mean())


def prototype_fit(prototype: Prototype, weights: Floats) -> float:
    return float(log_expit(prototype.own_logits(weights)).mean())


def _prior(scenes: Scenes, examples: Examples) -> tuple[Detectors, float]:
    """A real word is trusted until its examples show that Daisy is a dog."""
    words, name, count = scenes.model.words, examples.name, len(examples.confirmed)
    weights = np.array(words.parameters.prototype_weights, np.float32)
    if name is None:
        return prototype_of(scenes, examples.confirmed).detector(weights), 0
    by_name = words.detectors(name.vector[None])
    if not count:
        return by_name, 1
    realness, likelihood = name_fit(scenes, name, examples.confirmed)

    def trust_against(rival: float) -> float:
        signs = signs_of_trust(realness, likelihood - rival, count)
        return float(expit(signs @ words.parameters.trust_weights))

    if trust_against(0) >= _FULL_TRUST:  # not even a perfect prototype would count
        return by_name, 1
    prototype = prototype_of(scenes, examples.confirmed)
    trust = trust_against(prototype_fit(prototype, weights))
    if trust >= _FULL_TRUST:
        return by_name, 1
    return by_name * trust + prototype.detector(weights) * (1 - trust), trust


def _once_a_burst(centred: Floats, labels: Ints, standing_for: Floats) -> Floats:
    weights = np.empty(len(labels), np.float32)
    for label in (-1, 0, 1):
        same = labels == label
        weights[same] = distinctness(centred[same], standing_for[same])
    return weights
