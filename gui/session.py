"""An open library as the window uses it: its threads, its undo stack, and news of changes."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoStack

from engine.common.edits import Edit
from engine.common.exports import SidecarChange
from engine.library import Library
from gui.undo import EditCommand
from gui.workers import Lane

_POLL_MILLISECONDS = 400
_HELD_MILLISECONDS = 2000
_FOLLOWING_MILLISECONDS = 400
_TURN_SECONDS = 0.0005  # painting needs the interpreter many times a frame, and waits for each turn


class Session(QObject):
    # Whether this window changed the library, or a command did.
    photos_changed = Signal()
    keywords_changed = Signal()
    tags_changed = Signal()
    settings_changed = Signal()
    model_changed = Signal()  # it has analysed or learned something
    edit_shown = Signal()  # after tags changed, once the suggestions on the screen have followed
    told = Signal(str)
    failed = Signal(str)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self.settings = library.settings()
        self.undo_stack = QUndoStack(self)
        # Separate, so that slow work of one kind never delays another.
        self.edits = Lane("edits", self)
        self.reads = Lane("reads", self)
        self.counts = Lane("counts", self)
        self.thumbnails = Lane("thumbnails", self, threads=2)
        self.previews = Lane("previews", self)
        self.searches = Lane("searches", self)
        self.suggestions = Lane("suggestions", self)
        self.scans = Lane("scans", self)
        self.exports = Lane("exports", self)
        self.analysis = Lane("analysis", self, humble=True)
        self.learning = Lane("learning", self)
        self.stacking = Lane("stacking", self, humble=True)
        self.warming = Lane("warming", self, humble=True)
        self.training = Lane("training", self, humble=True)
        self._lanes = self.findChildren(Lane)
        for lane in self._lanes:
            lane.failed.connect(self.failed if lane is self.edits else self.told)

        # Python threads take turns, so the rest would triple the wait for the first thumbnails.
        self._held = [self.scans, self.analysis, self.learning, self.suggestions, self.counts]
        for lane in self._held:
            lane.set_paused(True)
        self.thumbnails.idle.connect(self.release)
        QTimer.singleShot(_HELD_MILLISECONDS, self, self.release)
        sys.setswitchinterval(_TURN_SECONDS)

        self._following = QTimer(self, singleShot=True, interval=_FOLLOWING_MILLISECONDS)
        self._following.timeout.connect(self.edit_shown)
        self.tags_changed.connect(self._following.start)
        self.suggestions.idle.connect(self._followed)

        self._seen = self._state()
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self.look_for_changes)
        self._poll.start()

    @property
    def busy(self) -> bool:
        return self._following.isActive() or any(lane.busy for lane in self._lanes)

    def release(self) -> None:
        """The window has something to show, so the rest of the work may start."""
        while self._held:
            self._held.pop().set_paused(False)

    def close(self) -> None:
        """Edits that are queued are still written; all else is dropped."""
        self._poll.stop()
        for lane in self._lanes:
            lane.refuse_more()
            if lane is not self.edits:
                lane.cancel_all()
        for lane in self._lanes:
            lane.join()

    def edit(
        self, title: str, work: Callable[[], Edit], done: Callable[[Edit], object] | None = None
    ) -> None:
        """One undo step."""
        self.undo_stack.push(EditCommand(self, title, work, done))

    def tag(self, tiles: Sequence[int], title: str, **changes: Any) -> None:
        if tiles:
            self.edit(
                title,
                lambda: self.library.tags.edit(self.library.photos.files_of(tiles), **changes),
            )

    def change(self, work: Callable[[], object]) -> None:
        """A change that undo does not cover."""
        self.edits.submit(work, lambda _: self.look_for_changes())

    def change_settings(self, **changes: Any) -> None:
        self.change(partial(self.library.change_settings, **changes))

    def edited(self, edit: Edit) -> None:
        self.look_for_changes()
        if self.settings.export_after_edit and edit.photos:
            photos, naming = sorted(edit.photos), self.settings.naming
            work = partial(self.library.exports.write, photos, naming, dry_run=False)
            self.exports.submit(work, self._exported)

    def look_for_changes(self) -> None:
        self.reads.submit(self._state, self._compare, key="changes", interrupt=False)

    def _followed(self) -> None:
        if self._following.isActive():
            self._following.stop()
            self.edit_shown.emit()

    def _exported(self, changes: list[SidecarChange]) -> None:
        if failures := [change for change in changes if change.error]:
            self.told.emit(f"{failures[0].photo.name}: {failures[0].error}")

    def _state(self) -> tuple[Any, ...]:
        library = self.library
        return (*library.revisions(), library.count_analysed(), library.settings())

    def _compare(self, state: tuple[Any, ...]) -> None:
        seen, self._seen, self.settings = self._seen, state, state[-1]
        signals = (self.photos_changed, self.keywords_changed, self.tags_changed)
        for signal, before, now in zip(
            (*signals, self.settings_changed, self.model_changed), seen, state, strict=False
        ):
            if before != now:
                signal.emit()
