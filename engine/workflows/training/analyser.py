"""The analyser that scores a picture with a trained model file."""

import hashlib
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, Rows
from engine.common.progress import Task
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.scenes import format1
from engine.workflows.scenes.analyser import SceneAnalyser, whole_vector
from engine.workflows.training.model_file import TrainedModel


class TrainedAnalyser(Analyser):
    """One row for each picture: the log-odds of each of the model's words."""

    def __init__(self, catalog: Catalog, file: Path, scene: SceneAnalyser) -> None:
        self.file, self._scene = file, scene
        self._model = TrainedModel.load(file, scene.neural)
        self.words, self.side = self._model.words, self._model.extractor.side
        self.is_neural = self._model.recipe.features == "neural"
        with file.open("rb") as opened:
            digest = hashlib.file_digest(opened, "sha256").hexdigest()[:16]
        super().__init__(catalog, f"model-{digest}", {"logits": Column("<f2", (len(self.words),))})
        format1.adopt(catalog, self.store, f"model {digest}", lambda logits: {"logits": logits})

    @property
    def version(self) -> str:
        return str(self._model.recipe)

    def is_current(self, version: str) -> bool:
        return True  # another model has another name

    @property
    def needs_download(self) -> bool:
        return self.is_neural and self._scene.needs_download

    def get_ready(self) -> Task[None]:
        if self.is_neural:
            yield from self._scene.get_ready()

    def analyse(self, picture: Decoded) -> Rows:
        if self.is_neural:
            features = [whole_vector(picture.result_of(self._scene))]
        else:
            features = list(map(self._model.extractor, picture.frames))
        return {"logits": np.max(list(map(self._model.logits, features)), axis=0)[None]}
