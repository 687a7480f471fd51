"""The top of a page."""

from PySide6.QtWidgets import QWidget

from gui.look.controls import Line
from gui.look.layouts import MARGIN, column, row
from gui.look.text import scaled


class Header(QWidget):
    """A title above a quiet note, and the page's buttons."""

    def __init__(self, title: str, *buttons: QWidget, back: QWidget | None = None) -> None:
        super().__init__()
        self.title, self.note = Line(title), Line(tone="quiet")
        self.title.setFont(scaled(self.font(), 1.6, bold=True))
        top = row(*filter(None, [back]), self.title, *buttons)
        top.setStretchFactor(self.title, 1)
        layout = column(top, self.note, on=self, gap=2)
        layout.setContentsMargins(MARGIN, MARGIN - 2, MARGIN, 6)
