"""Which analysers a library runs. That follows from its settings."""

from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError, UsageError
from engine.features.neural.model import NeuralModel
from engine.workflows.analysis.analyser import Analyser
from engine.workflows.people.analyser import FaceAnalyser
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.training.analyser import TrainedAnalyser


class Analysers:
    def __init__(self, catalog: Catalog, neural: NeuralModel, model_file: Path | None = None):
        """`model_file` takes the place of the library's own model."""
        self._catalog, self._model_file = catalog, model_file
        self.scene = SceneAnalyser(catalog, neural)
        self.faces = FaceAnalyser(catalog)
        self._trained: TrainedAnalyser | None = None

    def active(self) -> list[Analyser]:
        """In the order in which they see a picture."""
        trained = self.trained()
        active: list[Analyser] = [self.scene] if trained is None or trained.is_neural else []
        if trained:
            active.append(trained)
        if self._catalog.settings().faces:
            active.append(self.faces)
        return active

    def trained(self) -> TrainedAnalyser | None:
        """The trained model in use, if it is not the built-in one."""
        name = self._catalog.settings().model_file
        file = self._model_file or (self._catalog.folder / "models" / name if name else None)
        if file is None:
            return None
        if self._trained is None or self._trained.file != file:
            try:
                self._trained = TrainedAnalyser(self._catalog, file, self.scene)
            except UsageError as error:
                if self._model_file:
                    raise
                remedy = (
                    "`tagloom use --built-in`, or the Model menu, goes back to the built-in model."
                )
                raise TagloomError(f"{error} {remedy}") from error
        return self._trained
