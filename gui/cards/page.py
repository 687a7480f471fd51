"""A page that is a header above a grid of cards."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.records.events import Work
from gui.base.session import Session
from gui.cards.entries import GAP
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.look.layouts import MARGIN, column


class Ended(QObject):
    """Tells a page that the work is over which it says more is to come from."""

    ended = Signal()

    def __init__(self, session: Session, *kinds: Work) -> None:
        super().__init__(session)
        self._kinds = kinds
        session.finished.connect(self._hear)

    def _hear(self, kind: Work) -> None:
        if kind in self._kinds:
            self.ended.emit()


def lay_out_cards(on: QWidget, header: Header, grid: CardGrid, *instead: QWidget) -> QVBoxLayout:
    """The widgets that may stand in for the grid start hidden."""
    grid.setViewportMargins(MARGIN - GAP // 2, 0, 0, 0)
    layout = column(header, grid, *instead, on=on, gap=0)
    for body in (grid, *instead):
        layout.setStretchFactor(body, 1)
    for body in instead:
        body.hide()
    on.setFocusProxy(grid)
    return layout
