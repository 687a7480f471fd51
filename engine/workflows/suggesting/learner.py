"""The one writer of snapshots."""

import threading
from collections.abc import Callable, Sequence

import numpy as np
from scipy.special import logit

from engine.catalog.catalog import Catalog
from engine.common.arrays import Floats
from engine.common.keywords import key
from engine.common.progress import Progress, Stage, Task
from engine.features.neural.model import SPACE
from engine.features.neural.prompts import word_vector
from engine.workflows.analysis.analysers import Analysers
from engine.workflows.suggesting import saved_codes
from engine.workflows.suggesting.built_in_model import BuiltInModel
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.keyword_model import NEVER, KeywordModel
from engine.workflows.suggesting.matches import Matches
from engine.workflows.suggesting.snapshot import Snapshot
from engine.workflows.suggesting.trained_model import TrainedKeywordModel
from engine.workflows.suggesting.vocabulary import Vocabulary
from engine.workflows.suggesting.word_vectors import WordVectors

# A step of learning delays the next click's suggestions, so steps are short.
_KEYWORDS_A_STEP = 16
_ROWS_A_STEP = 64
_MANY = 2000  # codes, which are worth longer steps and saving


class Learner:
    """`refresh` is quick and follows the library; `catch_up` does the slow work of learning."""

    def __init__(self, catalog: Catalog, analysers: Analysers) -> None:
        self.analysers, self._catalog = analysers, catalog
        self.kept_up = False  # a scheduler's thread refreshes it, so that readers need not
        self._writing = threading.RLock()
        self._scenes: BuiltInModel | None = None  # may be ahead of the snapshot's
        self._published: Snapshot | None = None
        self._seen: object = None

    def snapshot(self) -> Snapshot:
        """While a scheduler runs, this takes no lock and may lag the library by a moment."""
        return self._published if self.kept_up and self._published else self.refresh()

    def refresh(self) -> Snapshot:
        """A snapshot of the library as it is now."""
        with self._writing:
            state = (self._catalog.revisions(), self._catalog.results_revision())
            published = self._published
            if published is None or state != self._seen or published.scenes is not self._scenes:
                published = self._published = self._next(published)
                self._seen = state
            return published

    def catch_up(
        self, candidates: Sequence[Candidate], photos: Sequence[int] | None
    ) -> Task[Snapshot]:
        """Learn what exact scores of these photos, or of all, need. Stopping loses nothing."""
        snapshot = self.refresh()
        if snapshot.model is snapshot.scenes and len(snapshot.scenes.table):
            yield from self._encode_words(candidates)
            scenes = self.refresh().scenes
            taught = list(filter(scenes.is_taught, candidates))
            yield from self._renew_lessons(taught)
            if taught:
                yield from self._recode(photos)
        return self.refresh()

    def _next(self, before: Snapshot | None) -> Snapshot:
        catalog, table = self._catalog, self.analysers.scene.store.table()
        settings, tags, keywords = catalog.settings(), catalog.tag_index(), catalog.all_keywords()
        if self._scenes and self._scenes.table.generation == table.generation:
            scenes = self._scenes.following(table, tags)
        else:
            words = WordVectors(catalog.cache.words(SPACE))
            scenes = BuiltInModel.first(table, tags, words, saved_codes.load(catalog.folder, table))
        self._scenes, trained = scenes, self.analysers.trained()
        model: KeywordModel = TrainedKeywordModel(trained, tags.photo_index) if trained else scenes
        vocabulary = Vocabulary.of(keywords, tags, model.offered, bool(trained), settings)
        if before and before.vocabulary == vocabulary:
            vocabulary = before.vocabulary
        needed = max(float(logit(settings.confidence)), NEVER + 1)
        matches = Matches(model, needed, before.matches if before else None)
        return Snapshot(settings, tags, vocabulary, scenes, model, matches)

    def _advance(self, step: Callable[[BuiltInModel], BuiltInModel]) -> None:
        with self._writing:
            assert self._scenes is not None
            self._scenes = step(self._scenes)

    def _encode_words(self, candidates: Sequence[Candidate]) -> Task[None]:
        neural, encoded = self.analysers.scene.neural, dict[str, Floats]()
        missing = self.refresh().scenes.words.missing(one.names for one in candidates)
        try:
            for done, word in enumerate(missing if neural.ready else ()):
                yield Progress(Stage.WORDS, done, len(missing))
                vector = {key(word): word_vector(neural.text_encoder(), word)}
                self._catalog.cache.store_words(SPACE, vector)
                encoded |= vector
        finally:
            if encoded:
                self._advance(lambda scenes: scenes.with_words(scenes.words.extended(encoded)))

    def _renew_lessons(self, taught: Sequence[Candidate]) -> Task[None]:
        for start in range(0, len(taught), _KEYWORDS_A_STEP):
            with self._writing:
                assert self._scenes is not None
                some = list(
                    filter(self._scenes.is_taught, taught[start : start + _KEYWORDS_A_STEP])
                )
                if self._scenes.aged.isdisjoint(some):
                    self._scenes.lessons(some)
                else:
                    self._scenes = self._scenes.with_renewed_lessons(some)
            yield Progress(Stage.LEARNING)

    def _recode(self, photos: Sequence[int] | None) -> Task[None]:
        scenes = self.refresh().scenes
        indices = scenes.tags.photo_index.indices(photos or ())
        rows = scenes.rows_of(slice(None) if photos is None else indices[indices >= 0])
        rows = rows[scenes.neighbours.stale[rows]]
        step = _ROWS_A_STEP if len(rows) < _MANY else 4 * _ROWS_A_STEP
        for start, some in zip(
            range(0, len(rows), step), np.split(rows, range(step, len(rows), step)), strict=False
        ):
            with self._writing:
                now = self._scenes
                if not (now and now.tagged and now.table.generation == scenes.table.generation):
                    return
                self._scenes = now = now.with_recoded(some)
            yield Progress(Stage.LEARNING, start, len(rows))
        if len(rows) >= _MANY and now:
            saved_codes.save(self._catalog.folder, now.table, now.neighbours)
