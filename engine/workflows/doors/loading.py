"""The parts that need SciPy, which takes longer to import than most commands take to run."""

import threading
from typing import TYPE_CHECKING

from engine.catalog.catalog import Catalog
from engine.features.neural.model import NeuralModel

if TYPE_CHECKING:
    from engine.workflows.doors.analysis import Analysis
    from engine.workflows.doors.suggestions import Suggestions
    from engine.workflows.learning.learner import Learner


class LateParts:
    def __init__(self, catalog: Catalog, neural: NeuralModel) -> None:
        self._catalog, self.neural = catalog, neural
        self._loading = threading.Lock()
        self._learner: Learner | None = None

    def learner(self) -> "Learner":
        """A library has one."""
        if self._learner is None:
            with self._loading:
                from engine.workflows.learning.analysers import Analysers
                from engine.workflows.learning.learner import Learner

                if self._learner is None:
                    self._learner = Learner(self._catalog, Analysers(self._catalog, self.neural))
        return self._learner

    def analysis(self) -> "Analysis":
        analysers = self.learner().analysers
        from engine.workflows.doors.analysis import Analysis

        return Analysis(self._catalog, analysers)

    def suggestions(self) -> "Suggestions":
        learner = self.learner()
        from engine.workflows.doors.suggestions import Suggestions

        return Suggestions(self._catalog, learner)
