"""Rows, columns and paragraphs of widgets."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QLayoutItem, QVBoxLayout, QWidget

GAP = 8
MARGIN = 16  # around a page or a dialog
WINDOW_FRAME = QSize(8, 40)  # room for the title bar

Part = QWidget | QLayout | None  # None stands for a stretch


def row(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(on) if on else QHBoxLayout(), parts, margin, gap)
    return layout


def column(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(on) if on else QVBoxLayout(), parts, margin, gap)
    return layout


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, gap: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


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
        return max((box.bottom() + 1 for box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in zip(self._items, self._boxes(rect.width()), strict=True):
            item.setGeometry(box.translated(rect.topLeft()))

    def _boxes(self, width: int) -> list[QRect]:
        boxes, x, y = list[QRect](), 0, 0
        for item in self._items:
            size = item.sizeHint().boundedTo(QSize(width, 1000))
            if x and x + size.width() > width:
                x, y = 0, max(box.bottom() for box in boxes) + 1 + self._GAP
            boxes.append(QRect(QPoint(x, y), size))
            x += size.width() + self._GAP
        return boxes
