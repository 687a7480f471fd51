"""From a photo to the log-odds that its owner chooses each of their keywords.

The photo recalls tagged photos, is coded over them, and the signs that follow are weighed.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from engine.annotation.habits.coding import Codes, codes
from engine.annotation.habits.companions import companion_signs
from engine.annotation.habits.likeness import likeness
from engine.annotation.habits.memory import Memory, Recall
from engine.annotation.habits.signs import Names, signs_of
from engine.annotation.habits.weights import Cases
from engine.annotation.sampling import spread_evenly
from engine.common.arrays import Bools, Floats, Ints, distinct
from engine.common.derived import lazy
from engine.numerics.logistic import expit

NAMED_EXAMPLES = 16  # the first of each keyword, by which its name is judged
_NAME_RANGE = (-9, 6)  # log-odds, beyond which a name is no surer
_LATEST_CASES, _OLDER_CASES = 64, 64  # tagged photos that a refit reads
# People leave out even their usual keywords now and then, which the regression underrates.
_TEMPERED_FROM, _TEMPERED_SLOPE = 1, 0.8
_LITERAL_USAGE, _LITERAL_FIT = (
    (0.25, 0.55),
    (0.1, 0.3),
)  # from where each begins to count, and fully
_AT_ONCE = 32  # photos; more, if they lie far apart, are compared with too many tagged ones
_REJECTIONS = 64  # of one keyword, that a photo is compared with


class Weights(NamedTuple):
    signs: Floats
    companions: Floats


class NameReader(Protocol):
    """What the keywords' names alone say of photos, which are given as the library's indices."""

    def logits(self, indices: Ints) -> Floats:
        """(photos, keywords)."""

    @property
    def on_library(self) -> Floats:
        """(some photos, keywords) log-odds."""

    def on_examples(self, examples: Ints) -> Floats:
        """The log-odds of each keyword on its own row of photos, which ends in -1s."""


@dataclass(frozen=True, eq=False)
class Reading:
    """One photo, seen through the tagged ones."""

    index: int
    recall: Recall
    codes: Codes
    names: Names

    @lazy
    def signs(self) -> Floats:
        return signs_of(self.recall, self.codes, self.names)


@dataclass(frozen=True, eq=False)
class Habit:
    memory: Memory
    names: NameReader
    spelled: Callable[[int], Bools]  # the keywords that a photo's facts spell

    def readings(self, indices: Ints, *, only_earlier: bool = False) -> Iterator[Reading | None]:
        """None for a photo with no other tagged photo to go by."""
        for start in range(0, len(indices), _AT_ONCE):
            some = indices[start : start + _AT_ONCE]
            recalls = list(self.memory.recalls(some, only_earlier=only_earlier))
            coded = iter(codes(self.memory, list(filter(None, recalls))))
            for index, recall, logits in zip(
                some.tolist(), recalls, self.names.logits(some), strict=True
            ):
                names = self._names(index, logits, only_earlier)
                yield Reading(index, recall, next(coded), names) if recall else None

    def logits(self, reading: Reading, weights: Weights) -> Floats:
        memory, logits = self.memory, reading.signs @ weights.signs
        if (own := int(memory.positions[reading.index])) >= 0:
            signs = companion_signs(memory, memory.keywords_of(own), logits, own, len(memory))
            logits = logits + signs @ weights.companions
        return tempered(logits)

    def left_by_rejections(self, reading: Reading, keyword: int, rejected: Ints) -> float:
        """The share of a keyword's chance that stays if a rejection is nearer than any example."""
        photo, recall = self.memory.photos(np.array([reading.index])), reading.recall
        moments = self.memory.circumstances.moments
        nearest = np.argsort(np.abs(moments[rejected] - moments[reading.index]))[:_REJECTIONS]
        against = likeness(photo, self.memory.photos(rejected[nearest])).joint.max()
        in_favour = recall.likeness.joint[recall.holders[recall.keywords == keyword]].max(initial=0)
        return float(np.clip((1 - against) / max(1 - in_favour, 1e-3), 0, 1) ** 2)

    @property
    def teachers(self) -> Ints:
        """The tagged photos that a refit learns from: the latest, and some of all the others."""
        older, latest = np.split(self.memory.indices, [max(0, len(self.memory) - _LATEST_CASES)])
        return distinct(np.append(older[spread_evenly(len(older), _OLDER_CASES)], latest))

    def cases(self, reading: Reading) -> Cases:
        """Of a tagged photo that was read with `only_earlier`: each keyword in use by then."""
        in_use = reading.recall.counts > 0
        return Cases(reading.signs[in_use], self._chosen(reading)[in_use])

    def literalness(self, readings: Sequence[Reading]) -> Floats:
        """For each keyword, from 0 to 1: its examples show what it says, and these tagged photos
        have it where they show that."""
        clear = np.square(expit([one.names.logits for one in readings]))
        chosen = np.array(list(map(self._chosen, readings)))
        usage = (np.sum(clear, axis=0, where=chosen) + 0.5) / (clear.sum(axis=0) + 1)
        positions, on_examples = self._examples
        fit = np.mean(expit(on_examples), axis=1, where=positions >= 0)
        return np.asarray(
            np.interp(usage, _LITERAL_USAGE, (0, 1)) * np.interp(fit, _LITERAL_FIT, (0, 1))
        )

    def _chosen(self, reading: Reading) -> Bools:
        chosen = np.zeros(self.memory.keyword_count, bool)
        chosen[self.memory.keywords_of(self.memory.positions[reading.index])] = True
        return chosen

    def _names(self, index: int, logits: Floats, only_earlier: bool) -> Names:
        own, (positions, _) = self.memory.positions[index], self._examples
        if only_earlier or own >= 0:
            on_examples, fits = self._judged(positions < own if only_earlier else positions != own)
        else:
            on_examples, fits = self._judged_by_all
        spelled = self.spelled(index)
        return Names(logits.clip(*_NAME_RANGE), on_examples, self._on_library, fits, spelled)

    def _judged(self, may_count: Bools) -> tuple[Floats, Floats]:
        """Each name's mean log-odds and mean chance, on these of its examples."""
        positions, logits = self._examples
        counted = may_count & (positions >= 0)
        count = counted.sum(axis=1)
        return (
            np.sum(logits, axis=1, where=counted) / np.maximum(count, 1),
            np.sum(expit(logits), axis=1, where=counted) / (count + 0.5),
        )

    @lazy
    def _judged_by_all(self) -> tuple[Floats, Floats]:
        return self._judged(self._examples[0] >= 0)

    @lazy
    def _examples(self) -> tuple[Ints, Floats]:
        positions = self.memory.first_examples(NAMED_EXAMPLES)
        indices = np.where(positions >= 0, self.memory.indices[positions], -1)
        return positions, self.names.on_examples(indices).clip(*_NAME_RANGE)

    @lazy
    def _on_library(self) -> Floats:
        return np.asarray(self.names.on_library.clip(*_NAME_RANGE).mean(axis=0))


def tempered(logits: Floats) -> Floats:
    return np.minimum(logits, _TEMPERED_FROM + _TEMPERED_SLOPE * (logits - _TEMPERED_FROM))
