"""What the dialogs share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QLabel,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from gui.session import Session
from gui.widgets.common import tooltip
from gui.workers import Job, Lane

_MOST_ROWS = 2000


class Dialog(QDialog):
    """Deleted when it closes, and its jobs are cancelled with it."""

    def __init__(self, parent: QWidget, session: Session, title: str) -> None:
        super().__init__(parent)
        self.session, self.library = session, session.library
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        self._jobs: list[Job] = []

    def add_action(
        self, text: str, clicked: Callable[[], object], *, main: bool = False
    ) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: clicked())
        button.setDefault(main)
        return button

    def run(
        self,
        lane: Lane,
        work: Callable[[], Any],
        done: Callable[[Any], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """In place of the job before."""
        self._jobs.append(lane.submit(work, done, failed or self.session.failed.emit, key=id(self)))

    def done(self, result: int) -> None:
        for job in self._jobs:
            job.cancel()
        super().done(result)


class Table(QTreeWidget):
    def __init__(self, name: str, headers: Sequence[str], first_width: int = 230) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setAlternatingRowColors(True)
        self.setHeaderLabels(list(headers))
        self.setAccessibleName(name)
        self.setColumnWidth(0, first_width)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        rows = list(rows)
        if len(rows) > _MOST_ROWS:
            rows[_MOST_ROWS:] = [[self.tr("… and {:,} more").format(len(rows) - _MOST_ROWS)]]
        self.clear()
        for cells in rows:
            item = QTreeWidgetItem(self, list(cells))
            for column, cell in enumerate(cells):
                item.setToolTip(column, tooltip(cell))


def prompt(
    parent: QWidget,
    title: str,
    question: str,
    answered: Callable[[str], object],
    text: str = "",
    choices: Sequence[str] = (),
) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    if choices:
        dialog.setComboBoxItems(list(choices))
        dialog.setComboBoxEditable(True)
    dialog.setTextValue(text)
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    dialog.textValueSelected.connect(answered)
    dialog.open()
