"""A trained model, and its file."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from engine.annotation.annotator import Annotator
from engine.annotation.calibration import calibrated
from engine.annotation.densities import Scbl, Sml
from engine.annotation.msc import Knn, Msc
from engine.common.arrays import Floats
from engine.common.errors import UsageError
from engine.features.classic.supervector import Supervectors
from engine.features.classic.windows import Windows
from engine.features.extractor import Extractor
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.media.array_files import damaged, read_arrays, write_arrays
from engine.records.recipe import Recipe
from engine.text.keywords import checked
from engine.workflows.training.extraction import NeuralExtractor

FORMAT = 1
_ANNOTATORS: dict[str, Any] = {"msc": Msc, "msc-no-mle": Msc, "knn": Knn, "sml": Sml, "scbl": Scbl}


@dataclass(frozen=True)
class TrainedModel:
    recipe: Recipe
    words: list[str]
    extractor: Extractor
    annotator: Annotator
    calibration: Floats

    def logits(self, features: Floats) -> Floats:
        """For one photo."""
        return calibrated(self.annotator.scores(features[None])[0], self.calibration)

    def save(self, path: Path) -> None:
        annotator: Any = self.annotator
        arrays = {f"annotator.{f.name}": getattr(annotator, f.name) for f in fields(annotator)}
        if isinstance(self.extractor, Supervectors):
            arrays |= self.extractor.arrays()
        facts = {"tagloom_model": FORMAT, "recipe": asdict(self.recipe), "words": self.words}
        write_arrays(path, facts, arrays | {"calibration": self.calibration})

    @classmethod
    def load(cls, path: Path, neural: NeuralModel) -> "TrainedModel":
        facts, arrays = read_arrays(path)
        if isinstance(version := facts.get("tagloom_model"), int) and version > FORMAT:
            raise UsageError(
                f"{path} has format {version}, which is newer than this Tagloom's ({FORMAT}). "
                "Update Tagloom to use it."
            )
        try:
            model = cls._assemble(facts, arrays, neural)
            blank = Image.new("RGB", (8, 8))
            is_neural = model.recipe.features == "neural"
            trial = model.logits(
                np.ones(ENCODER.dimensions, np.float32) if is_neural else model.extractor(blank)
            )
        except (KeyError, TypeError, ValueError, IndexError, AttributeError, UsageError) as error:
            raise damaged(path) from error
        if trial.shape != (len(model.words),) or not np.isfinite(trial).all():
            raise damaged(path)
        return model

    @classmethod
    def _assemble(
        cls, facts: dict[str, Any], arrays: dict[str, Any], neural: NeuralModel
    ) -> "TrainedModel":
        recipe = Recipe(**facts["recipe"])
        kind = _ANNOTATORS[recipe.method]
        annotator = kind(*(arrays[f"annotator.{field.name}"][()] for field in fields(kind)))
        extractor: Extractor
        if recipe.features == "classic":
            extractor = Supervectors.from_arrays(arrays, recipe.keep_dc)
        elif recipe.features == "neural":
            extractor = NeuralExtractor(neural)
        else:
            extractor = Windows(recipe.dimensions, recipe.windows)
        words = list(map(checked, facts["words"]))
        return cls(recipe, words, extractor, annotator, arrays["calibration"])
