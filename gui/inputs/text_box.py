"""Boxes for a text of one photo or of many."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

_PADDING = 14


class TextBox(QPlainTextEdit):
    """Enter or leaving the box saves it, and Esc drops the change."""

    edited = Signal(object, str)  # whose text it is, and the new text
    finished = Signal()

    def __init__(self, name: str, lines: int = 1, *, paragraphs: bool = False) -> None:
        """With `paragraphs`, Shift+Enter starts a line."""
        super().__init__(tabChangesFocus=True)
        self._paragraphs = paragraphs
        self._owner: object = None
        self._saved = ""
        self.setAccessibleName(name)
        self.document().setDocumentMargin(1)
        self.set_lines(lines)
        if lines == 1 and not paragraphs:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def set_lines(self, lines: int) -> None:
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + _PADDING)

    def show_text(self, owner: object, text: str) -> None:
        """What is being typed stays, or is saved for its own owner."""
        if owner != self._owner:
            self.save()
        elif self.document().isModified() or text == self._saved:
            return
        self._owner = owner
        self._show(text)

    def save(self) -> None:
        if self.document().isModified() and self._owner is not None:
            self.document().setModified(False)
            if (text := self.toPlainText().strip()) != self._saved:
                self._saved = text
                self.edited.emit(self._owner, text)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        breaks_line = self._paragraphs and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not breaks_line:
            self.save()
            self.finished.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self._show(self._saved)
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason and not self.document().isModified():
            self.moveCursor(QTextCursor.MoveOperation.End)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.save()

    def _show(self, text: str) -> None:
        self._saved = text
        self.setPlainText(text)
        self.document().setModified(False)
        if self.hasFocus():
            self.moveCursor(QTextCursor.MoveOperation.End)


class CaptionBox(TextBox):
    """It grows with its text."""

    def __init__(self, most_lines: int = 4) -> None:
        super().__init__("", paragraphs=True)
        self._most_lines = most_lines
        self.setAccessibleName(self.tr("Caption"))
        self.setPlaceholderText(self.tr("Add a caption"))
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        metrics, room = self.fontMetrics(), self.viewport().rect()
        height = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.toPlainText()).height()
        self.set_lines(max(1, min(round(height / metrics.lineSpacing()), self._most_lines)))
