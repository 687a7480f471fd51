"""Work that the window does unasked: scanning, watching folders, analysing and learning."""

import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from engine.common.progress import Task
from engine.common.records import Scan
from gui.session import Session

_MOST_WATCHED = 2000  # each costs the system a handle; a rescan covers the rest
_SETTLE_MILLISECONDS = 1500
_RESCAN_AFTER_SECONDS = 30
_for_analysis = attrgetter("cores", "fast_analysis", "model_file")


class FolderWatch(QObject):
    added = Signal()
    scanned = Signal()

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
        self._session.scans.submit(partial(self._library.files.add, paths), self._done)
        self.added.emit()

    def rescan(self) -> None:
        self._last_rescan = time.monotonic()
        self._session.scans.submit(
            self._library.files.rescan, self._done, key="all", interrupt=False
        )

    def rescan_if_stale(self) -> None:
        """For coming back from another program, whose edits in place a watcher cannot see."""
        if time.monotonic() - self._last_rescan > _RESCAN_AFTER_SECONDS:
            self.rescan()

    def _note_change(self, folder: str) -> None:
        self._changed.add(Path(folder))
        self._settle.start()

    def _rescan_changed(self) -> None:
        folders, self._changed = self._changed, set()
        self._session.scans.submit(partial(self._library.files.rescan_folders, folders), self._done)

    def _done(self, scan: Scan) -> None:
        self._session.look_for_changes()
        self._session.scans.submit(self._folders_to_watch, self._watch, key="watch")
        if troubles := scan.problems + scan.notes:
            self._session.told.emit(str(troubles[0]))
        self.scanned.emit()

    def _folders_to_watch(self) -> set[str]:
        roots = self._library.files.added_folders()
        folders = set(map(Path, roots))
        for folder in map(Path, self._library.photos.count_by_folder()):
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


class ModelWork(QObject):
    """Keeps the model up with the library."""

    state_changed = Signal()
    download_needed = Signal()
    counted = Signal(object)  # keyword to the number of photos that it is suggested for

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self.urgent: Callable[[], Sequence[int]] = tuple  # called on the worker thread
        self.missing = False  # photos are waiting for a model that is not here
        self.error = ""
        self._more_to_analyse, self._more_to_learn = True, False
        self._more_to_warm = False
        self._settings = session.settings
        session.analysis.idle.connect(self._go_on)
        session.learning.idle.connect(self._go_on)
        session.photos_changed.connect(self._analyse_later)
        session.settings_changed.connect(self._follow_settings)
        for signal in (session.keywords_changed, session.edit_shown, session.settings_changed):
            signal.connect(self._learn_later)
        self._while_analysing = QTimer(self, interval=10_000)
        self._while_analysing.timeout.connect(self._learn_while_analysing)
        self._while_analysing.start()

    def analyse(self) -> None:
        """Start afresh, which loses nothing."""
        self._more_to_analyse = False
        self._session.analysis.submit(self._analyse, self._analysed, self._failed, key="analyse")

    def take_in_new_photos(self) -> None:
        if self._more_to_analyse and not self.error:
            self.analyse()

    def _follow_settings(self) -> None:
        before, self._settings = self._settings, self._session.settings
        if _for_analysis(before) != _for_analysis(self._settings):
            self.error = ""
            self.analyse()

    def download(self, source: Path | None = None) -> None:
        self.error = ""
        work = partial(self._library.neural.ensure, source)
        self._session.analysis.submit(work, self._downloaded, self._failed, key="download")
        self.state_changed.emit()

    def _downloaded(self, _: object) -> None:
        self.missing = False
        self.state_changed.emit()
        self.analyse()

    def _analyse(self) -> Task[bool]:
        """Returns whether the model is missing."""
        model = self._library.model
        if not model.ready and self._library.neural.bytes_to_download:
            return model.count_waiting() > 0
        yield from model.analyse(None, self.urgent)
        return False

    def _analysed(self, missing: bool) -> None:
        newly_missing, self.missing = missing and not self.missing, missing
        self.state_changed.emit()
        self._session.look_for_changes()
        self._more_to_warm = True
        self._learn_later()
        if newly_missing:
            self.download_needed.emit()

    def _failed(self, message: str) -> None:
        self.error, self._more_to_analyse = message, False
        self._session.told.emit(message)
        self.state_changed.emit()

    def _analyse_later(self) -> None:
        self._more_to_analyse = True
        self._go_on()

    def _learn_later(self) -> None:
        self._more_to_learn = True
        self._go_on()

    def _learn_while_analysing(self) -> None:
        if self._session.analysis.busy:
            self._learn_later()

    def _go_on(self) -> None:
        if self._more_to_analyse and not self._session.analysis.busy:
            self.analyse()
        if self._more_to_learn and not self._session.learning.busy:
            self._more_to_learn = False
            self._count()  # nearly right already, and recoding may take minutes
            self._session.learning.submit(lambda: self._library.model.learn(), self._learned)

    def _learned(self, _: object) -> None:
        self._session.model_changed.emit()
        self._count()
        if self._more_to_warm and not self._session.analysis.busy:
            self._more_to_warm, library = False, self._library
            self._session.warming.submit(lambda: library.model.warm_up_search(), key="warm")

    def _count(self) -> None:
        self._session.learning.submit(
            lambda: self._library.model.count_suggested(), self.counted.emit
        )
