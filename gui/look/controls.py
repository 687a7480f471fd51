"""Small controls. Users' text is shown as it is. A `tone` is quiet, accent or warning."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from gui.look import icons
from gui.look.layouts import MARGIN, column, row
from gui.look.text import button_text, scaled, tooltip
from gui.look.theme import colours

_MOST_ROWS = 2000


def set_surface(widget: QWidget, surface: str) -> None:
    """Its background: `ground` behind photos, `chrome` for bars, or `card`."""
    widget.setProperty("surface", surface)
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)


def label(text: str = "", *, tone: str = "") -> QLabel:
    widget = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    widget.setProperty("tone", tone)
    return widget


def title(text: str = "", scale: float = 1.5) -> QLabel:
    widget = label(text)
    widget.setFont(scaled(widget.font(), scale, bold=True))
    return widget


def heading(text: str) -> QLabel:
    """Small capitals above a section."""
    widget = label(text, tone="quiet")
    font = scaled(widget.font(), 0.85, bold=True)
    font.setCapitalization(font.Capitalization.AllUppercase)
    widget.setFont(font)
    widget.setWordWrap(False)
    return widget


def button(text: str, clicked: Callable[[], object], *, primary: bool = False) -> QPushButton:
    widget = QPushButton(button_text(text), autoDefault=False)
    widget.setProperty("primary", primary)
    widget.clicked.connect(lambda: clicked())
    return widget


def flat_button(
    text: str, name: str, clicked: Callable[[], object], *, icon: str = "", tone: str = ""
) -> QToolButton:
    """`name` is its tooltip, and what a screen reader says."""
    widget = QToolButton()
    widget.setText(button_text(text))
    widget.setProperty("tone", tone)
    widget.setAccessibleName(name)
    widget.setToolTip(tooltip(name))
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        icons.set_icon(widget, icon, tone or "text")
    if icon and text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    widget.clicked.connect(lambda: clicked())
    return widget


def icon_button(
    icon: str, name: str, clicked: Callable[[], object], *, tone: str = ""
) -> QToolButton:
    return flat_button("", name, clicked, icon=icon, tone=tone)


class Line(QLabel):
    """One line that shortens itself to fit, with the whole of it as its tooltip."""

    def __init__(self, text: str = "", *, tone: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setProperty("tone", tone)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setLayoutDirection(self.layoutDirection())
            painter.setPen(getattr(colours(), self.property("tone") or "text"))
            painter.drawText(self.rect(), self.alignment(), text)


class Glyph(QWidget):
    """An icon that is not a button."""

    def __init__(self, name: str, side: int = icons.SIDE, tone: str = "quiet") -> None:
        super().__init__()
        self.name, self._tone = name, tone
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            icons.draw(painter, self.name, self.rect(), getattr(colours(), self._tone))


class EmptyState(QWidget):
    """Why a page shows nothing, and the buttons that change that."""

    def __init__(self, icon: str, *buttons: QWidget) -> None:
        super().__init__()
        self.glyph = Glyph(icon, 56, "disabled")
        self.title, self.advice = title(), label(tone="quiet")
        for text in (self.title, self.advice):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        parts = (row(None, self.glyph, None), self.title, self.advice, row(None, *buttons, None))
        column(None, *parts, None, on=self, margin=2 * MARGIN, gap=14)

    def say(self, title: str, advice: str = "") -> None:
        self.title.setText(title)
        self.advice.setText(advice)


class Banner(QWidget):
    """A card with a sentence and what to do about it. It starts hidden."""

    def __init__(self, icon: str, tone: str) -> None:
        super().__init__()
        card, self.text = QWidget(), label()
        set_surface(card, "card")
        self._row = row(Glyph(icon, tone=tone), self.text, on=card, gap=10)
        self._row.setContentsMargins(12, 6, 6, 6)
        self._row.setStretchFactor(self.text, 1)
        row(card, on=self).setContentsMargins(12, 6, 12, 8)
        self.hide()

    def add_controls(self, *controls: QWidget) -> None:
        for control in controls:
            self._row.addWidget(control)


class Table(QTreeWidget):
    def __init__(self, name: str, headers: Sequence[str], first_width: int = 230) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeaderLabels(list(headers))
        self.setAccessibleName(name)
        self.setColumnWidth(0, first_width)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        rows = list(rows)
        if len(rows) > _MOST_ROWS:
            rows[_MOST_ROWS:] = [[self.tr("… and %Ln more", "", len(rows) - _MOST_ROWS)]]
        self.clear()
        for cells in rows:
            item = QTreeWidgetItem(self, list(cells))
            for index, cell in enumerate(cells):
                item.setToolTip(index, tooltip(cell))
