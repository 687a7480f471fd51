"""The built-in model: words at first, and the user's tagged photos as soon as there are any."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from engine.annotation.learner import Examples, Lesson
from engine.annotation.neighbours import Codes, Neighbours
from engine.annotation.tagged_photos import TaggedPhotos
from engine.annotation.words import Coded
from engine.catalog.result_table import ResultTable
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Floats, Ints, distinct
from engine.common.records import ListedKeyword, Tag
from engine.workflows.analysis.scene import scenes_in
from engine.workflows.suggesting.built_in import built_in
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.keyword_model import NEVER, KeywordModel
from engine.workflows.suggesting.word_vectors import WordVectors

# A keyword is learned again when its own tags change, when a newly tagged photo sways it, or when
# this share of the tagged photos has changed.
_DRIFT = 0.02
_AT_ONCE = 512  # up to so many photos are recoded on the spot; more wait for the learner
# Log-odds are fitted to all pairs of photo and word, and are too extreme for those that are shown.
_MODESTY = 0.75

_Basis = tuple[bool, bytes, bytes]  # what a lesson was learned from


@dataclass(frozen=True, eq=False)
class BuiltInModel(KeywordModel):
    """Lessons are learned when first asked for, and the next model inherits those that hold."""

    table: ResultTable
    tags: TagIndex
    rows: Ints
    words: WordVectors
    tagged: TaggedPhotos
    neighbours: Neighbours
    aged: frozenset[Candidate] = frozenset()  # their lessons serve until they are renewed
    _drift: int = 0
    _examples: dict[Candidate, Examples] = field(default_factory=dict)
    _lessons: dict[Candidate, tuple[_Basis, Lesson]] = field(default_factory=dict)

    @classmethod
    def first(
        cls, table: ResultTable, tags: TagIndex, words: WordVectors, neighbours: Neighbours
    ) -> "BuiltInModel":
        rows = table.first_row_of(tags.photo_index.identities)
        return cls(table, tags, rows, words, TaggedPhotos.none(), neighbours)._with_tagged_photos()

    def following(self, table: ResultTable, tags: TagIndex) -> "BuiltInModel":
        """The model for a later state of the library. `table` is of the same generation."""
        if table is self.table and tags is self.tags:
            return self
        if table is self.table and tags.photo_index is self.tags.photo_index:
            changed = tags.differing(self.tags)
            heir = self._keeping_examples(lambda one: changed.isdisjoint(one.ids | one.below))
        else:
            rows = table.first_row_of(tags.photo_index.identities)
            heir = replace(self._keeping_examples(lambda _: False), table=table, rows=rows)
        return replace(heir, tags=tags)._with_tagged_photos()

    def with_words(self, words: WordVectors) -> "BuiltInModel":
        named = self._keeping_examples(lambda one: self._examples[one].name is not None)
        return replace(named, words=words)

    def with_renewed_lessons(self, candidates: Collection[Candidate]) -> "BuiltInModel":
        aged = self.aged.intersection(candidates)
        lessons = {one: lesson for one, lesson in self._lessons.copy().items() if one not in aged}
        heir = replace(self, aged=self.aged - aged, _lessons=lessons)
        heir.lessons(list(candidates))
        return heir

    def with_recoded(self, rows: Ints) -> "BuiltInModel":
        recoded = self.neighbours.recoded(self.photos.vectors, self.tagged.centred, rows)
        return replace(self, neighbours=recoded)

    def _keeping_examples(self, holds: Callable[[Candidate], bool]) -> "BuiltInModel":
        examples = {one: told for one, told in self._examples.copy().items() if holds(one)}
        return replace(self, _examples=examples, _lessons=self._lessons.copy())

    def _with_tagged_photos(self) -> "BuiltInModel":
        wanted = self.rows_of(self.tags.indices[self.tags.states != Tag.AUTOMATIC])
        tagged = self.tagged.changed_to(wanted, self.photos, built_in().learner.prototype)
        neighbours = self.neighbours.with_tagged(self.photos.vectors, tagged.rows)
        heir = replace(self, tagged=tagged, neighbours=neighbours)
        if tagged is self.tagged:
            return heir
        newcomers = tagged.newcomers
        if went := len(self.tagged) + len(newcomers) - len(tagged):  # which moves the others
            heir = replace(heir, _examples={})
        drift = self._drift + len(newcomers) + went
        if drift > _DRIFT * len(tagged):
            return replace(heir, _drift=0, aged=frozenset(self._lessons))
        swayed = (c for c, (_, lesson) in self._lessons.items() if lesson.is_swayed_by(newcomers))
        return replace(heir, _drift=drift, aged=self.aged.union(swayed))

    @property
    def offered(self) -> Sequence[ListedKeyword]:
        return built_in().words

    @property
    def photos(self) -> Coded:
        return scenes_in(self.table)

    def rows_of(self, indices: Ints | slice) -> Ints:
        """The distinct rows of those photos of the photo index that have been analysed."""
        rows = distinct(self.rows[indices])
        return rows[rows >= 0]

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return self.words.known(names)

    @property
    def vectors(self) -> Floats:
        """For each row. Only `len`, `vectors[rows]` and `vectors @ other` may be relied on."""
        return self.photos.vectors

    def centred(self, rows: Ints) -> Floats:
        """Unit vectors from the average photo, so that unrelated photos have a cosine near 0."""
        return built_in().centred_photos(self.vectors[rows])

    def cosines(self, vector: Floats) -> Floats:
        """For each row, its centred cosine with a picture's vector."""
        centred = built_in().centred_photos(vector[None])
        return built_in().learner.prototype.along(self.photos.vectors, centred)[:, 0]

    def description_logits(self, description: Floats) -> Floats:
        """For each row, the log-odds that a text fits, given its `description_vector`."""
        return 40 * (self.photos.vectors @ description - 0.124)

    def name_logits(self, word: Floats) -> Floats:
        """For each row, the log-odds that it shows a thing, given its `word_vector`."""
        return built_in().scorer.logits(self.photos, built_in().centred(word[None]))[:, 0]

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        learner, photos = built_in().learner, self.photos[rows]
        logits = np.full((len(photos), len(candidates)), NEVER, np.float32)
        taught = {n: c for n, c in enumerate(candidates) if self.is_taught(c)}
        vectors = (
            (n, self.word_vector(c.names)) for n, c in enumerate(candidates) if n not in taught
        )
        if named := {n: vector for n, vector in vectors if vector is not None}:
            words = np.array(list(named.values()))
            logits[:, list(named)] = _MODESTY * learner.prototype.words.logits(photos, words)
        if taught:
            examples = list(map(self.examples, taught.values()))
            lessons = self.lessons(list(taught.values()))
            scores = learner.logits(photos, self.codes(rows), self.tagged, examples, lessons)
            logits[:, list(taught)] = _MODESTY * scores
        return logits

    def codes(self, rows: Ints | slice) -> Codes:
        """Over the tagged photos, of which there must be some."""
        numbers = np.arange(len(self.table))[rows] if isinstance(rows, slice) else rows
        if len(numbers) > _AT_ONCE:
            return self.neighbours.codes(rows)
        return self.neighbours.fresh_codes(self.photos.vectors, self.tagged.centred, numbers)

    def bases(self, candidates: Sequence[Candidate]) -> list[object]:
        taught = list(filter(self.is_taught, candidates))
        lessons = dict(zip(taught, self.lessons(taught), strict=True))
        return [lessons.get(one) or self.word_vector(one.names) for one in candidates]

    def revised_since(self, moment: int) -> tuple[int, Ints]:
        return self.neighbours.moment, np.flatnonzero(self.neighbours.coded_at > moment)

    def is_taught(self, candidate: Candidate) -> bool:
        if not (candidate.ids and self.tagged):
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
            indices = (self.neighbours.indices[rows] for rows in (yes, no))
            self._examples[candidate] = Examples(self.word_vector(candidate.names), *indices)
        return self._examples[candidate]

    def lessons(self, taught: Sequence[Candidate]) -> list[Lesson]:
        rows, outdated = self.tagged.rows, {}
        for candidate in taught:
            told = self.examples(candidate)
            basis = (
                told.name is None,
                rows[told.confirmed].tobytes(),
                rows[told.rejected].tobytes(),
            )
            if self._lessons.get(candidate, (None,))[0] != basis:
                outdated[candidate] = basis
        if outdated:
            lessons = built_in().learner.learn(self.tagged, list(map(self.examples, outdated)))
            self._lessons.update(
                zip(outdated, zip(outdated.values(), lessons, strict=True), strict=True)
            )
        return [self._lessons[candidate][1] for candidate in taught]
