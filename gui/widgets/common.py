"""Small controls. Users' text is shown as it is: Qt would read markup and `&` in it."""

import html
from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

QUIET = QPalette.ColorRole.PlaceholderText


def readable(keyword: str) -> str:
    return keyword.replace("|", " › ")


def percent(confidence: float) -> str:
    return f"{min(confidence, 0.99):.0%}"  # a suggestion is never certain


def tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def label(text: str = "", *, quiet: bool = False) -> QLabel:
    widget = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    if quiet:
        widget.setForegroundRole(QUIET)
    return widget


def heading(text: str, scale: float = 0.85) -> QLabel:
    widget = label(text, quiet=scale < 1)
    font = widget.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    widget.setFont(font)
    return widget


def button(text: str, clicked: Callable[[], object]) -> QPushButton:
    widget = QPushButton(text, autoDefault=False)
    widget.clicked.connect(lambda: clicked())
    return widget


def small_button(text: str, name: str, clicked: Callable[[], object]) -> QToolButton:
    widget = QToolButton(autoRaise=True)
    widget.setText(text.replace("&", "&&"))
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(name))
    widget.clicked.connect(lambda: clicked())
    return widget


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> None:
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: QWidget | QLayout | None) -> QHBoxLayout:
    """None stands for a stretch."""
    _filled(layout := QHBoxLayout(), parts)
    return layout


def column(*parts: QWidget | QLayout | None, on: QWidget | None = None) -> QVBoxLayout:
    _filled(layout := QVBoxLayout(on) if on else QVBoxLayout(), parts)
    return layout


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def ask(
    parent: QWidget | None, title: str, text: str, action: str, agreed: Callable[[], object]
) -> QMessageBox:
    """Without an event loop of its own, so that nothing else has to wait."""
    box = _box(parent, QMessageBox.Icon.Question, title, text)
    box.addButton(action, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: agreed())
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()
    return box


def warn(parent: QWidget | None, text: str) -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, "Tagloom", text)
    box.open()
    return box


def _box(parent: QWidget | None, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


class Line(QLabel):
    """One line that shortens itself to fit, with the whole of it as its tooltip."""

    def __init__(self, text: str = "", *, quiet: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setText(text)
        if quiet:
            self.setForegroundRole(QUIET)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setLayoutDirection(self.layoutDirection())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class Flow(QLayout):
    """Lays widgets out like words in a paragraph."""

    _GAP = 4

    def __init__(self, parent: QWidget) -> None:
        self._items: list[QLayoutItem] = []
        super().__init__(parent)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places, x, y = list[QRect](), 0, 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, 1000))
            if x and x + size.width() > width:
                x, y = 0, max(place.bottom() for place in places) + 1 + self._GAP
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + self._GAP
        return places
