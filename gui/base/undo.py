"""An edit on the undo stack. The work runs on another thread, in the order asked for."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtGui import QUndoCommand, QUndoStack

from engine.common.progress import finish
from engine.library import Library
from engine.records.edits import Edit
from engine.records.events import Work


class Editor(Protocol):
    """What an edit needs of the session."""

    library: Library
    undo_stack: QUndoStack

    @property
    def submit(self) -> Callable[..., object]: ...


class EditCommand(QUndoCommand):
    def __init__(
        self,
        session: Editor,
        title: str,
        work: Callable[[], Edit],
        done: Callable[[Edit], object] | None,
        failed: Callable[[str], object],
    ) -> None:
        super().__init__(title)
        self._session, self._work, self._done = session, work, done
        self._tell_failure, self._edit = failed, Edit()
        self._started = False

    def redo(self) -> None:
        if self._started:
            self._session.submit(Work.EDIT, lambda: self._set_undone(False))
        else:
            self._started = True
            self._session.submit(Work.EDIT, self._do, self._did, self._failed)

    def undo(self) -> None:
        self._session.submit(Work.EDIT, lambda: self._set_undone(True))

    def _set_undone(self, undone: bool) -> None:
        finish(self._session.library.history.set_undone(self._edit, undone))

    def _do(self) -> Edit:
        self._edit = self._work()
        return self._edit

    def _did(self, edit: Edit) -> None:
        if not edit:
            self._leave_stack()
        if self._done:
            self._done(edit)

    def _failed(self, message: str) -> None:
        self._leave_stack()
        self._tell_failure(message)

    def _leave_stack(self) -> None:
        """An edit that changed nothing should not cost a press of Undo."""
        stack = self._session.undo_stack
        if stack.index() and stack.command(stack.index() - 1) is self:
            self.setObsolete(True)
            stack.undo()
