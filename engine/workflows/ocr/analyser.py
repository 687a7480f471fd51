"""The analyser that reads the text in pictures."""

import json
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from engine.catalog import picture_text
from engine.catalog.catalog import Catalog
from engine.catalog.picture_text import PictureTexts
from engine.catalog.result_table import Rows
from engine.catalog.results import Result
from engine.common.arrays import Floats, Ints
from engine.common.progress import Stage, Task
from engine.features.ocr.model import OcrModel
from engine.features.ocr.reader import GLANCE_SIDE, READING_SIDE, Reader
from engine.records.picture_text import Line
from engine.records.settings import Settings
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.scenes.analyser import SceneAnalyser, scenes_in
from engine.workflows.words.built_in import words_under

WITH_TEXT = ("Documents and screens",)  # among the built-in words; signs are there too
_LIKELY_FROM = 0  # log-odds. Such a picture is read even if its print is too small for a glance.
_UNSEEN = -4  # as an ordinary photo has


class TextAnalyser(Analyser):
    """A video is read at the frame that stands for it."""

    stage, side, version, runs_last = Stage.TEXT, GLANCE_SIDE, "1", True

    def __init__(self, catalog: Catalog, scene: SceneAnalyser) -> None:
        super().__init__(catalog, picture_text.NAME, picture_text.COLUMNS)
        self._scene, self._texts, self.model = scene, PictureTexts(catalog), OcrModel()

    def is_wanted(self, settings: Settings) -> bool:
        return settings.ocr

    @property
    def needs_download(self) -> bool:
        return not self.model.ready

    def get_ready(self) -> Task[None]:
        yield from self.model.ensure()
        self.model.reader()

    def priorities(self, identities: Ints) -> Floats:
        """The log-odds that each is a screenshot, a document or a sign."""
        table, logits = self._scene.store.table(), np.full(len(identities), _UNSEEN, np.float32)
        rows = table.first_row_of(identities)
        seen = scenes_in(table).word_logits(rows[rows >= 0], words_under(WITH_TEXT))
        logits[rows >= 0] = seen.max(axis=1)
        return logits

    def analyse(self, picture: Decoded) -> Rows:
        (logit,) = self.priorities(np.array([picture.identity]))
        lines = read(self.model.reader(), picture.frames[0], picture.decode, logit)
        return {"json": np.frombuffer(json.dumps(lines).encode(), np.uint8)}

    def keep(self, results: Sequence[Result]) -> None:
        self._texts.add(results)


def read(
    reader: Reader, small: Image.Image, decode: Callable[[int], list[Image.Image]], logit: float
) -> list[Line]:
    """Most pictures cost only a glance. `logit` is the picture's priority."""
    if logit < _LIKELY_FROM and not reader.has_text(small):
        return []
    return reader.read(decode(READING_SIDE)[0])
