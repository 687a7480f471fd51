"""The built-in model: words at first, and the user's tagged photos as soon as there are any."""

import zipfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from PIL import Image

from engine.annotation.learner import Examples, Lesson
from engine.annotation.neighbours import Neighbours
from engine.annotation.tagged_photos import Teachers
from engine.annotation.words import Coded
from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Floats, Ints, distinct
from engine.common.atomic import replacing
from engine.common.progress import Progress, Stage, Task
from engine.common.records import ListedKeyword, Tag
from engine.common.suggestions import Explanation
from engine.features.neural.model import SPACE, NeuralModel
from engine.workflows.browsing.pictures import DECODED_SIDE
from engine.workflows.suggesting.built_in import built_in
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.scorer import NEVER, Scorer
from engine.workflows.suggesting.word_vectors import WordVectors

# A keyword is learned again when its own tags change, when a new teacher sways it, or when this
# share of the teachers has changed.
_DRIFT = 0.02
_KEYWORDS_A_STEP = 16
_ROWS_A_STEP = 64
_AT_ONCE = 512  # up to so many photos are recoded on the spot; more wait for `catch_up`
_MANY = 2000  # codes, which are worth longer steps and saving
_EXPLAINED = 8
# Log-odds are fitted to all pairs of photo and word, and are too extreme for those that are shown.
_MODESTY = 0.75


class LearningScorer(Scorer):
    space = SPACE
    learns = True
    side = DECODED_SIDE

    def __init__(self, catalog: Catalog, model: NeuralModel) -> None:
        self.learner = built_in().learner
        super().__init__(catalog, built_in().code_stamp, self._columns)
        self.model = model
        self.words = WordVectors(catalog.cache, model)
        self._neighbours = Neighbours(self.learner.prototype)
        self._saved_codes = catalog.folder / "codes.npz"
        self._teachers = Teachers(self.learner.prototype)
        self._drift = 0
        self._taught: tuple[TagIndex | None, Ints | None] = (None, None)
        self._examples: dict[Candidate, Examples] = {}
        self._lessons: dict[Candidate, tuple[tuple[bool, bytes, bytes], Lesson]] = {}
        self._aged: set[Candidate] = set()  # their lessons serve until `catch_up` renews them

    @property
    def offered(self) -> Sequence[ListedKeyword]:
        return built_in().words

    @property
    def ready(self) -> bool:
        return self.model.ready

    @property
    def photos(self) -> Coded:
        return Coded(*self.table.columns)

    def get_ready(self) -> Task[None]:
        yield from self.model.ensure()

    def analyse(self, identity: int, picture: Image.Image) -> tuple[str, StoredVector]:
        fast = self.catalog.settings().fast_analysis
        vector = self.model.image_encoder(fast)(picture).astype(np.float16).astype(np.float32)
        code = built_in().scorer.code(vector[None])[0]
        return self.model.made_by(fast), StoredVector(identity, vector, code)

    def analysed(self) -> set[int]:
        """Turning fast analysis off has its photos analysed again."""
        fast = self.catalog.settings().fast_analysis
        return self.catalog.cache.analysed(SPACE, None if fast else self.model.made_by(True))

    def _columns(self, page: list[StoredVector]) -> list[Floats]:
        scorer = built_in().scorer
        if uncoded := [stored for stored in page if stored.code is None]:
            codes = scorer.code(np.array([stored.vector for stored in uncoded], np.float32))
            recoded = {
                stored.identity: replace(stored, code=code.astype(np.float16))
                for stored, code in zip(uncoded, codes, strict=True)
            }
            self.catalog.cache.store_codes(SPACE, self.code_stamp, list(recoded.values()))
            page = [recoded.get(stored.identity, stored) for stored in page]
        vectors = np.array([stored.vector for stored in page]).astype(np.float32)
        coded = scorer.coded(vectors, np.array([stored.code for stored in page]).astype(np.float32))
        return [coded.vectors, coded.codes, coded.levels]

    def refresh(self) -> None:
        super().refresh()
        tags, rows = self._taught
        if not len(self.table) or (tags is self.tags and rows is self.rows):
            return
        if tags is None:
            self._load_codes()
        self._taught = (self.tags, self.rows)
        teaching = self._rows_of(self.tags.indices[self.tags.states != Tag.AUTOMATIC])
        came, went = self._teachers.update(self.photos, teaching)
        self._neighbours.teach(self.photos.vectors, self._teachers.rows)
        if tags and rows is self.rows and not went:
            changed = self.tags.differing(tags)
            self._forget_examples(lambda one: not changed.isdisjoint(one.ids | one.below))
        else:
            self._examples = {}
        self._drift += came + went
        if self._drift > _DRIFT * len(teaching):
            self._drift, self._aged = 0, set(self._lessons)
        else:
            newcomers, lessons = self._teachers.newcomers, self._lessons.items()
            self._aged |= {one for one, (_, lesson) in lessons if lesson.is_swayed_by(newcomers)}

    def _forget_examples(self, outdated: Callable[[Candidate], bool]) -> None:
        self._examples = {one: told for one, told in self._examples.items() if not outdated(one)}

    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        with self.lock:
            self.refresh()
            if not len(self.table):
                return
        if self.ready:
            yield from self.words.encode(self.words.missing(one.names for one in candidates))
        with self.lock:
            self._forget_examples(lambda one: self._examples[one].name is None)
            taught = list(filter(self.is_taught, candidates))
            indices = slice(None) if photos is None else self.tags.photo_index.indices(photos)
            rows = self._rows_of(indices) if taught else self.rows[:0]
            rows = rows[self._neighbours.stale[rows]]
        for start in range(0, len(taught), _KEYWORDS_A_STEP):
            some = taught[start : start + _KEYWORDS_A_STEP]
            with self.lock:
                for aged in self._aged.intersection(some):
                    del self._lessons[aged]
                self._aged.difference_update(some)
                self.bases(some)
            yield Progress(Stage.LEARNING)
        step = _ROWS_A_STEP if len(rows) < _MANY else 4 * _ROWS_A_STEP
        for start in range(0, len(rows), step):
            with self.lock:
                self._recode(rows[start : start + step])
            yield Progress(Stage.LEARNING, start, len(rows))
        if len(rows) >= _MANY:
            self._save_codes()

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return self.words.known(names)

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        photos = self.photos[rows]
        logits = np.full((len(photos), len(candidates)), NEVER, np.float32)
        taught = {n: c for n, c in enumerate(candidates) if self.is_taught(c)}
        vectors = (
            (n, self.word_vector(c.names)) for n, c in enumerate(candidates) if n not in taught
        )
        if named := {n: vector for n, vector in vectors if vector is not None}:
            words = np.array(list(named.values()))
            logits[:, list(named)] = _MODESTY * self.learner.prototype.words.logits(photos, words)
        if taught:
            if len(photos) <= _AT_ONCE:
                self._recode(np.arange(len(self.table))[rows])
            examples = list(map(self._examples_of, taught.values()))
            codes, lessons = self._neighbours.codes(rows), self._learn(list(taught.values()))
            scores = self.learner.logits(photos, codes, self._teachers, examples, lessons)
            logits[:, list(taught)] = _MODESTY * scores
        return logits

    def bases(self, candidates: Sequence[Candidate]) -> list[object]:
        taught = list(filter(self.is_taught, candidates))
        lessons = dict(zip(taught, self._learn(taught), strict=True))
        return [lessons.get(one) or self.word_vector(one.names) for one in candidates]

    def revised_since(self, moment: int) -> tuple[int, Ints]:
        return self._neighbours.moment, np.flatnonzero(self._neighbours.coded_at > moment)

    def explain(self, row: int) -> Explanation:
        code, atoms = self.photos.codes[row], built_in().atoms
        words = [(atoms[n], float(code[n])) for n in np.argsort(-code)[:_EXPLAINED] if code[n] > 0]
        if not self._teachers:
            return Explanation(words, [])
        self._recode(np.array([row]))
        codes = self._neighbours.codes(np.array([row]))
        weights = codes.weights.toarray()[0]
        heaviest = np.argsort(-weights)[: min(_EXPLAINED, np.count_nonzero(weights))]
        tagged = self.tags.indices[self.tags.states != Tag.AUTOMATIC]
        photo_of = dict(
            zip(self.rows[tagged], self.tags.photo_index.ids[tagged].tolist(), strict=True)
        )
        teachers = self._neighbours.teachers[codes.teachers[heaviest]]
        photos = self.catalog.photos.get([photo_of[teacher] for teacher in teachers])
        return Explanation(words, list(zip(photos, weights[heaviest].tolist(), strict=True)))

    def _rows_of(self, indices: Ints | slice) -> Ints:
        rows = distinct(self.rows[indices])
        return rows[rows >= 0]

    def is_taught(self, candidate: Candidate) -> bool:
        if not (candidate.ids and self._teachers):
            return False
        examples = self._examples_of(candidate)
        has_name = examples.name is not None
        return bool(len(examples.confirmed) or (len(examples.rejected) and has_name))

    def _examples_of(self, candidate: Candidate) -> Examples:
        if candidate not in self._examples:
            yes = self._rows_of(self.tags.having(candidate.ids | candidate.below, Tag.CONFIRMED))
            no = self._rows_of(self.tags.having(candidate.ids, Tag.REJECTED))
            if len(no):  # copies of one photo that contradict each other say nothing
                yes, no = np.setdiff1d(yes, no), np.setdiff1d(no, yes)
            indices = (self._neighbours.indices[rows] for rows in (yes, no))
            self._examples[candidate] = Examples(self.word_vector(candidate.names), *indices)
        return self._examples[candidate]

    def _learn(self, candidates: Sequence[Candidate]) -> list[Lesson]:
        rows, outdated = self._neighbours.teachers, {}
        for candidate in candidates:
            told = self._examples_of(candidate)
            basis = (
                told.name is None,
                rows[told.confirmed].tobytes(),
                rows[told.rejected].tobytes(),
            )
            if self._lessons.get(candidate, (None,))[0] != basis:
                outdated[candidate] = basis
        if outdated:
            lessons = self.learner.learn(self._teachers, list(map(self._examples_of, outdated)))
            self._lessons |= zip(
                outdated, zip(outdated.values(), lessons, strict=True), strict=True
            )
        return [self._lessons[candidate][1] for candidate in candidates]

    def _recode(self, rows: Ints) -> None:
        if self._teachers:
            self._neighbours.recode(self.photos.vectors, self._teachers.centred, rows)

    def _save_codes(self) -> None:
        with self.lock, suppress(OSError), replacing(self._saved_codes) as file:
            np.savez(file, identities=self.table.identities, **self._neighbours.arrays())

    def _load_codes(self) -> None:
        failures = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
        with suppress(*failures), self._saved_codes.open("rb") as file, np.load(file) as saved:
            identities = saved["identities"]
            if np.array_equal(identities, self.table.identities[: len(identities)]):
                self._neighbours.restore(saved)
