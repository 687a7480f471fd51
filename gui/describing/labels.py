"""The row of colour labels."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from engine.records.details import LABELS
from gui.look.controls import Line, flat_button
from gui.look.labels import LABEL_COLOURS, label_name
from gui.look.layouts import row

_DOT_SIDE = 48  # pixels, enough for any screen


class LabelRow(QWidget):
    """A click on the colour that the photos have takes it off."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._label: str | None = None
        self._other = Line(tone="quiet")
        self.buttons = {}
        for label in LABELS:
            button = flat_button("", label_name(label), partial(self._choose, label))
            button.setIcon(_dot(LABEL_COLOURS[label]))
            button.setCheckable(True)
            self.buttons[label] = button
        self.clear_button = flat_button(
            self.tr("Clear"), self.tr("Take the label off"), partial(self._choose, ""), tone="quiet"
        )
        row(
            *self.buttons.values(), self._other, self.clear_button, on=self, gap=4
        ).setStretchFactor(self._other, 1)

    def show_label(self, label: str | None, *, differs: bool) -> None:
        self._label = label
        for name, button in self.buttons.items():
            button.setChecked(name == label)
        self._other.setText(self.tr("Differs") if differs else label_name(label or ""))
        self.clear_button.setEnabled(bool(label) or differs)

    def _choose(self, label: str) -> None:
        label = "" if label == self._label else label
        self.show_label(label, differs=False)
        self.chosen.emit(label)


def _dot(colour: QColor) -> QIcon:
    picture = QPixmap(_DOT_SIDE, _DOT_SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(QRectF(picture.rect()).adjusted(4, 4, -4, -4))
    return QIcon(picture)
