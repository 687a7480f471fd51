"""`library.files`: the library's folders, and its own backups."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.catalog import backups
from engine.catalog.catalog import Catalog
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.progress import Task
from engine.media.outputs import Content, check_output
from engine.records.edits import Edit
from engine.records.library import Scan
from engine.records.notices import SetAsideNotice
from engine.workflows.files import cloud, missing, scan
from engine.workflows.pictures import keepsakes


class Files:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._daily_backup = catalog, backups.DailyBackup(catalog.database)
        catalog.database.before_writing = self._daily_backup.before_writing
        backups.clear_leftovers(catalog.folder)

    def add(self, paths: Iterable[Path], screen: OnScreen = NO_SCREEN) -> Task[Scan]:
        """Scan photos and folders, adding the new ones. With a screen, the newest go first."""
        return scan.add(self._catalog, paths, screen)

    def rescan(self, screen: OnScreen = NO_SCREEN) -> Task[Scan]:
        """Scan every added folder, and the photos that were added one by one."""
        return scan.rescan(self._catalog, screen)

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
        return missing.relocate_folder(self._catalog, old, new)

    def missing_photos(self) -> list[int]:
        """Those that have work and have lost their files."""
        return sorted(self._catalog.photos.matching(f"presence = {Presence.MISSING:d}").tolist())

    def lost_photos(self, paths: Iterable[Path]) -> list[int]:
        """The missing and offline photos that were last seen at or under these paths."""
        return missing.lost_photos(self._catalog, paths)

    def relocate_photo(self, photo: int, path: Path) -> Task[None]:
        """Say that a missing photo is this file, whatever the file looks like."""
        return missing.relocate_photo(self._catalog, photo, path)

    def dismiss(self, photos: Sequence[int]) -> Edit:
        """Stop showing those that are missing or offline. If one returns, so does its work."""
        return missing.dismiss(self._catalog, photos)

    def notices(self) -> list[SetAsideNotice]:
        """What scans have set aside on a guess, and the user has not yet marked as seen."""
        return Notices(self._catalog.database).unseen()

    def mark_seen(self, notices: Iterable[int]) -> None:
        """These notices are not shown again."""
        Notices(self._catalog.database).mark_seen(notices)

    def count_in_cloud(self) -> dict[str, int]:
        """By folder, the photos whose own file or sidecar is only a placeholder."""
        return self._catalog.photos.count_in_cloud()

    def fetch(self, paths: Sequence[Path]) -> Task[Scan]:
        """Download the placeholders at or under these paths, and scan them."""
        return cloud.fetch(self._catalog, paths)

    def remember_looks(self, photos: Sequence[int]) -> None:
        """Keep the thumbnails by which these photos are known again if an editor changes them."""
        keepsakes.keep_thumbnails(self._catalog, photos)

    def back_up(self, path: Path) -> None:
        """Copy the library's keywords and settings to a file."""
        check_output(path, Content.BACKUP)
        backups.back_up(self._catalog.database, path)

    def restore(self, backup: Path) -> Path | None:
        """Make the open library what a backup holds. Returns where its old state was kept."""
        return backups.restore(self._catalog.folder, backup)

    def back_up_daily(self) -> None:
        """Make today's backup, unless there is one. The day's first change does so too."""
        self._daily_backup.make()
