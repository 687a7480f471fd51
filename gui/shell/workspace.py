"""The window without its menus: it makes the parts and connects them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow

from engine.library import Library
from engine.records.events import Work
from engine.records.results import Order, Results
from gui.base.entries import EXPLORE, PHOTOS, Entry, Role
from gui.base.page import Navigator
from gui.base.session import Session
from gui.base.state import State
from gui.describing.field import Field
from gui.describing.panel import DescribePanel
from gui.describing.shifting import ShiftDialog
from gui.export.actions import ExportActions
from gui.folders.actions import FolderActions
from gui.history.dialog import HistoryDialog
from gui.importing.actions import ImportActions
from gui.look import icons, theme
from gui.look.controls import flat_button
from gui.look.layouts import WINDOW_FRAME
from gui.look.messages import warn
from gui.loupe.slideshow import Slideshow
from gui.map.actions import PlaceActions
from gui.models.actions import ModelActions
from gui.sharing.dialog import ShareDialog
from gui.sharing.programs import OtherPrograms
from gui.shell.first_run import FirstRun
from gui.shell.navigation import Navigation
from gui.shell.pages import Pages
from gui.shell.panes import Panes
from gui.shell.preferences import PreferencesDialog
from gui.shell.status import Status
from gui.shell.toolbar import Toolbar
from gui.shell.typing_guard import TypingGuard
from gui.sidebar.albums import Albums
from gui.sidebar.keyword_actions import KeywordActions
from gui.sidebar.menus import SidebarMenus
from gui.sidebar.searches import SavedSearches
from gui.sidebar.sidebar import Sidebar
from gui.tagging.bulk import BulkDialog
from gui.tagging.panel import Panel
from gui.tiles.model import Tiles
from gui.timeline.actions import PhotoActions
from gui.timeline.culling import Culling

_FIRST_SIZE = QSize(1440, 900)


class Workspace(QMainWindow):
    panel_wanted = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.setWindowTitle("Tagloom")
        self.setAcceptDrops(True)
        self.state = State(library.folder)
        self._apply_theme()
        session = self.session = Session(library, self)
        navigator, self.tiles = Navigator(self), Tiles(session)

        self.toolbar, self.sidebar = Toolbar(session), Sidebar(session)
        self.pages = Pages(session, navigator, self.tiles, self.state)
        self.grid = self.pages.photos.grid
        self.panel, self.status = Panel(session, navigator, self.tiles), Status(session)
        self.describe = DescribePanel(session)
        self.panes = Panes(self.sidebar, self.pages, self.panel, self.describe)
        self.addToolBar(self.toolbar)
        self.setCentralWidget(self.panes)
        self.setStatusBar(self.status)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - WINDOW_FRAME))

        search_box = self.toolbar.search
        self.navigation = Navigation(session, navigator, self.pages, self.sidebar, search_box)
        self.folders, self.keywords = FolderActions(self, session), KeywordActions(self, session)
        self.exports = ExportActions(self, session, self.state)
        self.imports = ImportActions(self, session)
        self.models = ModelActions(self, session, self.state)
        self.photos, self.searches = PhotoActions(session, self.grid), SavedSearches(self, session)
        self.culling = Culling(session, self.pages.light_table)
        self.albums = Albums(self, session, self.state)
        self.programs = OtherPrograms(self, session, self.state)
        self.places = PlaceActions(self, session, self.grid)
        choose = flat_button(
            self.tr("Choose…"), self.tr("Set the place"), self.places.choose, tone="quiet"
        )
        self.describe.position.add_link(choose)
        FirstRun(session, self.pages, self.state)
        TypingGuard(self)

        self._connect_frame()
        self._connect_sidebar()
        self._connect_timeline()
        self._connect_loupe()

    def _connect_frame(self) -> None:
        self.toolbar.folder_asked.connect(self.folders.add)
        self.toolbar.export_asked.connect(self.export)
        self.toolbar.share_asked.connect(self.share)
        self.status.problems_asked.connect(self.folders.show_problems)
        self.session.failed.connect(lambda message: warn(self, message))
        self.folders.watch.added.connect(lambda: self.go_to(PHOTOS))
        self.imports.imported.connect(self.folders.watch.rescan)
        self.exports.restored.connect(self.folders.watch.rescan)
        self.panel.run.tagged.connect(self._go_past)
        self.panel.download_asked.connect(self.models.offer_download)
        self.panel.entry_finished.connect(lambda: self.pages.current.setFocus())
        self.panel.rated.connect(self.culling.rate)
        self.panel.caption_edited.connect(self.photos.set_caption)
        self.describe.finished.connect(lambda: self.pages.current.setFocus())
        self.describe.shift_asked.connect(self.shift_dates)
        self.pages.turned.connect(self._fit_to_page)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def _connect_sidebar(self) -> None:
        tree, meanings = self.sidebar.tree, self.sidebar.meanings
        menus = SidebarMenus(
            self,
            self.session,
            self.keywords,
            meanings,
            self.folders,
            self.searches,
            self.albums,
            self.programs,
        )
        self.albums.changed.connect(lambda: self.sidebar.mark_album(self.albums.current))
        tree.menu_asked.connect(menus.show_for)
        tree.keywords_dropped.connect(self.keywords.nest)
        tree.photos_dropped.connect(self.photos.tag_with)
        self.keywords.review_asked.connect(self.navigation.review)
        self.sidebar.counted.connect(self._show_counts)

    def _connect_timeline(self) -> None:
        bar, page, grid = self.toolbar, self.pages.photos, self.grid
        bar.order.currentIndexChanged.connect(
            lambda: page.finder.set_order(Order(bar.order.currentData()))
        )
        page.shown.connect(lambda: bar.order.set_ranked(page.answer.results.is_graded))
        page.shown.connect(lambda: self.pages.loupe.text.set_query(page.answer.question.text))
        bar.tile_size.valueChanged.connect(grid.set_tile_height)
        bar.stack.toggled.connect(page.finder.stacks.set_wanted)
        bar.hide_rejected.toggled.connect(page.finder.hide_rejected)
        page.welcome.folder_asked.connect(self.folders.add)
        page.welcome.import_asked.connect(self.imports.choose)
        page.hint.followed.connect(lambda: self.go_to(EXPLORE))
        for signal in (page.shown, self.session.tags_changed):
            signal.connect(self._list_keywords_within)
        grid.selection_changed.connect(self._follow_selection)

    def _connect_loupe(self) -> None:
        loupe = self.pages.loupe
        loupe.bar.stars.rated.connect(self.culling.rate)
        loupe.bar.compare_asked.connect(self.navigation.toggle_comparing)
        self.pages.compare.rated.connect(self.culling.rate)
        loupe.bar.rotated.connect(self.photos.rotate)
        loupe.bar.full_screen_asked.connect(self.toggle_full_screen)
        loupe.facts.caption_edited.connect(self.photos.set_caption)
        loupe.play_asked.connect(self.open_elsewhere)
        self.panel.lit.connect(loupe.picture.set_shade)

    def open_folder(self, folder: Path) -> None:
        self.folders.watch.add([folder])
        self.go_to(Entry(Role.FOLDER, str(folder)) if folder.is_dir() else PHOTOS)

    def go_to(self, entry: Entry) -> None:
        self.navigation.choose([entry])
        self.pages.current.setFocus()

    def escape(self) -> None:
        if not self.isFullScreen() or isinstance(self.focusWidget(), QLineEdit):
            self.navigation.escape()
        elif not self.pages.current.step_back():
            self.toggle_full_screen()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def start_search(self) -> None:
        self.toolbar.search.setFocus()
        self.toolbar.search.selectAll()

    def start_keyword(self) -> None:
        self._show_panel()
        self.panel.entry.setFocus()

    def start_describing(self, field: Field) -> None:
        self._show_panel(describing=True)
        field.box.setFocus()

    def shift_dates(self) -> None:
        if selected := self.grid.selected():
            ShiftDialog(self, self.session, selected, self.grid.photos).open()

    def edit_caption(self) -> None:
        if self.panes.side.is_describing or len(self.grid.selected()) > 1:
            self.start_describing(self.describe.fields["caption"])
            return
        self._show_panel()
        if self.pages.current is self.pages.photos and not self.panel.facts.isVisible():
            self.navigation.toggle_loupe()  # in a low window, only the loupe has the caption
        beside = self.pages.loupe if self.pages.current is self.pages.loupe else self.panel
        beside.facts.caption.setFocus()

    def select_all(self) -> None:
        self.navigation.show_grid()
        self.grid.select_all()

    def accept_and_go_on(self) -> None:
        if self.pages.current is self.pages.review:
            self.pages.review.confirm()
        elif self.pages.shows_selection:
            self.panel.accept_all()
            self.grid.step(1)

    def _go_past(self, photo: int) -> None:
        if photo in self.grid.photos:
            self.grid.go_to(photo)
            self.grid.step(1)

    def accept_in_bulk(self) -> None:
        selected, shown = self.grid.selected(), self.pages.photos.answer.results.photos
        is_chosen = len(selected) > 1 and self.pages.shows_selection
        BulkDialog(self, self.session, selected if is_chosen else shown).open()

    def export(self) -> None:
        self.exports.export_sidecars(self.grid.selected() if self.pages.shows_selection else [])

    def selected(self) -> list[int]:
        return list(self.pages.light_table().selected())

    def seen_selected(self) -> list[int]:
        """Without the photos that a closed stack hides."""
        is_comparing = self.pages.current is self.pages.compare
        return self.selected() if is_comparing else self.grid.selected_tops()

    def open_elsewhere(self) -> None:
        self.programs.open(self.seen_selected())

    def share(self) -> None:
        if (self.pages.shows_selection or self.pages.is_enlarged) and (
            photos := self.seen_selected()
        ):
            ShareDialog(self, self.session, self.state, photos).open()
        else:
            self.session.told.emit(self.tr("Select the photos to share."))

    def start_slideshow(self) -> None:
        """Of the selection, or of all that are shown from the selected one on."""

        def start(kept: Results) -> None:
            first = kept.photos.index(current) if current in kept.photos else 0
            Slideshow(self, self.session, self.state, kept.photos, first).showFullScreen()

        several = len(self.grid.selection.tiles) > 1
        photos = self.grid.selected_tops() if several else self.grid.photos
        current = None if several else self.grid.current
        if photos:
            work = partial(self.session.library.photos.without_rejected, Results(photos, set()))
            self.session.submit(Work.READ, work, start)

    def show_history(self) -> None:
        HistoryDialog(self, self.session).open()

    def draw_face(self) -> None:
        if self.pages.current is not self.pages.loupe:
            self.navigation.toggle_loupe()
        self.pages.loupe.draw_face()

    def show_preferences(self) -> None:
        dialog = PreferencesDialog(self, self.session, self.state)
        dialog.theme_changed.connect(self._apply_theme)
        dialog.open()

    def _apply_theme(self) -> None:
        theme.apply(self.state.theme)
        icons.follow_theme(self)

    def _show_panel(self, *, describing: bool = False) -> None:
        self.panes.side.set_describing(describing)
        self.panel_wanted.emit()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)

    def _fit_to_page(self) -> None:
        """In full screen, the loupe's picture has the screen to itself."""
        is_bare = self.isFullScreen() and self.pages.is_enlarged
        for part in (self.menuBar(), self.toolbar, self.status):
            part.setVisible(not is_bare)
        self.panes.set_bare(is_bare)
        self.toolbar.show_timeline_controls(self.pages.current is self.pages.photos)

    def _follow_selection(self) -> None:
        selected = self.grid.selected()
        self.tiles.set_selected(selected)
        self.panel.select(selected, self.grid.current)
        self.describe.select(selected)

    def _list_keywords_within(self) -> None:
        answer = self.pages.photos.answer
        self.sidebar.list_keywords_of(
            [] if answer.question.is_everything else answer.results.photos
        )

    def _show_counts(self, counts: dict[str, int]) -> None:
        self.toolbar.set_not_exported(counts["unsaved"])
        self.status.set_problems(counts["problem"])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.folders.take_drop(event, add=False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.folders.take_drop(event, add=True)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.programs.notice_edits()
            self.folders.watch.rescan_if_stale()
        elif event.type() == QEvent.Type.WindowStateChange:
            self._fit_to_page()
        super().changeEvent(event)
