"""An open library as the window uses it: the engine's events as signals, and the undo stack."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QUndoStack

from engine.library import Library
from engine.records import events
from engine.records.edits import Edit
from engine.records.events import Subject, Work
from engine.records.settings import Settings
from gui.base.undo import EditCommand

_HELD_MILLISECONDS = 2000  # at most, if no thumbnail comes
_TURN_SECONDS = 0.0005  # painting needs the interpreter many times a frame, and waits for each turn


class Session(QObject):
    """Signals and callbacks arrive on the window's thread, which never calls the library."""

    # Whether this window changed the library, or a command did.
    photos_changed = Signal()
    keywords_changed = Signal()
    tags_changed = Signal()
    settings_changed = Signal()
    faces_changed = Signal()
    learned = Signal()  # suggestions, people and searches may have other answers now
    counted = Signal(object)  # `suggested_counts`
    progressed = Signal(Work, object)  # and a Progress
    finished = Signal(Work)
    analysis_changed = Signal(object)  # an AnalysisState
    told = Signal(str)
    failed = Signal(str)  # an edit did
    _delivered = Signal(object)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.undo_stack = QUndoStack(self)
        self.suggested_counts: dict[str, int] = {}
        self.has_learned = False  # until then, suggestions are still loading
        self._delivered.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self.scheduler = library.schedule(self._hear, self._delivered.emit)
        self.submit = self.scheduler.submit
        self._held = QTimer(self, singleShot=True, interval=_HELD_MILLISECONDS)
        self._held.timeout.connect(self.start)
        self._held.start()
        sys.setswitchinterval(_TURN_SECONDS)

    @property
    def settings(self) -> Settings:
        return self.scheduler.settings

    @property
    def busy(self) -> bool:
        return self._held.isActive() or self.scheduler.is_busy()

    def start(self) -> None:
        """The window has something to show, so the background work may begin."""
        self._held.stop()
        self.scheduler.start()

    def close(self) -> None:
        self._held.stop()
        self.scheduler.close()

    def edit(
        self, title: str, work: Callable[[], Edit], done: Callable[[Edit], object] | None = None
    ) -> None:
        """One undo step."""
        self.undo_stack.push(EditCommand(self, title, work, done, self.failed.emit))

    def tag(self, tiles: Sequence[int], title: str, **changes: Any) -> None:
        if tiles:
            self.edit(title, partial(self.library.tile_tags.edit, tiles, **changes))

    def change(
        self, work: Callable[[], object], done: Callable[[Any], object] | None = None
    ) -> None:
        """A change that undo does not cover."""
        self.submit(Work.EDIT, work, done)

    def change_settings(self, **changes: Any) -> None:
        self.change(partial(self.library.change_settings, **changes))

    @Slot(object)
    def _call(self, call: Callable[[], object]) -> None:
        call()

    def _hear(self, event: events.Event) -> None:
        match event:
            case events.Changed(subjects):
                self._tell_changes(subjects)
            case events.Learned():
                self.has_learned = True
                self.learned.emit()
            case events.Counted(suggested):
                self.suggested_counts = suggested
                self.counted.emit(suggested)
            case events.Progressed(work, progress):
                self.progressed.emit(work, progress)
            case events.Finished(work):
                if work is Work.THUMBNAIL:
                    self.start()
                self.finished.emit(work)
            case events.Failed(work, message):
                (self.failed if work is Work.EDIT else self.told).emit(message)
            case events.AnalysisState():
                self.analysis_changed.emit(event)

    def _tell_changes(self, subjects: frozenset[Subject]) -> None:
        for subject, signal in (
            (Subject.PHOTOS, self.photos_changed),
            (Subject.KEYWORDS, self.keywords_changed),
            (Subject.TAGS, self.tags_changed),
            (Subject.SETTINGS, self.settings_changed),
            (Subject.FACES, self.faces_changed),
        ):
            if subject in subjects:
                signal.emit()
