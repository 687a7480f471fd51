"""`library.analysis`: having the analysers look at photos."""

from collections.abc import Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.progress import Task
from engine.features.neural.model import NeuralModel
from engine.workflows.analysis import runner
from engine.workflows.analysis.analyser import Analyser
from engine.workflows.doors.analysers import Analysers


class Analysis:
    """Where a method takes photos, None stands for all of them."""

    def __init__(self, catalog: Catalog, analysers: Analysers, neural: NeuralModel) -> None:
        self._catalog, self._analysers, self._neural = catalog, analysers, neural

    def count_waiting(self, photos: Sequence[int] | None = None) -> int:
        """How many have not been analysed, or not by the present version of an analyser."""
        return len(runner.waiting(self._catalog, self._analysers.active(), photos))

    def run(self, photos: Sequence[int] | None = None) -> Task[int]:
        """Analyse those that wait, and return how many they were."""
        return self._run(runner.passes(self._analysers.active()), photos, NO_SCREEN)

    def run_unasked(self, screen: OnScreen, *, slow: bool) -> Task[int]:
        """With the analysers that run last, or with the others, less those that need a download."""
        ready = [analyser for analyser in self._analysers.active() if not analyser.needs_download]
        first, *last = runner.passes(ready)
        return self._run(last if slow else [first], None, screen)

    def run_for_suggestions(self, photos: Sequence[int]) -> Task[int]:
        """Analyse these photos, and the tagged ones, which teach only once they are analysed."""
        catalog, needed = self._catalog, runner.passes(self._analysers.active())[0]
        tagged = [] if self._analysers.choice.trained() else catalog.tags.teaching()
        teaching = [analyser for analyser in needed if analyser.teaches]
        unseen = runner.waiting(catalog, teaching, tagged, outdated=False)
        return runner.analyse(catalog, unseen | runner.waiting(catalog, needed, photos))

    def waits_for_download(self) -> bool:
        """Whether photos cannot be analysed until a model has been fetched."""
        lacking = [one for one in self._analysers.active() if one.needs_download]
        return bool(runner.waiting(self._catalog, lacking, None))

    def prune(self) -> None:
        """Drop the results and thumbnails of pictures that no photo has any more."""
        runner.prune(self._catalog, self._analysers.active())

    def download(self, source: Path | None = None) -> Task[None]:
        """Get the models that look at pictures. `source` is a folder that stands in for the hub."""
        yield from self._neural.ensure(source)
        for analyser in self._analysers.active():
            yield from analyser.get_ready()

    def download_for_words(self, source: Path | None = None) -> Task[None]:
        """Get the model that reads descriptions and new keywords, for which no photo waits."""
        return self._neural.ensure_text(source)

    def _run(
        self,
        passes: list[list[Analyser]],
        photos: Sequence[int] | None,
        screen: OnScreen,
    ) -> Task[int]:
        waited = set[int]()
        for together in passes:
            queue = runner.waiting(self._catalog, together, photos)
            waited.update(queue)
            yield from runner.analyse(self._catalog, queue, screen)
        return len(waited)
