"""The middle of the window: the grid for the present query, or why it is empty."""

from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QStackedWidget, QWidget

import resources
from engine.common.results import Order, Results
from gui.session import Session
from gui.stacks import Arrangement, Stacks
from gui.tiles import Tiles
from gui.widgets.common import Line, button, column, heading, label, row
from gui.widgets.grid import Grid

_TYPING_MILLISECONDS = 150
_SLOW_MILLISECONDS = 400
_GROWING_MILLISECONDS = 3000


class Browser(QWidget):
    folder_wanted = Signal()
    answered = Signal()
    keywords_within = Signal(object)

    def __init__(self, session: Session, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._library = session, session.library
        self._scope, self._text, self._order, self._closest = "", "", Order.RELEVANCE, False
        self._answered: object = None
        self.results = Results([], set(), "")
        self.inviting = False  # the library has no photo
        self.stacks = Stacks(session)
        self.grid, self.summary = Grid(tiles), Line(quiet=True)
        self.title, self._advice = heading("", 1.5), label(quiet=True)
        self._add = button(self.tr("Choose a Folder…"), self.folder_wanted.emit)
        self.show_closest = button(self.tr("Show the Closest"), self._ask_for_closest)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.grid)
        self._pages.addWidget(self._empty_page())
        top = row(self.summary)
        top.setContentsMargins(8, 4, 8, 0)
        column(top, self._pages, on=self).setContentsMargins(0, 0, 0, 0)

        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._typing.timeout.connect(self.refresh)
        self._growing = QTimer(self, singleShot=True, interval=_GROWING_MILLISECONDS)
        self._growing.timeout.connect(self.refresh)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(lambda: self.summary.setText(self.tr("Searching…")))
        self.stacks.changed.connect(self.refresh)
        session.photos_changed.connect(self.refresh)
        session.settings_changed.connect(self.refresh)
        session.scans.idle.connect(self.refresh)
        session.model_changed.connect(self._refresh_later)
        session.tags_changed.connect(self._refresh_later)

    def _empty_page(self) -> QWidget:
        page, icon = QWidget(), QLabel()
        icon.setPixmap(QIcon(str(resources.FOLDER / "icon.svg")).pixmap(96))
        for part in (icon, self.title, self._advice):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(None, self._add, self.show_closest, None)
        column(None, icon, self.title, self._advice, buttons, None, on=page).setSpacing(12)
        return page

    @property
    def query(self) -> str:
        """The bracket keeps an OR in the text from undoing the scope; it need not be closed."""
        return (
            f"{self._scope} ({self._text}"
            if self._scope and self._text
            else self._scope + self._text
        )

    def set_scope(self, query: str) -> None:
        self._scope = query
        self.start_over()

    def set_text(self, text: str) -> None:
        self._text, self._closest = text.strip(), False
        self._typing.start()

    def set_order(self, order: Order) -> None:
        self._order = order
        self.refresh()

    def toggle_stack(self) -> None:
        self.stacks.toggle(self.grid.current)

    def start_over(self) -> None:
        """Also drops the photos that have stopped matching."""
        self._answered, self._closest = None, False
        self.refresh()

    def refresh(self) -> None:
        asked = (self.query, self._order, self._closest, self._session.settings.pair_raw)
        same = asked == self._answered
        can_change = self._text or not self._scope.startswith("folder:")  # with a click on a tag
        kept = self.results.photos if same and can_change else []
        if self.query and not same:  # the first description waits for the text encoder
            self._slow.start()

        def work() -> tuple[Results, Arrangement]:
            results = self._search(*asked[:3], kept)
            return results, self.stacks.arranged(results.photos)

        self._session.searches.submit(
            work,
            lambda found: self._take(asked, *found),
            self._refuse,
            key="search",
            interrupt=not same,
        )

    def _refresh_later(self) -> None:
        if self.query and not self._growing.isActive():
            self._growing.start()

    def _ask_for_closest(self) -> None:
        self._closest = True
        self.refresh()

    def _search(self, query: str, order: Order, closest: bool, kept: list[int]) -> Results:
        """On a worker. Tiles that are `kept` stay where they are, whatever has happened to them."""
        library = self._library
        if not query:
            return library.photos.as_tiles(library.photos.everything(order))
        found = library.photos.as_tiles(
            library.search(query, order, forgiving=True, closest=closest)
        )
        return replace(
            found, photos=list(dict.fromkeys(library.photos.still_shown(kept) + found.photos))
        )

    def _refuse(self, message: str) -> None:
        self._take(None, Results([], set(), "", [message]), Arrangement([]))

    def _take(self, asked: object, results: Results, shown: Arrangement) -> None:
        same, self._answered, self.results = asked == self._answered, asked, results
        self._slow.stop()
        self.grid.painter.uncertain = results.suggested
        fresh = not (same and self.grid.photos)
        self.grid.arrange(shown, keep_place=same)
        if fresh and results.photos and not self.grid.selected():
            self.grid.go_to(results.photos[0])  # so that the keys have something to act on
        self._pages.setCurrentIndex(0 if results.photos else 1)
        self._describe(results)
        self.inviting = not (results.photos or self.query)
        self.answered.emit()
        if not results.photos:
            self._session.release()
        within = results.photos if self.query else []
        self._session.counts.submit(
            lambda: self._library.photos.selection(within).applied,
            self.keywords_within.emit,
            key="within",
        )

    def _describe(self, results: Results) -> None:
        total, likely = len(results.photos), len(results.suggested)
        count = self.tr("1 photo") if total == 1 else self.tr("{:,} photos").format(total)
        count += self.tr(", {:,} of them suggested").format(likely) if likely else ""
        closest = self.tr("the closest") if self._closest else ""
        stacks = len(self.grid.closed_stacks)
        stacked = self.tr("1 stack") if stacks == 1 else self.tr("{:,} stacks").format(stacks)
        parts = (count, stacked if stacks else "", closest, results.understood, *results.notes)
        self.summary.setText(" · ".join(filter(None, parts)) if total or self.query else "")
        if self.query:
            title, advice = self.tr("No matches"), "\n".join(results.notes)
            if self._session.scans.busy and not self._text:
                title = self.tr("Looking for photos…")
        elif self._session.scans.busy:
            title, advice = self.tr("Looking for photos…"), ""
        else:
            title = self.tr("Drop a folder of photos here")
            advice = self.tr(
                "Tagloom suggests keywords and learns your own.\n"
                "It never changes your photos, and they never leave this computer."
            )
        self.title.setText(title)
        self._advice.setText(advice)
        self._add.setVisible(not self.query)
        self.show_closest.setVisible(results.ranked and not self._closest)
