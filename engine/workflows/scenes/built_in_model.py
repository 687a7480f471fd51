"""The built-in model: words at first, and the user's tagged photos as soon as there are any."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import compress

import numpy as np

from engine.annotation import learner
from engine.annotation.byte_vectors import ByteVectors
from engine.annotation.detectors import Detectors
from engine.annotation.learner import Examples, Lesson, Name
from engine.annotation.neighbours import Neighbours
from engine.annotation.scenes import Scenes
from engine.annotation.screening import screened_logits
from engine.catalog.result_table import ResultTable
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Floats, Ints, distinct
from engine.common.derived import Kept, Memo, fingerprint
from engine.records.library import ListedKeyword, Tag
from engine.workflows.scenes.analyser import scenes_in
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER, KeywordModel
from engine.workflows.words.word_vectors import WordVectors

# A keyword is learned again when its own tags change, when a newly tagged photo sways it, or when
# this share of the tagged photos has changed.
_DRIFT = 0.02
_AT_ONCE = 512  # up to so many photos are recoded on the spot; more wait for the learner


@dataclass(frozen=True, eq=False)
class BuiltInModel(KeywordModel):
    """Lessons are learned when first asked for, and the next model inherits those that hold."""

    table: ResultTable
    tags: TagIndex
    rows: Ints
    words: WordVectors
    neighbours: Neighbours
    learned: Memo  # a lesson for each keyword's text, made from its examples' fingerprint
    aged: frozenset[str] = frozenset()  # their lessons serve until they are renewed
    _drift: int = 0
    _examples: dict[Candidate, Examples] = field(default_factory=dict)

    @classmethod
    def first(
        cls,
        table: ResultTable,
        tags: TagIndex,
        words: WordVectors,
        neighbours: Neighbours,
        lessons: Mapping[str, Kept],
    ) -> "BuiltInModel":
        """From the codes and lessons of an earlier run, if there are any."""
        rows = table.first_row_of(tags.photo_index.identities)
        first = cls(table, tags, rows, words, neighbours, Memo())._with_tagged_photos()
        among = fingerprint(first.neighbours.tagged)
        aged = frozenset(name for name, kept in lessons.items() if kept.value.among != among)
        return replace(first, learned=Memo(lessons), aged=aged)

    def following(self, table: ResultTable, tags: TagIndex) -> "BuiltInModel":
        """The model for a later state of the library. `table` is of the same generation."""
        if table is self.table and tags is self.tags:
            return self
        if table is self.table and tags.photo_index is self.tags.photo_index:
            changed = tags.differing(self.tags)
            heir = self._keeping_examples(lambda one: changed.isdisjoint(one.ids | one.below))
            return replace(heir, tags=tags)._with_tagged_photos()._bridging(self)
        rows = table.first_row_of(tags.photo_index.identities)
        heir = replace(self._keeping_examples(lambda _: False), table=table, rows=rows)
        return replace(heir, tags=tags)._with_tagged_photos()

    def with_words(self, words: WordVectors) -> "BuiltInModel":
        named = self._keeping_examples(lambda one: self._examples[one].name is not None)
        return replace(named, words=words)

    def without_aged_lessons(self, keywords: Iterable[str]) -> "BuiltInModel":
        """Those of these keywords are then learned again when they are asked for."""
        if not (aged := self.aged.intersection(keywords)):
            return self
        lessons = {name: kept for name, kept in self.learned.kept().items() if name not in aged}
        return replace(self, aged=self.aged - aged, learned=Memo(lessons))

    def with_recoded(self, rows: Ints) -> "BuiltInModel":
        return replace(self, neighbours=self.neighbours.recoded(self.scenes, rows))

    def with_swept_codes(self) -> "BuiltInModel":
        return replace(self, neighbours=self.neighbours.swept(self.scenes))

    def _keeping_examples(self, holds: Callable[[Candidate], bool]) -> "BuiltInModel":
        examples = {one: told for one, told in self._examples.copy().items() if holds(one)}
        return replace(self, _examples=examples, learned=Memo(self.learned.kept()))

    def _bridging(self, before: "BuiltInModel") -> "BuiltInModel":
        """One more example hardly changes a lesson that has many, so a click need not wait."""
        lessons, bridged = self.learned.kept(), set()
        for one in before._examples.copy().keys() - self._examples.keys():
            old = before._examples[one]
            kept = before.learned.valid(one.keyword, old.fingerprint)
            if kept and one.keyword not in before.aged and self.examples(one).hardly_add_to(old):
                # With a wrong `among`, a later run renews it too.
                lesson = replace(kept.value, among=~kept.value.among)
                lessons[one.keyword] = Kept(self.examples(one).fingerprint, lesson)
                bridged.add(one.keyword)
        return replace(self, learned=Memo(lessons), aged=self.aged | bridged) if bridged else self

    def _with_tagged_photos(self) -> "BuiltInModel":
        tagged = self.rows_of(self.tags.indices[self.tags.states != Tag.AUTOMATIC])
        heir = replace(self, neighbours=self.neighbours.with_tagged(self.scenes, tagged))
        changed = np.setxor1d(tagged, self.neighbours.tagged, assume_unique=True)
        if not (len(changed) and (lessons := self.learned.kept())):
            return heir
        drift = self._drift + len(changed)
        if drift > _DRIFT * len(tagged):
            return replace(heir, _drift=0, aged=frozenset(lessons))
        swayed = learner.swayed(self.scenes, changed, [kept.value for kept in lessons.values()])
        return replace(heir, _drift=drift, aged=self.aged.union(compress(lessons, swayed)))

    @property
    def offered(self) -> Sequence[ListedKeyword]:
        return built_in().words

    @property
    def scenes(self) -> Scenes:
        return scenes_in(self.table)

    def rows_of(self, indices: Ints | slice) -> Ints:
        """The distinct rows of those photos of the photo index that have been analysed."""
        rows = distinct(self.rows[indices])
        return rows[rows >= 0]

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return self.words.known(names)

    @property
    def vectors(self) -> ByteVectors:
        """For each row."""
        return self.scenes.vectors

    def centred(self, rows: Ints) -> Floats:
        """Unit vectors from the average photo, so that unrelated photos have a cosine near 0."""
        return self.scenes.centred(rows)

    def cosines(self, vector: Floats) -> Floats:
        """For each row, its centred cosine with a picture's vector."""
        return self.scenes.cosines(built_in().centred_photos(vector[None]))[:, 0]

    def description_logits(self, description: Floats) -> Floats:
        """For each row, the log-odds that a text fits, given its `description_vector`."""
        texts = description[None]
        detector = built_in().model.words.of_descriptions(texts, built_in().centred(texts))
        return screened_logits(self.scenes, slice(None), detector)[:, 0]

    def name_logits(self, word: Floats) -> Floats:
        """For each row, the log-odds that it shows a thing, given its `word_vector`."""
        detector = built_in().model.words.detectors(built_in().centred(word[None]))
        return screened_logits(self.scenes, slice(None), detector)[:, 0]

    def detector(self, candidate: Candidate) -> Detectors | None:
        """None if neither its name nor any example says what it looks like."""
        if self.is_taught(candidate):
            return self.lessons([candidate])[0].detector
        vector = self.word_vector(candidate.names)
        return None if vector is None else built_in().model.words.detectors(vector[None])

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        scenes, taught, stored, encoded = self.scenes, {}, {}, {}
        for column, candidate in enumerate(candidates):
            if candidate.offered is not None and not candidate.ids:  # most, so it is quick
                stored[column] = candidate.offered
            elif self.is_taught(candidate):
                taught[column] = candidate
            elif (name := self._name(candidate.names)) and name.word is not None:
                stored[column] = name.word
            elif name:
                encoded[column] = name.vector
        count = len(scenes.vectors.scales[rows])
        logits = np.full((len(candidates), count), NEVER, np.float32).T
        if stored:
            logits[:, list(stored)] = scenes.word_logits(rows, np.array(list(stored.values())))
        if encoded:
            detectors = scenes.model.words.detectors(np.array(list(encoded.values())))
            logits[:, list(encoded)] = screened_logits(scenes, rows, detectors)
        if taught:
            logits[:, list(taught)] = self._taught_logits(rows, self.lessons([*taught.values()]))
        return logits

    def _taught_logits(self, rows: Ints | slice, lessons: Sequence[Lesson]) -> Floats:
        scenes, neighbours = self.scenes, self.neighbours
        logits = learner.detected(scenes, rows, lessons)
        if len(logits) > _AT_ONCE:
            pulls = neighbours.pulls(rows)
        else:
            numbers = np.arange(len(scenes))[rows] if isinstance(rows, slice) else rows
            pulls = neighbours.fresh(scenes, numbers)
        return logits + learner.propagated(pulls, lessons)

    def _name(self, names: tuple[str, ...]) -> Name | None:
        if (vector := self.word_vector(names)) is None:
            return None
        return Name(vector, built_in().index_of(vector))

    def basis(self, candidate: Candidate) -> int:
        if self.is_taught(candidate):
            return self.examples(candidate).fingerprint ^ self.lessons([candidate])[0].among
        return fingerprint(self.word_vector(candidate.names))

    def revised_since(self, moment: int) -> tuple[int, Ints]:
        return self.neighbours.moment, self.neighbours.recoded_since(moment)

    def is_taught(self, candidate: Candidate) -> bool:
        if not (candidate.ids and len(self.neighbours.tagged)):
            return False
        examples = self.examples(candidate)
        has_name = examples.name is not None
        return bool(len(examples.confirmed) or (len(examples.rejected) and has_name))

    def examples(self, candidate: Candidate) -> Examples:
        if candidate not in self._examples:
            yes = self.rows_of(self.tags.having(candidate.ids | candidate.below, Tag.CONFIRMED))
            no = self.rows_of(self.tags.having(candidate.ids, Tag.REJECTED))
            if len(no):  # copies of one photo that contradict each other say nothing
                yes, no = np.setdiff1d(yes, no), np.setdiff1d(no, yes)
            self._examples[candidate] = Examples(self._name(candidate.names), yes, no)
        return self._examples[candidate]

    def lessons(self, taught: Sequence[Candidate]) -> list[Lesson]:
        learn = partial(learner.learn, self.scenes, self.neighbours.tagged)
        return [
            self.learned.get(one.keyword, told.fingerprint, partial(learn, told))
            for one, told in zip(taught, map(self.examples, taught), strict=True)
        ]
