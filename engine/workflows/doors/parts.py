"""The parts that the doors share. A library has one of each, made when it is first needed."""

from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.derived import lazy
from engine.features.neural.model import NeuralModel
from engine.workflows.doors.analysers import Analysers
from engine.workflows.learning.learner import Learner
from engine.workflows.people.analyser import FaceAnalyser
from engine.workflows.people.recogniser import Recogniser
from engine.workflows.scenes.analyser import SceneAnalyser


class Parts:
    def __init__(self, catalog: Catalog, neural: NeuralModel, model_file: Path | None = None):
        """`model_file` takes the place of the library's own model."""
        self._catalog, self.neural, self._model_file = catalog, neural, model_file

    @lazy
    def analysers(self) -> Analysers:
        return Analysers(self._catalog, self.neural, self._model_file)

    @lazy
    def recogniser(self) -> Recogniser:
        return Recogniser(self._catalog, self.analysers[FaceAnalyser])

    @lazy
    def learner(self) -> Learner:
        scenes, choice = self.analysers[SceneAnalyser].store, self.analysers.choice
        return Learner(self._catalog, scenes, self.neural, choice, self.recogniser)
