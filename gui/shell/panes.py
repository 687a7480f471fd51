"""The three columns of the window, and which of them each page has."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSplitter, QWidget

from gui.describing.side import Side
from gui.look.controls import set_surface
from gui.look.layouts import column
from gui.shell.pages import Pages
from gui.tagging.panel import Panel

_WIDTHS = (230, 740, 310)
# The window must fit 800 x 500, which is a small screen at 200%.
_NARROWEST_PAGE = 340
_LOWEST_WITH_PREVIEW = 540


class Panes(QSplitter):
    def __init__(self, sidebar: QWidget, pages: Pages, panel: Panel, describe: QWidget) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._sidebar, self._pages, self._panel = sidebar, pages, panel
        self._wants_sidebar = self._wants_panel = False
        self._is_bare = False
        self.side = Side(_scrolling_side(pages.loupe.facts, panel), _scrolling_side(describe))
        pages.setMinimumWidth(_NARROWEST_PAGE)
        for part in (sidebar, pages, self.side):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        self.setSizes(list(_WIDTHS))
        pages.turned.connect(self._arrange)
        pages.photos.shown.connect(self._arrange)

    def want_sidebar(self, wanted: bool) -> None:
        self._wants_sidebar = wanted
        self._arrange()

    def want_panel(self, wanted: bool) -> None:
        self._wants_panel = wanted
        self._arrange()

    def set_bare(self, bare: bool) -> None:
        """Nothing but the page."""
        self._is_bare = bare
        self._arrange()

    def restore_widths(self, saved: QByteArray) -> None:
        self.restoreState(saved)
        self.setHandleWidth(1)  # which the saved state holds too

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        pages, framed = self._pages, not self._is_bare
        in_loupe = pages.current is pages.loupe
        has_panel = pages.shows_selection and not pages.photos.is_inviting
        self._sidebar.setVisible(framed and self._wants_sidebar and not pages.is_enlarged)
        self.side.setVisible(framed and self._wants_panel and has_panel)
        self._panel.set_brief(in_loupe or self.height() < _LOWEST_WITH_PREVIEW)
        pages.loupe.facts.setVisible(in_loupe)
        pages.loupe.set_bare(self._is_bare)


def _scrolling_side(*parts: QWidget) -> QScrollArea:
    panel = parts[-1]
    side, inner = QScrollArea(widgetResizable=True), QWidget()
    set_surface(inner, "chrome")
    column(*parts, on=inner, gap=0).setStretchFactor(panel, 1)
    side.setWidget(inner)
    side.setFrameShape(QFrame.Shape.NoFrame)
    side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    side.setMinimumWidth(panel.minimumWidth() + side.verticalScrollBar().sizeHint().width())
    return side
