"""`library.training`: training, choosing and evaluating models."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Progress, Stage, Task
from engine.media.outputs import Content, check_output, write_output
from engine.media.report import format_report
from engine.records.recipe import Recipe
from engine.records.results import Order
from engine.workflows.browsing import overview
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.training import sources
from engine.workflows.training.evaluate import evaluate
from engine.workflows.training.extraction import Extraction
from engine.workflows.training.model_file import TrainedModel
from engine.workflows.training.train import Training


class Trainer:
    def __init__(self, catalog: Catalog, scene: SceneAnalyser) -> None:
        self._catalog, self._neural, self._vectors = catalog, scene.neural, scene.store.table

    def train(self, recipe: Recipe, source: Path | Sequence[int], output: Path) -> Task[int]:
        """From a label file or photos of the library. Returns how many words the model knows."""
        check_output(output, Content.MODEL)
        if isinstance(source, Path):
            examples = yield from sources.from_label_file(source)
        else:
            examples = sources.from_library(self._catalog, source)
        threads = self._catalog.settings().threads
        with Extraction.opened(self._neural, threads, self._vectors()) as extraction:
            model = yield from (yield from Training.prepare(recipe, examples, extraction)).model()
        yield Progress(Stage.TRAINING)  # the last chance to cancel
        model.save(output)
        return len(model.words)

    def train_from_tags(self, recipe: Recipe) -> Task[None]:
        """The new model takes over only once it is whole."""
        file = self._new_file()
        everything = overview.everything(self._catalog, Order.NAME)
        yield from self.train(recipe, everything.photos, file)
        self._activate(file.name, str(recipe))

    def use_file(self, path: Path) -> None:
        """The library keeps a copy, so that it does not depend on the file."""
        file = self._new_file()
        TrainedModel.load(path, self._neural).save(file)
        self._activate(file.name, path.name)

    def use_built_in(self) -> None:
        self._catalog.change_settings(model_file="", model_name="")

    def evaluate(
        self,
        recipes: Sequence[Recipe],
        train: Path,
        test: Path,
        scores: Path | None,
        report: Path | None,
    ) -> Task[list[dict[str, float]]]:
        """The measures of each recipe. The scores are the first one's."""
        for output in filter(None, (scores, report)):
            check_output(output, Content.TEXT)
        train_set = yield from sources.from_label_file(train)
        test_set = yield from sources.from_label_file(test)
        results = []
        with Extraction.opened(self._neural, self._catalog.settings().threads) as extraction:
            for recipe in recipes:
                results.append((yield from evaluate(recipe, train_set, test_set, extraction)))
        if scores:
            write_output(scores, results[0].score_lines())
        if report:
            write_output(report, format_report([result.report for result in results]))
        return [result.report.measures for result in results]

    def _new_file(self) -> Path:
        (self._catalog.folder / "models").mkdir(exist_ok=True)
        return self._catalog.folder / "models" / f"{secrets.token_hex(6)}.npz"

    def _activate(self, file: str, name: str) -> None:
        """The model before stays on the disk too, for a backup that names it."""
        keep = (file, self._catalog.settings().model_file)
        self._catalog.change_settings(model_file=file, model_name=name)
        for old in (self._catalog.folder / "models").glob("*.npz"):
            if old.name not in keep:
                old.unlink(missing_ok=True)
