"""`library.importing`: the work in Lightroom's and digiKam's catalogues."""

from collections.abc import Mapping
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.records.importing import ImportReport
from engine.workflows.importing.taking import import_catalogue


class Importing:
    """`roots` say where folders of the catalogue are now. The others are looked for."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def preview(self, file: Path, roots: Mapping[str, Path]) -> Task[ImportReport]:
        """What `run` would do."""
        return import_catalogue(self._catalog, file, roots, dry_run=True)

    def run(self, file: Path, roots: Mapping[str, Path]) -> Task[ImportReport]:
        """Add the catalogue's folders, and take its work as one edit."""
        return import_catalogue(self._catalog, file, roots, dry_run=False)
