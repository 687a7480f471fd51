"""The slow steps by which the built-in model learns, each of which gives a newer model."""

import threading
from collections.abc import Sequence

from engine.catalog.catalog import Catalog
from engine.catalog.results import ResultStore
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Floats
from engine.common.progress import Progress, Stage, Task
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.features.neural.prompts import word_vector
from engine.text.keywords import key
from engine.workflows.learning.store import LearnedStore
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.word_vectors import WordVectors

# A step of learning delays the next click's suggestions, so steps are short.
_KEYWORDS_A_STEP = 4
_ROWS_A_STEP = 512


class PictureLearner:
    """`model` is the newest, and may be ahead of the published snapshot's."""

    def __init__(
        self, catalog: Catalog, scenes: ResultStore, neural: NeuralModel, tags: TagIndex
    ) -> None:
        self._catalog, self._scenes, self._neural = catalog, scenes, neural
        self._writing = threading.Lock()
        self.model = self._first(tags)

    def follow(self, tags: TagIndex) -> BuiltInModel:
        """Quickly take in the library's present tags and results."""
        with self._writing:
            table = self._scenes.table()
            is_heir = self.model.table.generation == table.generation
            self.model = self.model.following(table, tags) if is_heir else self._first(tags)
            return self.model

    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        """Learn what exact scores of these photos, or of all, need. Stopping loses nothing."""
        # The names of a long keyword list take minutes, which the keywords in use do not wait for.
        for some in (list(filter(self.model.is_taught, candidates)), candidates):
            yield from self.encode_words(some)
            if taught := list(filter(self.model.is_taught, some)):
                # For a few photos, only the lessons that come to count are learned, on the way.
                if photos is None or len(photos) > _ROWS_A_STEP or self.model.aged:
                    yield from self._renew_lessons(taught)
                yield from self._recode(photos)

    def drop_aged_lessons(self) -> None:
        with self._writing:
            self.model = self.model.without_aged_lessons(self.model.aged)

    def _first(self, tags: TagIndex) -> BuiltInModel:
        catalog, table = self._catalog, self._scenes.table()
        words = WordVectors(catalog.cache.words(ENCODER.space))
        store = self.store = LearnedStore(catalog, table)
        return BuiltInModel.first(table, tags, words, store.codes(), store.lessons())

    def encode_words(self, candidates: Sequence[Candidate]) -> Task[None]:
        neural, encoded = self._neural, dict[str, Floats]()
        missing = self.model.words.missing(one.names for one in candidates)
        try:
            for done, word in enumerate(missing if neural.text_ready else ()):
                yield Progress(Stage.WORDS, done, len(missing))
                vector = {key(word): word_vector(neural.text_encoder(), word)}
                self._catalog.cache.store_words(ENCODER.space, vector)
                encoded |= vector
        finally:
            if encoded:
                with self._writing:
                    self.model = self.model.with_words(self.model.words.extended(encoded))

    def _renew_lessons(self, taught: Sequence[Candidate]) -> Task[None]:
        for start in range(0, len(taught), _KEYWORDS_A_STEP):
            with self._writing:
                some = list(filter(self.model.is_taught, taught[start : start + _KEYWORDS_A_STEP]))
                self.model = self.model.without_aged_lessons(one.keyword for one in some)
                self.model.lessons(some)
            yield Progress(Stage.LEARNING)

    def _recode(self, photos: Sequence[int] | None) -> Task[None]:
        with self._writing:
            if not self.model.neighbours.is_swept:
                self.model = self.model.with_swept_codes()
            first = self.model
        indices = first.tags.photo_index.indices(photos or ())
        rows = first.rows_of(slice(None) if photos is None else indices[indices >= 0])
        rows = first.neighbours.cells.in_order(first.scenes, rows[first.neighbours.stale[rows]])
        for start in range(0, len(rows), _ROWS_A_STEP):
            with self._writing:
                if self.model.table.generation != first.table.generation:
                    return
                self.model = self.model.with_recoded(rows[start : start + _ROWS_A_STEP])
            yield Progress(Stage.LEARNING, start, len(rows))
