"""The three columns of the window, and which of them each page has."""

from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QSplitter, QWidget

from gui.look.controls import set_surface
from gui.look.layouts import column
from gui.shell.pages import Pages
from gui.tagging.panel import Panel

_WIDTHS = (230, 740, 310)


class Panes(QSplitter):
    def __init__(self, sidebar: QWidget, pages: Pages, panel: Panel) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._sidebar, self._pages, self._panel, self._side = sidebar, pages, panel, QWidget()
        self._wants_sidebar = self._wants_panel = False
        self._is_bare = False
        set_surface(self._side, "chrome")
        column(pages.loupe.facts, panel, on=self._side, gap=0).setStretchFactor(panel, 1)
        for part in (sidebar, pages, self._side):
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

    def _arrange(self) -> None:
        pages, framed = self._pages, not self._is_bare
        in_loupe = pages.current is pages.loupe
        has_panel = pages.shows_selection and not pages.photos.is_inviting
        self._sidebar.setVisible(framed and self._wants_sidebar and not in_loupe)
        self._side.setVisible(framed and self._wants_panel and has_panel)
        self._panel.set_brief(in_loupe)
        pages.loupe.facts.setVisible(in_loupe)
        pages.loupe.set_bare(self._is_bare)
