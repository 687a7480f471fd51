"""The built-in model: words at first, and the user's tagged photos as soon as there are any."""

import zipfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
from PIL import Image

from engine.annotation.learner import Examples, Lesson, Teachers
from engine.annotation.neighbours import Neighbours
from engine.annotation.words import Coded
from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.features.neural.model import SPACE, NeuralModel
from engine.plain.arrays import Floats, Ints
from engine.plain.atomic import replacing
from engine.plain.progress import Progress, Stage, Task
from engine.plain.records import Explanation, ListedKeyword, Tag
from engine.workflows.built_in import built_in
from engine.workflows.candidates import Candidate
from engine.workflows.pictures import DECODED_SIDE
from engine.workflows.scorer import NEVER, Scorer
from engine.workflows.word_vectors import WordVectors

# A keyword is learned again when its own tags change, or when this share of the teachers has.
_DRIFT = 0.02
_KEYWORDS_A_STEP = 16
_ROWS_A_STEP = 256
_AT_ONCE = 512  # up to so many photos are recoded on the spot; more wait for `catch_up`
_WORTH_SAVING = 2000
_EXPLAINED = 8


class LearningScorer(Scorer):
    space = SPACE
    learns = True
    side = DECODED_SIDE

    def __init__(self, catalog: Catalog, model: NeuralModel) -> None:
        self.learner = built_in().learner
        super().__init__(catalog, built_in().code_stamp, self._columns)
        self.model = model
        self.words = WordVectors(catalog.cache, model)
        self._neighbours = Neighbours(self.learner.likeness)
        self._saved_codes = catalog.folder / "codes.npz"
        self._teachers: Teachers | None = None
        self._drift = 0
        self._taught: tuple[object, object] = (None, None)
        self._examples: dict[Candidate, Examples] = {}
        self._lessons: dict[Candidate, tuple[tuple[bool, bytes, bytes], Lesson]] = {}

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

    def analyse(self, content: int, picture: Image.Image) -> tuple[str, StoredVector]:
        fast = self.catalog.settings().fast_analysis
        vector = self.model.image_encoder(fast)(picture).astype(np.float16).astype(np.float32)
        code = built_in().scorer.code(vector[None])[0]
        return self.model.made_by(fast), StoredVector(content, vector, code)

    def analysed(self) -> set[int]:
        """Turning fast analysis off has its photos analysed again."""
        fast = self.catalog.settings().fast_analysis
        return self.catalog.cache.analysed(SPACE, None if fast else self.model.made_by(True))

    def _columns(self, page: list[StoredVector]) -> list[Floats]:
        scorer = built_in().scorer
        if uncoded := [stored for stored in page if stored.code is None]:
            codes = scorer.code(np.array([stored.vector for stored in uncoded], np.float32))
            recoded = {
                stored.content: replace(stored, code=code.astype(np.float16))
                for stored, code in zip(uncoded, codes, strict=True)
            }
            self.catalog.cache.store_codes(SPACE, self.code_stamp, list(recoded.values()))
            page = [recoded.get(stored.content, stored) for stored in page]
        vectors = np.array([stored.vector for stored in page]).astype(np.float32)
        coded = scorer.coded(vectors, np.array([stored.code for stored in page], np.float32))
        return [coded.vectors, coded.codes, coded.levels]

    def refresh(self) -> None:
        super().refresh()
        if not len(self.table) or (self._taught[0] is self.tags and self._taught[1] is self.rows):
            return
        if self._taught[0] is None:
            self._load_codes()
        self._taught, self._examples = (self.tags, self.rows), {}
        teachers = self._rows_of(self.tags.places[self.tags.states != Tag.AUTOMATIC])
        changed = len(np.setxor1d(teachers, self._neighbours.teachers, assume_unique=True))
        self._neighbours.teach(self.photos.vectors, teachers)
        self._drift += changed
        if self._teachers is None or self._drift > _DRIFT * len(teachers):
            self._drift, self._lessons = 0, {}
            self._teachers = self.learner.teachers(self.photos[teachers]) if len(teachers) else None
        elif changed:
            self._teachers = self.learner.teachers(self.photos[teachers], self._teachers.inverse)

    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        with self.lock:
            self.refresh()
            if not len(self.table):
                return
        if self.ready:
            yield from self.words.encode(self.words.missing(one.names for one in candidates))
        with self.lock:
            self._examples = {}
            taught = [one for one in candidates if self._teachers and self._is_taught(one)]
            places = slice(None) if photos is None else self.tags.roster.places(photos)
            rows = self._rows_of(places) if taught else self.rows[:0]
            rows = rows[self._neighbours.stale[rows]]
        for start in range(0, len(taught), _KEYWORDS_A_STEP):
            with self.lock:
                self._learn(taught[start : start + _KEYWORDS_A_STEP])
            yield Progress(Stage.LEARNING)
        for start in range(0, len(rows), _ROWS_A_STEP):
            with self.lock:
                self._recode(rows[start : start + _ROWS_A_STEP])
            yield Progress(Stage.LEARNING, start, len(rows))
        if len(rows) >= _WORTH_SAVING:
            self._save_codes()

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return self.words.known(names)

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        photos = self.photos[rows]
        logits = np.full((len(photos), len(candidates)), NEVER, np.float32)
        taught = {n: c for n, c in enumerate(candidates) if self._teachers and self._is_taught(c)}
        vectors = (
            (n, self.word_vector(c.names)) for n, c in enumerate(candidates) if n not in taught
        )
        if named := {n: vector for n, vector in vectors if vector is not None}:
            words = np.array(list(named.values()))
            logits[:, list(named)] = self.learner.likeness.words.logits(photos, words)
        if taught and self._teachers:
            if len(photos) <= _AT_ONCE:
                self._recode(np.arange(len(self.table))[rows])
            examples = list(map(self._examples_of, taught.values()))
            codes, lessons = self._neighbours.codes(rows), self._learn(list(taught.values()))
            scores = self.learner.logits(photos, codes, self._teachers, examples, lessons)
            logits[:, list(taught)] = scores
        return logits

    def explain(self, row: int) -> Explanation:
        code, atoms = self.photos.codes[row], built_in().atoms
        words = [(atoms[n], float(code[n])) for n in np.argsort(-code)[:_EXPLAINED] if code[n] > 0]
        self._recode(np.array([row]))
        codes = self._neighbours.codes(np.array([row]))
        weights = codes.weights.toarray()[0]
        heaviest = np.argsort(-weights)[:_EXPLAINED]
        tagged = self.tags.places[self.tags.states != Tag.AUTOMATIC]
        photo_of = dict(zip(self.rows[tagged], self.tags.roster.ids[tagged].tolist(), strict=True))
        teachers = self._neighbours.teachers[codes.teachers[heaviest]]
        photos = self.catalog.photos.get([photo_of[teacher] for teacher in teachers])
        return Explanation(words, list(zip(photos, weights[heaviest].tolist(), strict=True)))

    def _rows_of(self, places: Ints | slice) -> Ints:
        rows = np.unique(self.rows[places])
        return rows[rows >= 0]

    def _is_taught(self, candidate: Candidate) -> bool:
        if not candidate.ids:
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
            places = (np.searchsorted(self._neighbours.teachers, rows) for rows in (yes, no))
            self._examples[candidate] = Examples(self.word_vector(candidate.names), *places)
        return self._examples[candidate]

    def _learn(self, candidates: Sequence[Candidate]) -> list[Lesson]:
        if self._teachers is None:
            return []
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
            np.savez(file, contents=self.table.contents, **self._neighbours.arrays())

    def _load_codes(self) -> None:
        failures = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
        with suppress(*failures), self._saved_codes.open("rb") as file, np.load(file) as saved:
            contents = saved["contents"]
            if np.array_equal(contents, self.table.contents[: len(contents)]):
                self._neighbours.restore(saved)
