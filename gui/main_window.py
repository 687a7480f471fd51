"""The main window: it makes the parts and connects them."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QSplitter, QWidget

from engine.library import Library
from gui.actions.files import FileActions
from gui.actions.keywords import KeywordActions
from gui.actions.menus import Menus
from gui.actions.models import ModelActions
from gui.actions.photos import PhotoActions
from gui.background import FolderWatch, ModelWork
from gui.dialogs.bulk import BulkDialog
from gui.dialogs.export import ExportDialog
from gui.dialogs.preferences import PreferencesDialog
from gui.dialogs.problems import ProblemsDialog
from gui.dialogs.why import WhyDialog
from gui.navigation import Finder, Pages
from gui.session import Session
from gui.tiles import Tiles
from gui.widgets.browser import Browser
from gui.widgets.common import column, warn
from gui.widgets.completion import CompletingBox
from gui.widgets.panel import Panel
from gui.widgets.pictures import Loupe
from gui.widgets.review import Review
from gui.widgets.sidebar import Sidebar
from gui.widgets.sidebar_lines import EVERYTHING, Entry, Kind
from gui.widgets.status import Status
from gui.widgets.toolbar import Toolbar

_MOST_URGENT = 50
_FRAME = QSize(8, 40)  # room for the title bar


class MainWindow(QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.setWindowTitle("Tagloom")
        self.setAcceptDrops(True)
        self.state = QSettings(str(library.folder / "window.ini"), QSettings.Format.IniFormat, self)
        session = self.session = Session(library, self)
        self.watch = FolderWatch(session)
        self.model = ModelWork(session)
        self.tiles = Tiles(session)

        self.toolbar = Toolbar()
        self.status = Status(session)
        self.sidebar = Sidebar(session)
        self.browser = Browser(session, self.tiles)
        self.grid = self.browser.grid
        self.panel = Panel(session, self.tiles, self.model)
        self.loupe = Loupe(session, self.tiles)
        self.review = Review(session, self.tiles)
        self._left = QWidget()
        self.pages = Pages(self.browser, self.loupe, self.review, self.panel, self._left)
        self.finder = Finder(session, self.pages, self.browser, self.sidebar, self.toolbar)

        self.files = FileActions(self, session, self.watch)
        self.keywords = KeywordActions(self, session)
        self.photos = PhotoActions(session, self.grid)
        self.models = ModelActions(self, session, self.model, self.state)
        self.menus = Menus(self)

        self._lay_out()
        self._connect_browsing()
        self._connect_tagging()
        self._restore_state()
        self.watch.rescan()
        session.scans.submit(library.files.back_up_daily)
        self._load_completions()
        self.grid.setFocus()

    def _lay_out(self) -> None:
        self.addToolBar(self.toolbar)
        self.setStatusBar(self.status)
        keyword_filter = QLineEdit(clearButtonEnabled=True)
        keyword_filter.setPlaceholderText(self.tr("Filter keywords"))
        keyword_filter.setAccessibleName(self.tr("Filter keywords"))
        keyword_filter.textChanged.connect(self.sidebar.set_filter)
        column(self.sidebar, keyword_filter, on=self._left).setContentsMargins(0, 0, 0, 0)
        self._splitter = QSplitter(childrenCollapsible=False)
        for part in (self._left, self.pages, self.panel):
            self._splitter.addWidget(part)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setSizes([230, 720, 320])
        self.setCentralWidget(self._splitter)
        self.setTabOrder(self.toolbar.export, self.sidebar)
        self.setTabOrder(keyword_filter, self.grid)
        self.resize(QSize(1360, 860).boundedTo(self.screen().availableSize() - _FRAME))

    def _connect_browsing(self) -> None:
        bar = self.toolbar
        bar.add_folder.clicked.connect(self.menus.add_folder.trigger)
        bar.export.clicked.connect(self.menus.export.trigger)
        bar.tile_size.valueChanged.connect(self.grid.set_side)
        bar.stack.toggled.connect(self.browser.stacks.set_wanted)
        self.sidebar.menu_asked.connect(self.menus.show_for_sidebar)
        self.sidebar.counted.connect(self._show_counts)
        self.watch.added.connect(self.finder.choose)
        self.browser.folder_wanted.connect(self.files.add_folder)
        self.grid.drag_wanted.connect(
            lambda: self.files.with_paths(self.grid.selected(), self.grid.start_dragging)
        )
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(
            lambda position: self.menus.photo.popup(self.grid.mapToGlobal(position))
        )
        self.status.problems_asked.connect(self.show_problems)
        self.session.failed.connect(lambda message: warn(self, message))

    def _connect_tagging(self) -> None:
        panel, sidebar = self.panel, self.sidebar
        self.grid.selection_changed.connect(
            lambda: panel.select(self.grid.selected(), self.grid.current)
        )
        panel.suggestions.why_asked.connect(self.show_why)
        for source in (panel.suggestions, sidebar, self.keywords):
            source.review_asked.connect(self.pages.start_review)
        sidebar.keyword_dropped.connect(self.keywords.nest)
        sidebar.photos_dropped.connect(self.photos.tag_with)
        self.model.urgent = lambda: [*panel.photos[:_MOST_URGENT], *self.tiles.visible]
        self.model.counted.connect(sidebar.set_suggested)
        self.watch.scanned.connect(self.model.take_in_new_photos)
        self.session.keywords_changed.connect(self._load_completions)

    def open_folder(self, folder: Path) -> None:
        self.watch.add([folder])
        self.finder.choose(Entry(Kind.FOLDER, str(folder)) if folder.is_dir() else EVERYTHING)

    def export(self) -> None:
        ExportDialog(self, self.session, self.state, self.grid.selected()).open()

    def accept_in_bulk(self) -> None:
        selected, shown = self.grid.selected(), self.browser.results.photos
        BulkDialog(self, self.session, selected if len(selected) > 1 else shown).open()

    def show_preferences(self) -> None:
        PreferencesDialog(self, self.session).open()

    def show_problems(self) -> None:
        dialog = ProblemsDialog(self, self.session)
        dialog.rescan_asked.connect(self.watch.rescan)
        dialog.open()

    def show_why(self) -> None:
        if self.panel.photo:
            WhyDialog(self, self.session, self.panel.photo).open()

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
        bar.stack.setChecked(bool(state.value("stack", False, bool)))
        self.panel.set_recent(str(state.value("recent", "")).splitlines())
        kind, _, value = str(state.value("scope", "")).partition(" ")
        self.finder.choose(Entry(Kind[kind], value) if kind in Kind.__members__ else EVERYTHING)

    def _save_state(self) -> None:
        self.pages.show_grid()
        for name, value in {
            "geometry": self.saveGeometry(),
            "panes": self._splitter.saveState(),
            "order": self.toolbar.order.currentData(),
            "size": self.toolbar.tile_size.value(),
            "stack": self.toolbar.stack.isChecked(),
            "recent": "\n".join(self.panel.recent),
            "scope": f"{self.finder.scope.kind.name} {self.finder.scope.value}",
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
