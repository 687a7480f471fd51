"""Watches the library's folders, and has those that change scanned."""

import os
import sys
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from engine.records.events import Work
from engine.records.library import Scan
from gui.base.session import Session

_MOST_WATCHED = 2000  # each costs the system a handle; a rescan covers the rest
# On Windows, watching a subfolder would stop the user renaming its parents (QTBUG-52470).
_WATCHES_SUBFOLDERS = sys.platform != "win32"
_MOST_TYPES_NAMED = 4
_SETTLE_MILLISECONDS = 1500
_RESCAN_AFTER_SECONDS = 30


class FolderWatch(QObject):
    added = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self._changed: set[Path] = set()
        self._last_rescan = 0.0
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._note_change)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settle.timeout.connect(self._rescan_changed)

    def add(self, paths: Sequence[Path]) -> None:
        work = partial(self._library.files.add, paths, self._session.scheduler.screen)
        self._session.submit(Work.SCAN, work, self._report)
        self.added.emit()

    def rescan(self) -> None:
        self._last_rescan = time.monotonic()
        work = partial(self._library.files.rescan, self._session.scheduler.screen)
        self._session.submit(Work.SCAN, work, self._done, key="all", interrupt=False)

    def rescan_if_stale(self) -> None:
        """For coming back from another program, whose edits in place a watcher cannot see."""
        if time.monotonic() - self._last_rescan > _RESCAN_AFTER_SECONDS:
            self.rescan()

    def _note_change(self, folder: str) -> None:
        self._changed.add(Path(folder))
        self._settle.start()

    def _rescan_changed(self) -> None:
        folders, self._changed = self._changed, set()
        self._session.submit(
            Work.SCAN, partial(self._library.files.rescan_folders, folders), self._done
        )

    def _report(self, scan: Scan) -> None:
        """For the user who added the paths, and may wonder where some files are."""
        parts = [self.tr("Found %Ln photo(s).", "", len(scan.photos))]
        if others := Counter(scan.passed_over):
            types = ", ".join(
                suffix for suffix, _ in others.most_common(_MOST_TYPES_NAMED) if suffix
            )
            passed = self.tr("Passed over %Ln other file(s)", "", others.total())
            parts.append(f"{passed} ({types})." if types else f"{passed}.")
        self._session.told.emit(" ".join(parts))
        self._done(scan)

    def _done(self, scan: Scan) -> None:
        self._session.submit(Work.SCAN, self._folders_to_watch, self._watch, key="watch")
        if troubles := scan.problems + scan.notes:
            self._session.told.emit(str(troubles[0]))
        elif count := len({notice.photo for notice in scan.set_aside}):
            text = self.tr("Something was set aside for %Ln photo(s), and needs a look.", "", count)
            self._session.told.emit(text)

    def _folders_to_watch(self) -> set[str]:
        roots = self._library.files.added_folders()
        folders = set(map(Path, roots))
        with_photos = self._library.photos.count_by_folder() if _WATCHES_SUBFOLDERS else {}
        for folder in map(Path, with_photos):
            folders |= {p for p in (folder, *folder.parents) if any(map(p.is_relative_to, roots))}
        nearest_first = sorted(map(str, folders), key=len)[:_MOST_WATCHED]
        return {
            folder for folder in nearest_first if folder.isprintable() and os.path.isdir(folder)
        }

    def _watch(self, folders: set[str]) -> None:
        watched = set(self._watcher.directories())
        if gone := watched - folders:
            self._watcher.removePaths(list(gone))
        if new := folders - watched:
            self._watcher.addPaths(list(new))
