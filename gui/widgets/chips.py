"""Keywords as rounded chips."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from gui.widgets.common import Flow, clear, label, readable, row, small_button, tooltip

_WIDEST = 190


class Chip(QWidget):
    """Filled for a keyword that the user confirmed; `outlined` for any other."""

    def __init__(
        self,
        keyword: str,
        note: str,
        actions: list[tuple[str, str, Callable[[], object]]],
        *,
        outlined: bool = False,
        struck: bool = False,
    ) -> None:
        super().__init__()
        self.keyword, self._outlined = keyword, outlined
        short = self.fontMetrics().elidedText(
            readable(keyword), Qt.TextElideMode.ElideLeft, _WIDEST
        )
        name, aside = label(short, quiet=struck), label(note, quiet=True)
        font = name.font()
        font.setStrikeOut(struck)
        name.setFont(font)
        for part in (name, aside):
            part.setWordWrap(False)
        self.buttons = [small_button(*action) for action in actions]
        layout = row(name, *([aside] if note else []), *self.buttons)
        layout.setContentsMargins(9, 0, 2, 0)
        layout.setSpacing(3)
        self.setLayout(layout)
        self.setToolTip(tooltip(readable(keyword)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = self.palette().highlight().color()
        colour.setAlpha(0 if self._outlined else 55)
        outline = QPen(self.palette().placeholderText(), 1, Qt.PenStyle.DashLine)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(outline if self._outlined else QPen(QColor(0, 0, 0, 0)))
            painter.setBrush(colour)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 10, 10)


class ChipArea(QScrollArea):
    """Of a fixed height, so that what lies below it never moves under the pointer."""

    def __init__(self, lines: int, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        inner = QWidget()
        self._flow = Flow(inner)
        self.setWidget(inner)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if lines == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._least = lines
        self.fit_into(0)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        self.chips: list[QWidget] = []

    def fit_into(self, height: int) -> None:
        line = self.fontMetrics().height() + 13
        self.setFixedHeight(max(self._least, height // line) * line - 3)

    def set_chips(self, chips: list[QWidget]) -> None:
        clear(self._flow)
        self.chips = chips
        for chip in chips:
            self._flow.addWidget(chip)
