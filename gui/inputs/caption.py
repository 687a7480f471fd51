"""The box for a photo's caption."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

_PADDING = 12


class CaptionBox(QPlainTextEdit):
    """Enter or leaving the box saves it, Shift+Enter starts a line, and Esc drops the change."""

    edited = Signal(object, str)  # a photo, and its new caption
    finished = Signal()

    def __init__(self, most_lines: int = 4) -> None:
        super().__init__(tabChangesFocus=True)
        self._most_lines = most_lines
        self._photo: int | None = None
        self._saved = ""
        self.setPlaceholderText(self.tr("Add a caption"))
        self.setAccessibleName(self.tr("Caption"))
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def show_caption(self, photo: int, caption: str) -> None:
        """What is being typed stays, or is saved to its own photo."""
        if photo != self._photo:
            self.save()
        elif self.document().isModified() or caption == self._saved:
            return
        self._photo = photo
        self._show(caption)

    def save(self) -> None:
        if self.document().isModified() and self._photo is not None:
            self.document().setModified(False)
            self._saved = self.toPlainText().strip()
            self.edited.emit(self._photo, self._saved)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not shifted:
            self.save()
            self.finished.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self._show(self._saved)
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.save()

    def _show(self, caption: str) -> None:
        self._saved = caption
        self.setPlainText(caption)
        self.document().setModified(False)

    def _fit(self) -> None:
        lines = max(1, min(round(self.document().size().height()), self._most_lines))
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + _PADDING + 2)
