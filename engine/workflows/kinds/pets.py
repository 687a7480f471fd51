"""The keywords that name a library's animals. Those of one kind compete for each animal."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.annotation.pets import Pack
from engine.annotation.sampling import spread_evenly
from engine.annotation.when_and_where.timeline import HOUR
from engine.common.arrays import Bools, Floats, Ints
from engine.common.derived import lazy
from engine.records.library import Tag
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import Candidate

PET_KINDS = ("dog", "cat", "horse", "rabbit")  # built-in words
NEARLY_ALL = 0.75  # of a keyword's examples show the kind, if it is the name of one
_SHOWN, _HOPELESS = -1, -3  # log-odds
_LIFT = 4  # log-odds that a keyword's lesson may fall short by, where the animal is recognised
_CROWD = 256


class _Pet(NamedTuple):
    kind: Floats  # for each photo, the log-odds that it shows this kind of animal
    pack: Pack
    number: int


class Pets:
    def __init__(self, candidates: Sequence[Candidate], scenes: BuiltInModel) -> None:
        self._candidates, self._scenes = candidates, scenes

    def with_its_kind(self, candidate: Candidate) -> Bools | None:
        """The photos that show the kind of animal that a keyword names, if it names one."""
        return pet.kind >= _SHOWN if (pet := self._pet(candidate)) else None

    def judged(self, candidate: Candidate, indices: Ints, logits: Floats) -> Floats:
        """A keyword's log-odds on these photos, given which animal each shows."""
        if not (pet := self._pet(candidate)):
            return logits
        kind = pet.kind[indices]
        logits = np.where(kind >= _SHOWN, np.clip(kind, logits, logits + _LIFT), logits)
        asked = np.flatnonzero((kind >= _SHOWN) & (logits > _HOPELESS))
        recognised = pet.pack.logits(self._scenes.rows[indices[asked]], pet.number)
        logits[asked] = np.minimum(logits[asked], recognised)
        return logits

    def _pet(self, candidate: Candidate) -> _Pet | None:
        if not (candidate.own and candidate.offered is None):
            return None
        return next((self._pets[one] for one in candidate.ids if one in self._pets), None)

    @lazy
    def _pets(self) -> dict[int, _Pet]:
        """By keyword id."""
        scenes, pets = self._scenes, dict[int, _Pet]()
        for word, names in self._names_by_kind().items():
            photos = [scenes.tags.having(one.ids, Tag.CONFIRMED) for one in names]
            if len(names) == 1 and self._is_one_burst(photos[0]):
                continue  # which says nothing of how the animal looks on other days
            by_row = scenes.scenes.word_logits(slice(None), np.array([word]))[:, 0]
            crowd = np.flatnonzero(by_row >= _SHOWN)
            kind = np.append(by_row, np.float32(-np.inf))[scenes.rows]
            crowd, examples = crowd[spread_evenly(len(crowd), _CROWD)], map(scenes.rows_of, photos)
            pack = Pack(scenes.scenes, built_in().vectors[word], list(examples), crowd)
            if pack.has_individuals:
                pets |= {
                    one: _Pet(kind, pack, n) for n, name in enumerate(names) for one in name.ids
                }
        return pets

    def _is_one_burst(self, photos: Ints) -> bool:
        index = self._scenes.tags.photo_index
        is_brief = index.dated[photos].all() and np.ptp(index.times[photos]) < HOUR
        return bool(is_brief or len(self._scenes.rows_of(photos)) == 1)

    def _names_by_kind(self) -> dict[int, list[Candidate]]:
        """By built-in word. A keyword that means one, such as `puppy`, is no name."""
        tags, found = self._scenes.tags, dict[int, list[Candidate]]()
        private = {min(c.ids): c for c in self._candidates if c.own and c.offered is None}
        rows, is_private = self._scenes.rows[tags.indices], np.isin(tags.keywords, list(private))
        if not (counts := (tags.states == Tag.CONFIRMED) & (rows >= 0) & is_private).any():
            return found
        words = [built_in().by_name[kind] for kind in PET_KINDS]
        keywords, starts, sizes = np.unique(tags.keywords[counts], True, return_counts=True)
        shows = self._scenes.scenes.word_logits(rows[counts], np.array(words)) >= _SHOWN
        shares = np.add.reduceat(1 * shows, starts) / sizes[:, None]
        for number in np.flatnonzero(shares.max(axis=1) >= NEARLY_ALL).tolist():
            found.setdefault(words[shares[number].argmax()], []).append(private[keywords[number]])
        return found
