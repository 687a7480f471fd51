"""Lets a character that is typed with Alt reach a text box, although Alt+1 is a shortcut."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

_Modifier = Qt.KeyboardModifier


class TypingGuard(QObject):
    """It watches the focused box alone: a filter on the application would slow every event."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and _types_a_character(event):
            event.accept()
            return True
        return False

    def _follow_focus(self, left: QWidget | None, entered: QWidget | None) -> None:
        if isinstance(entered, QLineEdit | QPlainTextEdit):
            entered.installEventFilter(self)  # a second time changes nothing


def _types_a_character(event: QKeyEvent) -> bool:
    """As Alt+1 types `|` on a Spanish Mac. Where Alt types nothing, the text is the key's own."""
    text, modifiers = event.text(), event.modifiers()
    if not (modifiers & _Modifier.AltModifier and len(text) == 1 and text.isprintable()):
        return False
    is_symbol = not text.isalnum() and not modifiers & _Modifier.ShiftModifier
    return is_symbol or ord(text.upper()[0]) != event.key()
