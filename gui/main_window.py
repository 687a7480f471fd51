"""The main window: it makes the parts and connects them."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QPoint, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QMenu, QSplitter, QStackedWidget, QWidget

from engine.library import Library
from engine.plain.keywords import quoted
from engine.plain.records import Order, Photo
from gui.actions.files import FileActions
from gui.actions.keywords import KeywordActions
from gui.actions.menus import Menus
from gui.actions.models import ModelActions
from gui.actions.photos import PhotoActions
from gui.background import FolderWatch, ModelWork
from gui.dialogs.base import prompt
from gui.dialogs.bulk import BulkDialog
from gui.dialogs.export import ExportDialog
from gui.dialogs.preferences import PreferencesDialog
from gui.dialogs.problems import ProblemsDialog
from gui.dialogs.why import WhyDialog
from gui.session import Session
from gui.tiles import Tiles
from gui.widgets.browser import Browser
from gui.widgets.common import column, warn
from gui.widgets.completion import CompletingBox
from gui.widgets.panel import Panel
from gui.widgets.pictures import Loupe
from gui.widgets.review import Review
from gui.widgets.sidebar import EVERYTHING, Entry, Kind, Sidebar
from gui.widgets.status import Status
from gui.widgets.toolbar import Toolbar

_MOST_URGENT = 50


class MainWindow(QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.setWindowTitle("Tagloom")
        self.setAcceptDrops(True)
        self.state = QSettings(str(library.folder / "window.ini"), QSettings.Format.IniFormat, self)
        session = self.session = Session(library, self)
        self.watch, self.model, self.tiles = (
            FolderWatch(session),
            ModelWork(session),
            Tiles(session),
        )
        self.toolbar, self.status, self.sidebar = Toolbar(), Status(session), Sidebar(session)
        self.browser, self.panel = (
            Browser(session, self.tiles),
            Panel(session, self.tiles, self.model),
        )
        self.loupe, self.review = Loupe(session, self.tiles), Review(session, self.tiles)
        self.grid = self.browser.grid
        self.files, self.keywords = (
            FileActions(self, session, self.watch),
            KeywordActions(self, session),
        )
        self.photos = PhotoActions(session, self.grid)
        self.models = ModelActions(self, session, self.model, self.state)
        self.menus = Menus(self)
        self._scope = EVERYTHING
        self._lay_out()
        self._connect_browsing()
        self._connect_tagging()
        self._restore_state()
        self.watch.rescan()
        session.scans.submit(library.back_up_daily)
        self._load_completions()
        self.grid.setFocus()

    def _lay_out(self) -> None:
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        self.left, keyword_filter = QWidget(), QLineEdit(clearButtonEnabled=True)
        keyword_filter.setPlaceholderText(self.tr("Filter keywords"))
        keyword_filter.setAccessibleName(self.tr("Filter keywords"))
        keyword_filter.textChanged.connect(self.sidebar.set_filter)
        column(self.sidebar, keyword_filter, on=self.left).setContentsMargins(0, 0, 0, 0)
        self.pages, self._splitter = QStackedWidget(), QSplitter(childrenCollapsible=False)
        for page in (self.browser, self.loupe, self.review):
            self.pages.addWidget(page)
        for part in (self.left, self.pages, self.panel):
            self._splitter.addWidget(part)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([230, 740, 310])
        self.setCentralWidget(self._splitter)
        self.setTabOrder(self.toolbar.export, self.sidebar)
        self.setTabOrder(keyword_filter, self.grid)
        self.resize(1280, 760)

    def _connect_browsing(self) -> None:
        bar, sidebar = self.toolbar, self.sidebar
        bar.add_folder.clicked.connect(self.menus.add_folder.trigger)
        bar.export.clicked.connect(self.menus.export.trigger)
        bar.search.textChanged.connect(self.browser.set_text)
        bar.search.returnPressed.connect(self._enter_results, Qt.ConnectionType.QueuedConnection)
        bar.order.currentIndexChanged.connect(
            lambda: self.browser.set_order(Order(bar.order.currentData()))
        )
        bar.tile_size.valueChanged.connect(self.grid.set_side)
        sidebar.chosen.connect(self._choose)
        sidebar.menu_asked.connect(self._show_sidebar_menu)
        sidebar.counted.connect(self._show_counts)
        self.watch.added.connect(lambda: self._choose(EVERYTHING))
        self.browser.folder_wanted.connect(self.files.add_folder)
        self.browser.keywords_within.connect(sidebar.set_within)
        self.grid.doubleClicked.connect(self.toggle_loupe)
        self.grid.drag_wanted.connect(self._drag_out)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(
            lambda position: self.menus.photo.popup(self.grid.mapToGlobal(position))
        )
        self.loupe.stepped.connect(self.grid.step)
        self.status.problems_asked.connect(self.show_problems)
        self.session.failed.connect(lambda message: warn(self, message))

    def _connect_tagging(self) -> None:
        panel, sidebar = self.panel, self.sidebar
        self.grid.selection_changed.connect(
            lambda: panel.select(self.grid.selected(), self.grid.current)
        )
        panel.photo_loaded.connect(self._follow_in_loupe)
        panel.entry_finished.connect(self._focus_page)
        panel.suggestions.why_asked.connect(self.show_why)
        for source in (panel.suggestions, sidebar, self.keywords):
            source.review_asked.connect(self.start_review)
        self.review.finished.connect(self.show_grid)
        sidebar.keyword_dropped.connect(self.keywords.nest)
        sidebar.photos_dropped.connect(self.photos.tag_with)
        self.model.urgent = lambda: [*panel.photos[:_MOST_URGENT], *self.tiles.visible]
        self.model.counted.connect(sidebar.set_suggested)
        self.watch.scanned.connect(self.model.take_in_new_photos)
        self.session.keywords_changed.connect(self._load_completions)

    def open_folder(self, folder: Path) -> None:
        self.watch.add([folder])
        self._choose(Entry(Kind.FOLDER, str(folder)) if folder.is_dir() else EVERYTHING)

    def show_grid(self) -> None:
        self._show_page(self.browser)

    def toggle_loupe(self) -> None:
        if self.pages.currentWidget() is self.loupe:
            self.show_grid()
        elif self.grid.photos:
            self.grid.step(0)
            self._show_page(self.loupe)
            self._follow_in_loupe(self.panel.photo)

    def start_review(self, keyword: str) -> None:
        self._show_page(self.review)
        self.review.start(keyword)

    def accept_and_go_on(self) -> None:
        if self.pages.currentWidget() is self.review:
            self.review.confirm()
        else:
            self.panel.accept_all()
            self.grid.step(1)

    def focus_search(self) -> None:
        self.show_grid()
        self.toolbar.search.setFocus()
        self.toolbar.search.selectAll()

    def more_like_this(self) -> None:
        if self.panel.photo:
            self._choose(EVERYTHING)
            self.toolbar.search.setText(f"like:{quoted(str(self.panel.photo.path))}")

    def save_search(self) -> None:
        text = self.toolbar.search.text().strip()
        query = (
            f"{self._scope.query} ({text})" if self._scope.query and text else self.browser.query
        )

        def named(name: str) -> None:
            searches = self.session.settings.searches | {name.strip() or query: query}
            self.session.change_settings(searches=searches)

        if query:
            prompt(self, self.tr("Save This Search"), self.tr("Name:"), named, text)

    def export(self) -> None:
        ExportDialog(self, self.session, self.state, self.grid.selected()).open()

    def accept_in_bulk(self) -> None:
        selected = self.grid.selected()
        BulkDialog(self, self.session, selected if len(selected) > 1 else self.grid.photos).open()

    def show_preferences(self) -> None:
        PreferencesDialog(self, self.session).open()

    def show_problems(self) -> None:
        dialog = ProblemsDialog(self, self.session)
        dialog.rescan_asked.connect(self.watch.rescan)
        dialog.open()

    def show_why(self) -> None:
        if self.panel.photo:
            WhyDialog(self, self.session, self.panel.photo).open()

    def _show_page(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        self.left.setVisible(page is not self.loupe)
        self.panel.setVisible(page is not self.review)
        self.panel.preview.setVisible(page is not self.loupe)
        if page is self.review:
            self.grid.clearSelection()  # or the keys would edit photos that cannot be seen
        self._focus_page()

    def _focus_page(self) -> None:
        (self.grid, self.loupe, self.review.grid)[self.pages.currentIndex()].setFocus()

    def _follow_in_loupe(self, photo: Photo | None) -> None:
        if self.pages.currentWidget() is self.loupe:
            self.loupe.show_photo(photo)

    def _enter_results(self) -> None:
        self.toolbar.search.hide_choices()
        if not self.toolbar.search.text().endswith(":"):
            self.browser.start_over()
            self.show_grid()

    def _drag_out(self) -> None:
        self.files.with_paths(self.grid.selected(), self.grid.start_dragging)

    def _choose(self, entry: Entry) -> None:
        search = self.toolbar.search
        self._show_page(self.browser)
        if entry.kind is Kind.WITHIN:
            search.setText(f"{search.text()} {entry.query}".strip())
            entry = self._scope
        elif entry.kind is Kind.SEARCH:
            search.setText(self.session.settings.searches.get(entry.value, ""))
            entry = EVERYTHING
        self._scope = entry
        self.sidebar.set_scope(entry)
        self.browser.set_scope(entry.query)

    def _show_sidebar_menu(self, entry: Entry | None, position: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if entry and entry.kind is Kind.KEYWORD:
            self.keywords.fill_menu(menu, entry.value)
        elif entry and entry.kind is Kind.FOLDER:
            self.files.fill_menu(menu, entry.value)
        elif entry and entry.kind is Kind.SEARCH:
            rest = {k: v for k, v in self.session.settings.searches.items() if k != entry.value}
            menu.addAction(
                self.tr("Forget This Search"), lambda: self.session.change_settings(searches=rest)
            )
        else:
            menu.addAction(self.tr("New Keyword…"), lambda: self.keywords.create())
            menu.addAction(self.menus.add_folder)
        menu.popup(position)

    def _show_counts(self, counts: dict[str, int]) -> None:
        self.toolbar.set_unsaved(counts["unsaved"])
        self.status.set_problems(counts["problem"])

    def _load_completions(self) -> None:
        library = self.session.library

        def take(words: list[tuple[str, str]]) -> None:
            self.toolbar.search.set_words(words)
            self.panel.entry.set_words(words)

        self.session.counts.submit(
            lambda: CompletingBox.prepared(library.completions()), take, key="words"
        )

    def _restore_state(self) -> None:
        state, bar = self.state, self.toolbar
        if isinstance(geometry := state.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        if isinstance(panes := state.value("panes"), QByteArray):
            self._splitter.restoreState(panes)
        bar.order.setCurrentIndex(max(0, bar.order.findData(state.value("order"))))
        bar.tile_size.setValue(int(str(state.value("size", bar.tile_size.value(), int))))
        self.panel.set_recent(str(state.value("recent", "")).splitlines())
        kind, _, value = str(state.value("scope", "")).partition(" ")
        self._choose(Entry(Kind[kind], value) if kind in Kind.__members__ else EVERYTHING)

    def _save_state(self) -> None:
        self.show_grid()
        for name, value in {
            "geometry": self.saveGeometry(),
            "panes": self._splitter.saveState(),
            "order": self.toolbar.order.currentData(),
            "size": self.toolbar.tile_size.value(),
            "recent": "\n".join(self.panel.recent),
            "scope": f"{self._scope.kind.name} {self._scope.value}",
        }.items():
            self.state.setValue(name, value)
        self.state.sync()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.source() is None and any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.watch.add([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the source would delete them
        event.accept()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.watch.rescan_if_stale()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            self._save_state()
        self.hide()
        self.session.close()
        super().closeEvent(event)
