"""The sidebar: the pages on top, and below them what narrows the timeline."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.records.events import Work
from gui.base.entries import KEYWORDS, Entry, TreeLine
from gui.base.session import Session
from gui.look.controls import set_surface
from gui.look.layouts import column, row
from gui.sidebar.library_tree import LibraryTree
from gui.sidebar.lines import Gathered, Lines
from gui.sidebar.meanings import Meanings
from gui.sidebar.tree import Tree

_NARROWEST = 170


class Sidebar(QWidget):
    chosen = Signal(object)  # a list of entries
    settled = Signal()
    counted = Signal(object)  # tiles by state

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.meanings = Meanings(session)
        self.lines = Lines(session.library, self.meanings)
        self.pages, self.tree = Tree(self.tr("Pages")), LibraryTree()
        self.filter = QLineEdit(clearButtonEnabled=True)
        self.filter.setPlaceholderText(self.tr("Filter keywords"))
        self.filter.setAccessibleName(self.tr("Filter keywords"))
        self._gathered = Gathered({}, [])
        self._within: list[TreeLine] = []
        self._lay_out()
        self._show()

        for tree in (self.pages, self.tree):
            tree.chosen.connect(self.chosen)
            tree.settled.connect(self.settled)
        self.filter.textChanged.connect(self.tree.filter_keywords)
        session.counted.connect(self.tree.set_suggested)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        for signal in (
            *(session.photos_changed, session.keywords_changed, session.tags_changed),
            *(session.settings_changed, session.faces_changed, self.meanings.changed),
        ):
            signal.connect(self._soon.start)
        session.finished.connect(self._load_after_scan)
        self._soon.start()

    def mark(self, entries: Sequence[Entry]) -> None:
        """Show where the user is."""
        self.pages.mark(entries)
        self.tree.mark(entries)

    def mark_album(self, album: str) -> None:
        """As the current one."""
        self.lines.current_album = album
        self._soon.start()

    def list_keywords_of(self, photos: Sequence[int]) -> None:
        """Under "In these photos"."""
        work = partial(self._session.library.photos.selection, photos)
        self._session.submit(
            Work.COUNT, work, lambda found: self._take_within(found.applied), key="within"
        )

    def _lay_out(self) -> None:
        set_surface(self, "chrome")
        self.setMinimumWidth(_NARROWEST)
        self.pages.setFixedHeight(len(self.lines.pages(0)) * self.pages.row_height)
        self.pages.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = column(self.pages, self.tree, row(self.filter, margin=6), on=self, gap=2)
        layout.setContentsMargins(0, 8, 0, 2)

    def _load_after_scan(self, finished: Work) -> None:
        if finished is Work.SCAN:  # an added folder may have no photo
            self._soon.start()

    def _load(self) -> None:
        gather = self.lines.gather
        self._session.submit(Work.COUNT, gather, self._take, key="sidebar", interrupt=False)

    def _take(self, gathered: Gathered) -> None:
        self._gathered = gathered
        self.counted.emit(gathered.states)
        self._show()

    def _take_within(self, counts: dict[str, int]) -> None:
        within = self.lines.within(counts)
        if [line.entry for line in within] != [line.entry for line in self._within]:
            self.tree.show_lines(self._gathered.lines)  # a line that stays would keep its position
        self._within = within
        self._show()

    def _show(self) -> None:
        photos = self._gathered.states.get("all", 0)
        self.pages.show_lines(self.lines.pages(photos))
        self.tree.show_lines(self._gathered.lines + self._within)
        self.filter.setVisible(KEYWORDS in self.tree.items)
        if self.filter.text():
            self.tree.filter_keywords(self.filter.text())
