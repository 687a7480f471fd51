"""A page that is a header above a grid of cards."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.cards.entries import GAP
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.look.layouts import MARGIN, column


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
