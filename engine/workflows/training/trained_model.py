"""A trained model file as the source of a library's suggestions."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats, Ints
from engine.records.library import ListedKeyword
from engine.text.keywords import key, leaf
from engine.workflows.training.analyser import TrainedAnalyser
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER, KeywordModel


class TrainedKeywordModel(KeywordModel):
    """Its analyser has stored every score, and the library's tags change none."""

    def __init__(self, analyser: TrainedAnalyser, photo_index: PhotoIndex) -> None:
        self.table = analyser.store.table()
        self.rows = self.table.first_row_of(photo_index.identities)
        self._offered = list(map(ListedKeyword, analyser.words))
        self._column = {key(leaf(word)): n for n, word in enumerate(analyser.words)}
        self._column |= {key(word): n for n, word in enumerate(analyser.words)}

    @property
    def offered(self) -> Sequence[ListedKeyword]:
        return self._offered

    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        columns = np.array(list(map(self._column_of, candidates)), np.int64)
        logits: Floats = self.table.columns["logits"][rows][:, columns].astype(np.float32)
        logits[:, columns < 0] = NEVER
        return logits

    def _column_of(self, candidate: Candidate) -> int:
        names = map(key, (candidate.keyword, *candidate.names))
        return next((self._column[name] for name in names if name in self._column), -1)
