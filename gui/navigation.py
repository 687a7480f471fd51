"""What the middle of the window shows: which page, and which of the photos."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.common.keywords import quoted
from engine.common.records import Photo
from engine.common.results import Order
from gui.dialogs.base import prompt
from gui.session import Session
from gui.widgets.browser import Browser
from gui.widgets.panel import Panel
from gui.widgets.pictures import Loupe
from gui.widgets.review import Review
from gui.widgets.sidebar import Sidebar
from gui.widgets.sidebar_lines import EVERYTHING, Entry, Kind
from gui.widgets.toolbar import Toolbar


class Pages(QStackedWidget):
    """The grid, the loupe or a review. `beside` is the sidebar, which the loupe hides."""

    def __init__(
        self, browser: Browser, loupe: Loupe, review: Review, panel: Panel, beside: QWidget
    ) -> None:
        super().__init__()
        self._browser, self._loupe, self._review = browser, loupe, review
        self._grid, self._panel, self._beside = browser.grid, panel, beside
        for page in (browser, loupe, review):
            self.addWidget(page)
        self._grid.doubleClicked.connect(self._open_current)
        browser.answered.connect(self._show_sides)
        loupe.stepped.connect(self._grid.step)
        review.finished.connect(self.show_grid)
        panel.photo_loaded.connect(self._follow_in_loupe)
        panel.entry_finished.connect(self._focus)

    def show_grid(self) -> None:
        self._show(self._browser)

    def toggle_loupe(self) -> None:
        if self.currentWidget() is self._loupe:
            self.show_grid()
        elif self._grid.photos:
            self._grid.step(0)
            self._show(self._loupe)
            self._follow_in_loupe(self._panel.photo)

    def start_review(self, keyword: str) -> None:
        self._grid.clearSelection()  # or the keys would edit photos that cannot be seen
        self._show(self._review)
        self._review.start(keyword)

    def accept_and_go_on(self) -> None:
        if self.currentWidget() is self._review:
            self._review.confirm()
        else:
            self._panel.accept_all()
            self._grid.step(1)

    def _open_current(self) -> None:
        if self._grid.current in self._grid.closed_stacks:
            self._browser.toggle_stack()
        else:
            self.toggle_loupe()

    def _show(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        self._show_sides()
        self._focus()

    def _show_sides(self) -> None:
        page, inviting = self.currentWidget(), self._browser.inviting
        self._beside.setVisible(page is not self._loupe)
        self._panel.setVisible(page is not self._review and not inviting)
        self._panel.preview.setVisible(page is not self._loupe)

    def _focus(self) -> None:
        (self._grid, self._loupe, self._review.grid)[self.currentIndex()].setFocus()

    def _follow_in_loupe(self, photo: Photo | None) -> None:
        if self.currentWidget() is self._loupe:
            self._loupe.show_photo(photo)


class Finder(QObject):
    """The sidebar's choice and the toolbar's search and order, as one query for the browser."""

    def __init__(
        self, session: Session, pages: Pages, browser: Browser, sidebar: Sidebar, bar: Toolbar
    ) -> None:
        super().__init__(pages)
        self._session, self._pages, self._browser = session, pages, browser
        self._sidebar, self._search = sidebar, bar.search
        self.scope = EVERYTHING
        sidebar.chosen.connect(self.choose)
        browser.keywords_within.connect(sidebar.set_within)
        bar.search.textChanged.connect(browser.set_text)
        bar.search.textEdited.connect(self.focus_search)
        bar.search.returnPressed.connect(self._enter_results, Qt.ConnectionType.QueuedConnection)
        bar.order.currentIndexChanged.connect(
            lambda: browser.set_order(Order(bar.order.currentData()))
        )

    def choose(self, entry: Entry = EVERYTHING) -> None:
        self._pages.show_grid()
        if entry.kind is Kind.WITHIN:
            self._search.setText(f"{self._search.text()} {entry.query}".strip())
            entry = self.scope
        elif entry.kind is Kind.SEARCH:
            self._search.setText(self._session.settings.searches.get(entry.value, ""))
            entry = EVERYTHING
        self.scope = entry
        self._sidebar.set_scope(entry)
        self._browser.set_scope(entry.query)

    def focus_search(self) -> None:
        if not self._browser.isVisible():
            self._pages.show_grid()
        self._search.setFocus()

    def start_search(self) -> None:
        self.focus_search()
        self._search.selectAll()

    def more_like(self, photo: Photo | None) -> None:
        if photo:
            self.choose()
            self._search.setText(f"like:{quoted(str(photo.path))}")

    def save_search(self) -> None:
        text, scope = self._search.text().strip(), self.scope.query
        query = f"{scope} ({text})" if scope and text else scope + text

        def named(name: str) -> None:
            searches = self._session.settings.searches | {name.strip() or query: query}
            self._session.change_settings(searches=searches)

        if query:
            prompt(self._pages, self.tr("Save This Search"), self.tr("Name:"), named, text)

    def forget_search(self, name: str) -> None:
        searches = self._session.settings.searches
        self._session.change_settings(searches={k: searches[k] for k in searches if k != name})

    def _enter_results(self) -> None:
        self._search.hide_choices()
        if not self._search.text().endswith(":"):
            self._browser.start_over()
            self._pages.show_grid()
