"""A library's habits at one moment. All is worked out when first needed, but for the refit."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.annotation.habits import thoroughness
from engine.annotation.habits.habit import Habit, Reading, Weights
from engine.annotation.habits.memory import Memory
from engine.annotation.habits.weights import Cases, fitted
from engine.catalog.saved_arrays import ArrayFile
from engine.common.arrays import Floats, Ints, distinct
from engine.common.derived import Memo, fingerprint, lazy
from engine.common.progress import Progress, Stage, Task
from engine.records.library import Tag
from engine.text.keywords import leaf
from engine.workflows.habits import circumstances, shipped
from engine.workflows.habits.names import Detection, Spelling
from engine.workflows.kinds.verdicts import Kinds
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.candidates import Candidate

PRECISION = 40  # of the prior at the shipped weights; anything from 30 to 100 does as well
_DRIFT, _MOST_DRIFT = 0.05, 100  # a share of the tags and a number of them, which call for a refit
_PHOTOS_A_STEP = 16


class Refit(NamedTuple):
    """What takes too long to work out after every click."""

    signs: Floats  # their weights
    keywords: Ints  # ids
    literalness: Floats  # of each
    tags: Ints  # in the library at the time, and one more for each keyword whose name was known


class Habits:
    """Keywords are numbered as in `keywords`, and photos as in the photo index."""

    def __init__(
        self,
        candidates: Sequence[Candidate],
        scenes: BuiltInModel,
        kinds: Kinds,
        before: "Habits | None",
    ) -> None:
        self._candidates, self._scenes, self._kinds = candidates, scenes, kinds
        self._surroundings = kinds.surroundings
        self._refit: Refit | None = before._refit if before else None
        self._memo: Memo = before._memo if before else Memo()

    @property
    def keywords(self) -> list[Candidate]:
        """The user's that are on an analysed photo, less names of people and notes."""
        return self._tags[0]

    def number_of(self, candidate: Candidate) -> int:
        """Or -1. The candidate may come from a keyword list."""
        return next(
            (self._numbers[one] for one in sorted(candidate.ids) if one in self._numbers), -1
        )

    @lazy
    def memory(self) -> Memory:
        scenes = self._scenes
        return Memory(
            self._surroundings.derived(circumstances.circumstances),
            lambda indices: scenes.centred(scenes.rows[indices]),
            self._tags[1:],
            len(self.keywords),
        )

    @lazy
    def habit(self) -> Habit:
        return Habit(self.memory, self.detection, self.spelling.spelled)

    @lazy
    def detection(self) -> Detection:
        names, scenes = [one.names for one in self.keywords], self._scenes
        made_from = (names, scenes.words, scenes.table.generation, scenes.rows)
        return self._memo.get("detection", made_from, partial(Detection, names, scenes, self._memo))

    @lazy
    def spelling(self) -> Spelling:
        made_from = ([leaf(one.keyword) for one in self.keywords], self._surroundings)
        return self._memo.get("spelling", made_from, partial(Spelling, *made_from))

    @property
    def weights(self) -> Weights:
        start = shipped.shipped_weights()
        return start._replace(signs=self._refit.signs) if self._refit else start

    def literalness(self, keyword: int) -> float:
        """From 0 to 1, for a keyword that is chosen just where the picture shows what it says."""
        refit, own = self._refit, min(self.keywords[keyword].ids)
        return float(refit.literalness[refit.keywords == own].sum()) if refit else 0

    @lazy
    def thoroughness(self) -> Floats:
        """For each keyword, how far its tags show a habit."""
        if not self.keywords:
            return np.empty(0)
        return thoroughness.thoroughness(self.memory, self.in_order)

    def coverage(self, keyword: int) -> float:
        return thoroughness.coverage(self.memory, self.in_order, keyword)

    def readings(self, indices: Ints) -> Iterator[Reading | None]:
        """Of analysed photos. There must be keywords."""
        return self.habit.readings(np.array(list(map(self.stand_in, indices.tolist()))))

    def stand_in(self, index: int) -> int:
        """The file that stands for a photo's shot, if that is analysed."""
        found = int(self._stand_ins[index])
        return found if self._scenes.rows[found] >= 0 else index

    def rejections(self, keyword: int) -> Ints:
        indices = self._scenes.tags.having(self.keywords[keyword].ids, Tag.REJECTED)
        return indices[self._scenes.rows[indices] >= 0]

    def refit(self, file: ArrayFile) -> Task[None]:
        """Fit the weights to this library, unless those inherited or saved are nearly that."""
        if not self.thoroughness.any():
            self._refit = None
            return
        habit, start = self.habit, shipped.shipped_weights().signs
        if not self._refit and (saved := file.read((Refit._fields, fingerprint(start)))):
            self._refit = Refit(**saved)
        tags = self.memory.sizes.sum() + len(self.detection.known)
        if self._refit and abs(tags - self._refit.tags) <= min(_DRIFT * tags, _MOST_DRIFT):
            return
        readings = []
        for number, reading in enumerate(habit.readings(habit.teachers, only_earlier=True)):
            readings += [reading] if reading else []
            if number % _PHOTOS_A_STEP == 0:
                yield Progress(Stage.LEARNING)
        if readings:
            signs = fitted(Cases.joined(list(map(habit.cases, readings))), start, PRECISION)
            ids = np.array([min(one.ids) for one in self.keywords])
            self._refit = Refit(signs, ids, habit.literalness(readings), np.array(tags))
            file.write((Refit._fields, fingerprint(start)), self._refit._asdict())

    @lazy
    def _tags(self) -> tuple[list[Candidate], Ints, Ints]:
        """The keywords, and the photo and the keyword of each tag."""
        tags, is_habitual = self._scenes.tags, self._kinds.may_be_habit
        own = [one for one in self._candidates if one.own and all(map(is_habitual, one.ids))]
        numbers = np.full(max(self._kinds, default=0) + 2, -1)
        for number, candidate in enumerate(own):
            numbers[list(candidate.ids)] = number
        indices, keywords = self._stand_ins[tags.indices], numbers.take(tags.keywords, mode="clip")
        counts = (
            (tags.states == Tag.CONFIRMED) & (keywords >= 0) & (self._scenes.rows[indices] >= 0)
        )
        pairs = distinct(keywords[counts] << 32 | indices[counts])
        is_first = np.diff(pairs >> 32, prepend=-1) != 0
        used = [own[number] for number in (pairs[is_first] >> 32).tolist()]
        return used, pairs & 0xFFFFFFFF, np.cumsum(is_first) - 1

    @lazy
    def _numbers(self) -> dict[int, int]:
        """By keyword id."""
        return {one: number for number, used in enumerate(self.keywords) for one in used.ids}

    @property
    def _stand_ins(self) -> Ints:
        return self._surroundings.derived(circumstances.stand_ins)

    @lazy
    def in_order(self) -> Ints:
        """One file of each analysed shot, the oldest first."""
        order = self._surroundings.derived(circumstances.in_order)
        return order[self._scenes.rows[order] >= 0]
