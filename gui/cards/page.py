"""A page that is a header above a grid of cards."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.cards.card import Section
from gui.cards.entries import GAP
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.look.controls import EmptyState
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


def show_cards(grid: CardGrid, empty: EmptyState, sections: Sequence[Section]) -> None:
    has_cards = any(section.cards for section in sections)
    grid.setVisible(has_cards)
    empty.setVisible(not has_cards)
    grid.show_sections(sections, steady=True)
