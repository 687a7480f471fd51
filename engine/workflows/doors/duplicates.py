"""`library.duplicates`: files that hold the same photo."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.records.culling import DuplicateSet, Resolution
from engine.workflows.analysis import runner
from engine.workflows.analysis.analyser import Analyser
from engine.workflows.doors.parts import Parts
from engine.workflows.duplicates.analysers import CopyAnalyser, FingerprintAnalyser
from engine.workflows.duplicates.families import pairs_in
from engine.workflows.duplicates.resolving import resolve
from engine.workflows.duplicates.sets import READABLE, duplicate_sets, sizes_of


class Duplicates:
    """Where a method takes photos, None stands for all of them."""

    def __init__(self, catalog: Catalog, parts: Parts) -> None:
        self._catalog, self._parts = catalog, parts

    def look(self, photos: Sequence[int] | None = None) -> Task[None]:
        """Compare the pictures that the analysis has yet to. It needs no model."""
        for kind in (FingerprintAnalyser, CopyAnalyser):
            queue = runner.waiting(self._catalog, [self._parts.analysers[kind]], photos)
            yield from runner.analyse(self._catalog, queue)
        yield from self.look_again()

    def look_again(self) -> Task[int]:
        """At the pairs that had to wait, as for a drive. Returns how many photos."""
        analyser: Analyser = self._parts.analysers[CopyAnalyser]
        pairs, differences = pairs_in(analyser.store.table())
        pairs, queue = pairs[np.isnan(differences)], runner.Waiting()
        if len(pairs):
            index = self._catalog.photo_index()
            here = index.mask(self._catalog.photos.matching(READABLE))
            back = pairs[np.isin(pairs, index.identities[here]).all(axis=1), 0]
            photos = index.ids[here & np.isin(index.identities, back)]
            queue = {photo: [analyser] for photo in photos.tolist()}
        return runner.analyse(self._catalog, queue)

    def sets(self, photos: Sequence[int] | None = None) -> list[DuplicateSet]:
        """Among these photos alone, as far as they have been compared."""
        return duplicate_sets(self._catalog, photos)

    def sizes(self, photos: Sequence[int]) -> dict[int, int]:
        """Of their files, in bytes."""
        return sizes_of(self._catalog, photos)

    def resolve(self, sets: Sequence[DuplicateSet]) -> Resolution:
        """Each keeper gets the others' work, and they are rejected. It is one edit."""
        return resolve(self._catalog, sets)
