"""`library.stacks`: bursts and their copies."""

from engine.catalog.catalog import Catalog
from engine.workflows.learning.learner import Learner
from engine.workflows.stacks.moments import stacks


class Stacks:
    def __init__(self, catalog: Catalog, learner: Learner) -> None:
        self._catalog, self._learner = catalog, learner

    def find(self) -> dict[int, int]:
        """For each stacked photo, a number that its stack's photos share. The best come first."""
        snapshot = self._learner.snapshot()
        faces = snapshot.people.table if self._catalog.settings().faces else None
        return stacks(self._catalog, snapshot.scenes, faces)
