"""Blend what words say with what the user's tagged photos say.

Each keyword has a prior: its name's score, its examples' prototype, or a mix. Where the prior is
wrong on a tagged photo, that error is propagated to other photos through their sparse codes over
the tagged photos. A ridge fit of the same errors carries what a few neighbours cannot show.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, log_expit

from engine.annotation.neighbours import Codes
from engine.annotation.prototypes import Prototype, PrototypeScorer, distinctness, spread_evenly
from engine.annotation.tagged_photos import TaggedPhotos
from engine.annotation.words import BOLDNESS, Coded, ramp, weighted
from engine.common.arrays import Floats, Ints

_THOROUGH = 0.5  # from this share of its photos on, a missing keyword counts in full
_MAX_SHIFT = 1.5
_TAUGHT_BOLDNESS = 0.2  # log-odds, in place of the words' own, which would count as an error
_ENOUGH = 1024  # examples, to judge what they look like
_SURE = 4.0  # the log-odds that a near-copy of a tagged photo is drawn to
_TRUST_IN_REAL_WORDS = 7.0  # log-odds, before any example
# Private keywords are told from each other by a ridge fit of the labels themselves.
_CONTRAST, _CONTRAST_FROM, _CONTRAST_OTHERS = 22.0, 0.17, 20
_SWAY = 1.0  # log-odds


@dataclass(frozen=True)
class Examples:
    """One keyword's evidence, as indices among the tagged."""

    name: Floats | None  # its word vector, if there is one yet
    confirmed: Ints
    rejected: Ints


@dataclass(frozen=True)
class Prior:
    name: Floats
    trust: float  # how far the name, and not the prototype, describes the keyword
    prototype: Prototype | None


@dataclass(frozen=True)
class Lesson:
    """What one keyword's examples taught, apart from what is propagated from neighbours."""

    prior: Prior
    thoroughness: float  # the chance that the user tags the keyword where it is right
    shift: float
    contrast: float
    fits: Floats  # (2, dimensions): ridge fits of the prior's errors and of the labels
    moment: int  # of the tagged photos; later ones had no part in the fits

    def is_swayed_by(self, newcomers: Floats) -> bool:
        """Whether any looks so much like the examples that lacking the keyword says something."""
        return bool(np.any(self.contrast * (newcomers @ self.fits[1]) > _SWAY))


@dataclass(frozen=True)
class Learner:
    prototype: PrototypeScorer
    weights: Floats  # of the terms of `evidence`

    def learn(self, tagged: TaggedPhotos, keywords: Sequence[Examples]) -> list[Lesson]:
        priors = [self._choose_prior(tagged.photos, examples) for examples in keywords]
        chances = expit(self._prior_logits(tagged.photos, priors))
        labels = _labels(keywords, len(chances))
        thoroughness = _thoroughness(chances, labels)
        targets = np.hstack([_errors(chances, labels, thoroughness), labels > 0])
        fits = (targets.T @ tagged.centred @ tagged.inverse).reshape(2, len(keywords), -1)
        others = np.sum(labels <= 0, axis=0)
        return [
            Lesson(
                prior,
                float(thoroughness[n]),
                _shift(tagged.centred, chances[:, n], labels[:, n], thoroughness[n]),
                _CONTRAST * (1 - prior.trust) * others[n] / (others[n] + _CONTRAST_OTHERS),
                fits[:, n],
                tagged.moment,
            )
            for n, prior in enumerate(priors)
        ]

    def evidence(
        self,
        photos: Coded,
        codes: Codes,
        tagged: TaggedPhotos,
        keywords: Sequence[Examples],
        lessons: Sequence[Lesson],
    ) -> tuple[list[Floats], Floats]:
        """The terms that the calibration weighs, and a fixed offset; all fit (photos, keywords)."""
        priors = [lesson.prior for lesson in lessons]
        thoroughness, shift, contrast = np.array(
            [(lesson.thoroughness, lesson.shift, lesson.contrast) for lesson in lessons], np.float32
        ).T
        labels, prior = _labels(keywords, len(tagged)), self._prior_logits(photos, priors)
        near = slice(None) if len(codes.tagged) == len(tagged) else codes.tagged
        near_labels, near_prior = labels[near], self._prior_logits(tagged.photos[near], priors)
        propagated = codes.weights @ _errors(expit(near_prior), near_labels, thoroughness)
        # What the user said of a near-copy holds, however sure the prior is of the opposite.
        copied = codes.copies @ (near_labels * np.maximum(_SURE - near_labels * near_prior, 0))

        directions = np.concatenate(np.stack([lesson.fits for lesson in lessons], axis=1))
        fitted = self.prototype.along(photos.vectors, directions)
        # A tagged photo is scored as if left out, or its first keyword would sink the others.
        taught = codes.own >= 0
        indices, moments = codes.own[taught], [lesson.moment for lesson in lessons] * 2
        had_a_part = tagged.arrivals[indices, None] <= moments
        own, leverage = labels[indices], had_a_part * tagged.leverages(indices)[:, None]
        targets = np.hstack([_errors(expit(prior[taught]), own, thoroughness), own > 0])
        fitted[taught] = (fitted[taught] - leverage * targets) / (1 - leverage)
        fitted_errors, fitted_labels = np.hsplit(fitted, 2)

        offset = prior + copied + contrast * (fitted_labels - _CONTRAST_FROM)
        return [propagated, fitted_errors, shift], offset

    def logits(
        self,
        photos: Coded,
        codes: Codes,
        tagged: TaggedPhotos,
        keywords: Sequence[Examples],
        lessons: Sequence[Lesson],
    ) -> Floats:
        terms, offset = self.evidence(photos, codes, tagged, keywords, lessons)
        trust = np.array([lesson.prior.trust for lesson in lessons], np.float32)
        return weighted(terms, self.weights) + offset + _TAUGHT_BOLDNESS * trust

    def _prior_logits(self, photos: Coded, priors: Sequence[Prior]) -> Floats:
        names = np.array([prior.name for prior in priors])
        logits = self.prototype.words.logits(photos, names) - BOLDNESS
        if mixed := {n: prior.prototype for n, prior in enumerate(priors) if prior.prototype}:
            columns = list(mixed)
            trust = np.array([priors[n].trust for n in columns], np.float32)
            by_prototype = self.prototype.logits(photos, list(mixed.values()))
            logits[:, columns] = trust * logits[:, columns] + (1 - trust) * by_prototype
        return logits

    def _choose_prior(self, tagged: Coded, examples: Examples) -> Prior:
        """A real word is trusted until its examples show that Daisy is a dog."""
        name = np.zeros_like(tagged.vectors[0]) if examples.name is None else examples.name
        if not len(examples.confirmed):
            return Prior(name, 1, None)
        confirmed = tagged[examples.confirmed[spread_evenly(len(examples.confirmed), _ENOUGH)]]
        prototype, by_prototype = self.prototype.learn(confirmed)
        prior = Prior(name, 0, prototype)
        if examples.name is None:
            return prior
        by_name = self.prototype.words.logits(confirmed, name[None])[:, 0]
        lead = float(np.mean(log_expit(by_name) - log_expit(np.maximum(by_prototype, -2))))
        realness = float(ramp(self.prototype.vocabulary @ name, 0.55, 0.75).max())
        trust = expit(
            _TRUST_IN_REAL_WORDS * realness + lead * abs(lead) * min(len(confirmed), 6) / 4
        )
        return Prior(name, 1, None) if trust > 0.99 else replace(prior, trust=float(trust))


def _labels(keywords: Sequence[Examples], tagged: int) -> Ints:
    """(tagged, keywords): 1 confirmed, -1 rejected, 0 neither."""
    labels = np.zeros((tagged, len(keywords)), np.int8)
    for column, examples in enumerate(keywords):
        labels[examples.confirmed, column] = 1
        labels[examples.rejected, column] = -1
    return labels


def _thoroughness(chances: Floats, labels: Ints) -> Floats:
    """For each keyword, the share of the tagged photos that clearly show it that have it."""
    clear = np.where(labels < 0, 0, np.square(np.square(chances)))
    share = ((clear * (labels > 0)).sum(axis=0) + 0.7) / (clear.sum(axis=0) + 1)
    return np.asarray(share * (labels > 0).any(axis=0), np.float32)


def _errors(chances: Floats, labels: Ints, thoroughness: Floats) -> Floats:
    """The truth less the prior. Where the user said nothing, the truth follows by Bayes' rule."""
    unsaid = chances * (1 - thoroughness) / np.maximum(1 - thoroughness * chances, 1e-6)
    return np.asarray(np.where(labels == 0, unsaid, labels > 0) - chances, np.float32)


def _shift(centred: Floats, chances: Floats, labels: Ints, thoroughness: float) -> float:
    """The log of how much more often the user confirms a keyword than its prior expects."""
    weights = np.full(len(labels), min(1, thoroughness / _THOROUGH), np.float32)
    for label in (1, -1):
        indices = np.flatnonzero(labels == label)
        sample = spread_evenly(len(indices), _ENOUGH)
        weights[indices] = distinctness(centred[indices[sample]]).repeat(sample.step)[
            : len(indices)
        ]
    ratio = (weights[labels > 0].sum() + 1) / (weights @ chances + 1)
    return float(np.clip(np.log(ratio), -_MAX_SHIFT, _MAX_SHIFT))
