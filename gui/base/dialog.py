"""What the dialogs share."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QWidget

from engine.records.events import Work
from gui.base.session import Session
from gui.look.causes import translated
from gui.look.layouts import WINDOW_FRAME


class Dialog(QDialog):
    """Deleted when it closes, and its jobs are cancelled with it."""

    def __init__(self, parent: QWidget, session: Session, title: str) -> None:
        super().__init__(parent)
        self.session, self.library = session, session.library
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        self._cancel: Callable[[], object] = lambda: None
        self._main: QPushButton | None = None

    def add_action(
        self, text: str, clicked: Callable[[], object], *, main: bool = False
    ) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: clicked())
        self._main = button if main else self._main
        return button

    def showEvent(self, event: QShowEvent) -> None:
        self.resize(self.size().boundedTo(self.screen().availableSize() - WINDOW_FRAME))
        if self._main:  # a button that is made the default before it is laid out loses that
            self._main.setDefault(True)
        super().showEvent(event)

    def run(
        self,
        kind: Work,
        work: Callable[[], Any],
        done: Callable[[Any], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """In place of the job before."""
        self._cancel()
        tell = failed or self.session.failed.emit
        job = self.session.submit(kind, work, done, lambda message: tell(translated(message)))
        self._cancel = job.cancel

    def done(self, result: int) -> None:
        self._cancel()
        super().done(result)
