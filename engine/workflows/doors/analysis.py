"""`library.analysis`: having the analysers look at photos."""

from collections.abc import Callable, Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.workflows.analysis import runner
from engine.workflows.learning.analysers import Analysers


class Analysis:
    """Where a method takes photos, None stands for all of them."""

    def __init__(self, catalog: Catalog, analysers: Analysers) -> None:
        self._catalog, self._analysers = catalog, analysers

    def count_waiting(self, photos: Sequence[int] | None = None) -> int:
        """How many have not been analysed, or not by the present version of an analyser."""
        return len(runner.waiting(self._catalog, self._analysers.active(), photos))

    def run(
        self,
        photos: Sequence[int] | None = None,
        urgent: Callable[[], Sequence[int]] = tuple,
        *,
        download: bool = True,
    ) -> Task[int]:
        """Analyse those that wait, and return how many they were.

        `urgent` is asked before each photo which should go first. Without `download`, an
        analyser that needs one is left out.
        """
        active = self._analysers.active()
        if not download:
            active = [analyser for analyser in active if not analyser.needs_download]
        queue = runner.waiting(self._catalog, active, photos) if active else {}
        return (yield from runner.analyse(self._catalog, queue, urgent))

    def waits_for_download(self) -> bool:
        """Whether photos cannot be analysed until a model has been fetched."""
        lacking = [one for one in self._analysers.active() if one.needs_download]
        return bool(lacking and runner.waiting(self._catalog, lacking, None))

    def prune(self) -> None:
        """Drop the results and thumbnails of pictures that no photo has any more."""
        runner.prune(self._catalog, self._analysers.active())

    def download(self, source: Path | None = None) -> Task[None]:
        """Get the models that look at pictures. `source` is a folder that stands in for the hub."""
        yield from self._analysers.scene.neural.ensure(source)
        if self._catalog.settings().faces:
            yield from self._analysers.faces.model.ensure()

    def download_for_words(self, source: Path | None = None) -> Task[None]:
        """Get the model that reads descriptions and new keywords, for which no photo waits."""
        return self._analysers.scene.neural.ensure_text(source)
