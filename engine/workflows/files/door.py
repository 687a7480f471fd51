"""`library.files`: the library's folders, and its own backups."""

from collections.abc import Iterable
from pathlib import Path

from engine.catalog import backups
from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.common.records import Scan
from engine.media.tables import check_output
from engine.workflows.files import scan


class Files:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def add(self, paths: Iterable[Path]) -> Task[Scan]:
        """Scan photos and folders, adding the new ones to the library."""
        return scan.add(self._catalog, paths)

    def rescan(self) -> Task[Scan]:
        """Scan every added folder, and the photos that were added one by one."""
        return scan.rescan(self._catalog)

    def rescan_folders(self, folders: Iterable[Path]) -> Task[Scan]:
        """Scan those of these folders that lie in an added one."""
        return scan.rescan_folders(self._catalog, folders)

    def added_folders(self) -> list[str]:
        """The folders that the user added."""
        return self._catalog.folders.added()

    def excluded_folders(self) -> list[str]:
        """The subfolders that the user took out."""
        return self._catalog.folders.excluded()

    def remove_folder(self, folder: str) -> bool:
        """Hide a folder's photos, keeping their work. Returns whether the library knew it."""
        return self._catalog.folders.remove(folder)

    def relocate_folder(self, old: str, new: str) -> int:
        """Say that a folder is now somewhere else. Returns how many photos moved."""
        return self._catalog.folders.relocate(old, new)

    def back_up(self, path: Path) -> None:
        """Copy the library's keywords and settings to a file."""
        check_output(path)
        self._catalog.database.copy_to(path)

    def back_up_daily(self) -> None:
        """Make today's backup, unless there is one."""
        backups.back_up_daily(self._catalog.database)
