"""A trained model as the source of a library's suggestions."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from engine.catalog.cache import StoredVector
from engine.common.arrays import Floats, Ints
from engine.common.keywords import key, leaf
from engine.common.progress import Task
from engine.common.records import ListedKeyword
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.learning import LearningScorer
from engine.workflows.suggesting.scorer import NEVER, Scorer
from engine.workflows.training.model_file import TrainedModel


class TrainedScorer(Scorer):
    """What it caches as a photo's vector is the log-odds of each of its words."""

    def __init__(self, file: Path, learner: LearningScorer) -> None:
        self._model, self._learner = TrainedModel.load(file, learner.model), learner
        self._is_neural = self._model.recipe.features == "neural"
        with file.open("rb") as opened:
            self.space = f"model {hashlib.file_digest(opened, 'sha256').hexdigest()[:16]}"
        self.side = self._model.extractor.side
        self._offered = list(map(ListedKeyword, self._model.words))
        self._column = {key(leaf(word)): n for n, word in enumerate(self._model.words)}
        self._column |= {key(word): n for n, word in enumerate(self._model.words)}
        self._adapted: tuple[object, list[Candidate]] = (None, [])
        super().__init__(learner.catalog, "", lambda page: [np.array([one.vector for one in page])])

    @property
    def offered(self) -> Sequence[ListedKeyword]:
        return self._offered

    @property
    def ready(self) -> bool:
        return self._learner.ready or not self._is_neural

    def get_ready(self) -> Task[None]:
        if self._is_neural:
            yield from self._learner.get_ready()

    def candidates(self, vocabulary: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
        """Its words keep their paths."""
        found = super().candidates(vocabulary)
        if vocabulary is None and self._adapted[0] is not found:
            paths = self._model.words
            adapted = [c if c.own else replace(c, keyword=paths[c.offered or 0]) for c in found]
            self._adapted = (found, adapted)
        return found if vocabulary is not None else self._adapted[1]

    def analyse_unseen(self, identity: int) -> tuple[str, StoredVector] | None:
        vector = (
            self.catalog.cache.vector(self._learner.space, identity) if self._is_neural else None
        )
        return None if vector is None else self._scored(identity, vector.astype(np.float32))

    def analyse(self, identity: int, picture: Image.Image) -> tuple[str, StoredVector]:
        if not self._is_neural:
            return self._scored(identity, self._model.extractor(picture))
        learner = self._learner
        made_by, stored = learner.analyse(identity, picture)
        self.catalog.cache.store_vector(learner.space, made_by, learner.code_stamp, stored)
        return self._scored(identity, stored.vector)

    def _scored(self, identity: int, features: Floats) -> tuple[str, StoredVector]:
        return str(self._model.recipe), StoredVector(identity, self._model.logits(features))

    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        yield from ()

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        columns = np.array(list(map(self._column_of, candidates)), np.int64)
        logits = self.table.columns[0][rows][:, columns]
        logits[:, columns < 0] = NEVER
        return logits

    def _column_of(self, candidate: Candidate) -> int:
        names = map(key, (candidate.keyword, *candidate.names))
        return next((self._column[name] for name in names if name in self._column), -1)
