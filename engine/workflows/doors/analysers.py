"""The list of analysers, and which of them a library runs."""

from pathlib import Path
from typing import TypeVar

from engine.catalog.catalog import Catalog
from engine.features.neural.model import NeuralModel
from engine.workflows.analysis.analyser import Analyser
from engine.workflows.duplicates.analysers import CopyAnalyser, FingerprintAnalyser
from engine.workflows.ocr.analyser import TextAnalyser
from engine.workflows.people.analyser import FaceAnalyser
from engine.workflows.quality.analyser import QualityAnalyser
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.training.choice import ModelChoice

A = TypeVar("A", bound=Analyser)


class Analysers:
    def __init__(self, catalog: Catalog, neural: NeuralModel, model_file: Path | None = None):
        """`model_file` takes the place of the library's own model."""
        self._settings = catalog.settings
        scene = SceneAnalyser(catalog, neural)
        self.choice = ModelChoice(catalog, scene, model_file)
        # In the order in which they see a picture. Making one must load no model.
        self._all: list[Analyser] = [
            scene,
            QualityAnalyser(catalog, scene),
            FaceAnalyser(catalog),
            FingerprintAnalyser(catalog),
            CopyAnalyser(catalog),
            TextAnalyser(catalog, scene),
        ]

    def __getitem__(self, kind: type[A]) -> A:
        """Whether it is turned on or not."""
        return next(one for one in self._all if isinstance(one, kind))

    def active(self) -> list[Analyser]:
        settings = self._settings()
        active = [one for one in self._all if one.is_wanted(settings)]
        if trained := self.choice.trained():
            active.append(trained)
            if not trained.is_neural:  # it works without the download
                active.remove(self[SceneAnalyser])
                active.remove(self[QualityAnalyser])
        return active
