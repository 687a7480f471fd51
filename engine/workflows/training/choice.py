"""The trained model that takes the place of the built-in one, if any does."""

from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError, UsageError
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.training.analyser import TrainedAnalyser

_REMEDY = "`tagloom use --built-in`, or the Model menu, goes back to the built-in model."


class ModelChoice:
    def __init__(self, catalog: Catalog, scene: SceneAnalyser, file: Path | None = None) -> None:
        """`file` overrides the library's setting."""
        self._catalog, self._scene, self._file = catalog, scene, file
        self._loaded: TrainedAnalyser | None = None

    def trained(self) -> TrainedAnalyser | None:
        name = self._catalog.settings().model_file
        file = self._file or (self._catalog.folder / "models" / name if name else None)
        if file is None:
            return None
        if self._loaded is None or self._loaded.file != file:
            try:
                self._loaded = TrainedAnalyser(self._catalog, file, self._scene)
            except UsageError as error:
                if self._file:
                    raise
                raise TagloomError(f"{error} {_REMEDY}") from error
        return self._loaded
