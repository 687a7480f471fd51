"""Which of the named animals of one kind a picture shows, if it is not a stranger's.

Each is the centre of its examples. All tests are ratios of squared distances, so they hold for
close portraits and for snapshots alike. The numbers were set on `benchmarks.pets`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.annotation.sampling import spread_evenly
from engine.annotation.scenes import Scenes
from engine.common.arrays import Bools, Floats, Ints, unit
from engine.common.derived import lazy

_SHARPNESS = 10  # log-odds for a factor of e in the squared distance
_HOME_ADVANTAGE = 1.3  # how much nearer than the strangers' centre a photo of the animal is
_REACH = 1.7  # of the spread of an animal's own examples, where no strangers are known
_STRANGE = 1.2  # of that spread, from which a photo may be of a stranger
_FEWEST_STRANGERS, _MOST_STRANGERS = 8, 20
_APART = (0, 0.25)  # of the spread: how far their centre is from the animal's, to be of any use
_WIDEST_SPREAD = 0.65  # of one animal's photos; those of any dogs have about 0.8
_TOGETHER = 0.5  # of its examples, for a keyword to be another word for the same photos
_MOST_EXAMPLES = 32
_ANIMAL_REGIONS = 24
_PAIR_FROM, _PAIR_SHARPNESS, _PAIR_AT_MOST = 0.1, 60, 2


@dataclass(frozen=True, eq=False)
class Pack:
    scenes: Scenes
    word: Floats  # the vector of the kind of animal
    examples: Sequence[Ints]  # for each name, ascending rows
    crowd: Ints  # some of all the rows that show this kind

    @property
    def has_individuals(self) -> bool:
        """A lone keyword on quite different animals means the kind, and not one of them."""
        return bool(self._are_rivals.any() or self._spread <= _WIDEST_SPREAD)

    def logits(self, rows: Ints, name: int) -> Floats:
        """For pictures that show this kind."""
        looks = self.scenes.centred(rows)
        distances = self._distances(looks)
        away, rivals = distances[:, name], distances[:, self._are_rivals[name]]
        against_rivals = np.log(rivals.min(axis=1, initial=np.inf) / away)
        logits = _SHARPNESS * np.minimum(against_rivals, self._against_strangers(looks, away, name))
        if rivals.size and len(lost := np.flatnonzero(logits < 0)):
            logits[lost] = np.maximum(logits[lost], self._as_pairs(rows[lost])[:, name])
        return np.asarray(logits)

    def _against_strangers(self, looks: Floats, away: Floats, name: int) -> Floats:
        """By the centre of the library's other animals that are most like this one, if any."""
        by_reach, (crowd, distances) = np.log(_REACH * self._spread / away), self._strangers
        if len(crowd) < _FEWEST_STRANGERS:
            return np.asarray(by_reach)
        strangers = crowd[np.argsort(distances[:, name])[:_MOST_STRANGERS]]
        centre, error = strangers.mean(axis=0), strangers.var(axis=0).sum() / len(strangers)
        apart = (self._distances(centre[None])[0, name] - error) / self._spread
        weight = np.interp(apart, _APART, (0, 1))
        by_centre = np.log(np.square(looks - centre).sum(axis=1) / (_HOME_ADVANTAGE * away))
        return np.asarray(weight * by_centre + (1 - weight) * by_reach)

    @lazy
    def _strangers(self) -> tuple[Floats, Floats]:
        """The looks of the animals that are near no name, and their distances."""
        crowd = self.scenes.centred(self.crowd)
        distances = self._distances(crowd)
        is_strange = distances.min(axis=1) > _STRANGE * self._spread
        return crowd[is_strange], distances[is_strange]

    def _as_pairs(self, rows: Ints) -> Floats:
        """Two names are both right if the regions divide between them far better than one fits."""
        centres, logits = self._region_centres, np.full((len(rows), len(self.examples)), -np.inf)
        gaps = np.square(centres[:, None] - centres).sum(axis=2) + 1e-9
        for found, regions in zip(logits, self._regions(rows), strict=True):
            fits = regions @ centres.T - np.square(centres).sum(axis=1) / 2
            both = np.maximum(fits[:, :, None], fits[:, None]).mean(axis=0)
            pair = np.unravel_index(np.where(self._are_rivals, both, -np.inf).argmax(), both.shape)
            gain = (both[pair] - both.diagonal().max()) / gaps[pair]
            found[list(pair)] = min(_PAIR_SHARPNESS * (gain - _PAIR_FROM), _PAIR_AT_MOST)
        return logits

    def _distances(self, looks: Floats) -> Floats:
        """(photos, names), less what the centres' own errors add."""
        centres, counts, _ = self._centres
        squares = np.square(looks).sum(axis=1)[:, None] + np.square(centres).sum(axis=1)
        distances = squares - 2 * looks @ centres.T - self._spread / counts
        return np.asarray(np.maximum(distances, self._spread / 100))

    def _regions(self, rows: Ints) -> Floats:
        return unit(self.scenes.regions_showing(rows, self.word, _ANIMAL_REGIONS))

    @lazy
    def _are_rivals(self) -> Bools:
        shared = np.array([[np.isin(a, b).mean() for b in self.examples] for a in self.examples])
        return np.asarray(np.maximum(shared, shared.T) <= _TOGETHER)

    @lazy
    def _portraits(self) -> list[Ints]:
        """Each name's examples, without those that also have a rival's."""
        found = []
        for rows, are_rivals in zip(self.examples, self._are_rivals, strict=True):
            theirs = [
                other for other, is_rival in zip(self.examples, are_rivals, strict=True) if is_rival
            ]
            alone = np.setdiff1d(rows, np.concatenate([rows[:0], *theirs]))
            rows = alone if len(alone) else rows
            found.append(rows[spread_evenly(len(rows), _MOST_EXAMPLES)])
        return found

    @lazy
    def _centres(self) -> tuple[Floats, Floats, Floats]:
        """For each name: the centre, the number of its examples and their sum of squares."""
        looks = list(map(self.scenes.centred, self._portraits))
        return (
            np.array([some.mean(axis=0) for some in looks]),
            np.array(list(map(len, looks))),
            np.array([some.var(axis=0).sum() * len(some) for some in looks]),
        )

    @lazy
    def _spread(self) -> float:
        """The mean squared distance of an animal's photos from its centre."""
        _, counts, squares = self._centres
        if (counts > 1).any():
            return max(float(squares.sum() / (counts - 1).sum()), 1e-3)
        return float(self.scenes.centred(self.crowd).var(axis=0).sum() / 2) + 1e-3

    @lazy
    def _region_centres(self) -> Floats:
        return np.array([self._regions(rows).mean(axis=(0, 1)) for rows in self._portraits])
