"""The parts that the doors share. A library has one of each, made when it is first needed."""

from functools import partial
from pathlib import Path
from typing import TypeVar

from engine.catalog.catalog import Catalog
from engine.common.derived import Memo
from engine.features.neural.model import NeuralModel
from engine.workflows.doors.analysers import Analysers
from engine.workflows.learning.learner import Learner
from engine.workflows.people.analyser import FaceAnalyser
from engine.workflows.people.recogniser import Recogniser
from engine.workflows.scenes.analyser import SceneAnalyser

T = TypeVar("T")


class Parts:
    def __init__(self, catalog: Catalog, neural: NeuralModel, model_file: Path | None = None):
        """`model_file` takes the place of the library's own model."""
        self._catalog, self.neural, self._model_file = catalog, neural, model_file
        self._made = Memo()

    @property
    def analysers(self) -> Analysers:
        return self._once(Analysers, self._catalog, self.neural, self._model_file)

    @property
    def recogniser(self) -> Recogniser:
        return self._once(Recogniser, self._catalog, self.analysers[FaceAnalyser])

    @property
    def learner(self) -> Learner:
        scenes, choice = self.analysers[SceneAnalyser].store, self.analysers.choice
        return self._once(Learner, self._catalog, scenes, self.neural, choice, self.recogniser)

    def close(self) -> None:
        if learner := self._made.valid(Learner.__name__, ()):
            learner.value.save()

    def _once(self, kind: type[T], *arguments: object) -> T:
        return self._made.get(kind.__name__, (), partial(kind, *arguments))
