"""What speaks for a keyword on a photo: in one word each, or with the photos counted."""

import numpy as np

from engine.annotation.habits.grounds import Circle, circles, strengths
from engine.annotation.habits.habit import Reading
from engine.annotation.habits.likeness import Photos
from engine.common.arrays import Floats, Ints
from engine.numerics.logistic import expit
from engine.records.library import Kind
from engine.records.suggestions import Because, Ground
from engine.workflows.learning.snapshot import Snapshot

_MOST = 3  # reasons
_COMPARABLE = 0.6  # of the strongest reason, for another to be worth giving
_HOUR = 3600


def because_there(snapshot: Snapshot, index: int, kind: Kind) -> tuple[Because, ...]:
    """For a keyword that is suggested because it is there."""
    if kind is Kind.PERSON:
        return (Because.FACE,)
    if kind not in (Kind.PLACE, Kind.EVENT):
        return (Because.LOOKS,)
    places = snapshot.kinds.surroundings.places
    if kind is Kind.PLACE and (places.has_gps[index] or places.codes[index] >= 0):
        return (Because.PLACE,)
    return (Because.TIME if snapshot.photo_index.dated[index] else Because.FOLDER,)


class HabitGrounds:
    """For the keywords that are suggested for one photo from habit."""

    def __init__(self, snapshot: Snapshot, reading: Reading) -> None:
        self._snapshot, self._reading, self._memory = snapshot, reading, snapshot.habits.memory
        self._photo = self._memory.photos(np.array([reading.index]))
        self._circles = self._circles_among(self._memory.photos_at(reading.recall.positions))
        self._having = np.array([reading.recall.sums(1.0 * one.members) for one in self._circles])

    def because(self, keyword: int) -> tuple[Because, ...]:
        """The strongest first."""
        recall, names = self._reading.recall, self._reading.names
        count = int(np.count_nonzero(recall.keywords == keyword))
        found = strengths(self._circles, self._having[:, keyword], count)
        strength = dict(
            zip([*(c.because for c in self._circles), Because.HABIT], found, strict=True)
        )
        shown = float(expit(names.logits[keyword]))
        strength[Because.LOOKS] = max(strength[Because.LOOKS], shown * (shown > 0.5))
        if companion := self._companion(keyword):
            strength[Because.HABIT] = max(strength[Because.HABIT], _share(companion[0]))
        if names.is_spelled[keyword]:
            strength[self._snapshot.habits.spelling.reasons(self._reading.index)[keyword]] = 1
        if not any(strength.values()):
            return (Because.LOOKS if shown > count / len(recall.positions) else Because.HABIT,)
        least = _COMPARABLE * max(strength.values())
        ranked = sorted(strength, key=lambda because: -strength[because])
        return tuple(because for because in ranked[:_MOST] if strength[because] >= least)

    def counted(self, keyword: int) -> list[tuple[Ground, Ints]]:
        """The same reasons over all tagged photos, each with its examples, the nearest first."""
        memory = self._memory
        others = np.flatnonzero(memory.indices != self._reading.index)
        photos, has = (
            memory.photos(memory.indices[others]),
            np.isin(others, memory.examples(keyword)),
        )
        everyone = Circle(Because.HABIT, np.ones(len(others), bool))
        by_reason = {one.because: one for one in (*self._circles_among(photos), everyone)}
        found, companion = [], self._companion(keyword)
        for circle in map(by_reason.__getitem__, self.because(keyword)):
            examples = np.flatnonzero(circle.members & has)
            ground = Ground(
                circle.because, len(examples), int(circle.members.sum()), circle.seconds / _HOUR
            )
            examples = examples[np.argsort(self._distances(circle, photos[examples]))]
            if companion and circle is everyone and _share(companion[0]) > _share(ground):
                found.append((companion[0], memory.indices[companion[1][::-1]]))
            elif len(examples) and not any(_says_the_same(ground, one) for one, _ in found):
                found.append((ground, memory.indices[others[examples]]))
        return found

    def _companion(self, keyword: int) -> tuple[Ground, Ints] | None:
        """The photo's keyword that this one goes with the most, and the photos that have both."""
        memory, own = self._memory, self._memory.positions[self._reading.index]
        found = []
        for present in memory.keywords_of(own).tolist() if own >= 0 else ():
            examples = memory.examples(present)[memory.examples(present) != own]
            both = np.intersect1d(examples, memory.examples(keyword), assume_unique=True)
            name = self._snapshot.habits.keywords[present].keyword
            found.append((Ground(Because.HABIT, len(both), len(examples), companion=name), both))
        best = max(found, key=lambda one: _share(one[0]), default=None)
        return best if best and _share(best[0]) >= 0.5 else None

    def _circles_among(self, tagged: Photos) -> list[Circle]:
        index, origins = self._reading.index, self._snapshot.kinds.surroundings.origins
        is_dated = bool(self._snapshot.photo_index.dated[index])
        return circles(
            self._photo, tagged, is_dated=is_dated, has_camera=bool(origins.cameras.of(index))
        )

    def _distances(self, circle: Circle, examples: Photos) -> Floats:
        if circle.because is Because.LOOKS:
            return np.asarray(-examples.looks @ self._photo.looks[0])
        return np.abs(examples.circumstances.moments - self._photo.circumstances.moments)


def _says_the_same(one: Ground, other: Ground) -> bool:
    return (one.having, one.of) == (other.having, other.of)


def _share(ground: Ground) -> float:
    return ground.having / (ground.of + 1)
