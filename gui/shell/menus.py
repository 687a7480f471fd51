"""The menu bar, which shows every key."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.look.menus import add, add_switch
from gui.shell.help import KeysDialog, show_about
from gui.shell.manual import ManualDialog
from gui.shell.photo_menu import PhotoMenu
from gui.shell.workspace import Workspace

_NUMBERED_SUGGESTIONS = 9


class Menus(QObject):
    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self._window, bar = window, window.menuBar()
        self._for_selection: list[QAction] = []
        self._for_culling: list[QAction] = []  # these work side by side too
        self._file(bar.addMenu(self.tr("&File")))
        self._edit(bar.addMenu(self.tr("&Edit")))
        self._view(bar.addMenu(self.tr("&View")))
        self._go(bar.addMenu(self.tr("&Go")))
        self.photo = PhotoMenu(window)
        bar.addMenu(self.photo)
        self._for_selection += self.photo.for_selection
        self._for_culling += self.photo.for_culling
        self._keywords(bar.addMenu(self.tr("&Keywords")))
        self._model(bar.addMenu(self.tr("&Model")))
        self._help(bar.addMenu(self.tr("&Help")))
        window.addActions(bar.actions())  # so that the keys work in full screen, without the bar
        window.pages.turned.connect(self._follow_page)

    def _follow_page(self) -> None:
        """No key changes photos that cannot be seen."""
        pages = self._window.pages
        for action in self._for_selection:
            action.setEnabled(pages.shows_selection)
        for action in self._for_culling:
            action.setEnabled(pages.shows_selection or pages.is_enlarged)

    def _file(self, menu: QMenu) -> None:
        window, folders, exports = self._window, self._window.folders, self._window.exports
        add(menu, self.tr("&Add Folder…"), folders.add, "Ctrl+O")
        add(menu, self.tr("&Import from Lightroom or digiKam…"), window.imports.choose)
        add(menu, self.tr("&Rescan"), folders.watch.rescan, "F5")
        add(menu, self.tr("Files That Need a &Look"), folders.show_problems)
        menu.addSeparator()
        add(menu, self.tr("S&hare…"), window.share, "Ctrl+Shift+E")
        add(menu, self.tr("&Export to Sidecars…"), window.export, "Ctrl+S")
        add(
            menu,
            self.tr("Export as &CSV, JSON or Text…"),
            lambda: exports.export_table(window.pages.photos.answer.results.photos),
        )
        menu.addSeparator()
        add(menu, self.tr("&Back Up the Library…"), exports.back_up)
        add(menu, self.tr("Re&store the Library…"), exports.restore)
        menu.addSeparator()
        add(menu, self.tr("&Quit"), window.close, "Ctrl+Q")

    def _edit(self, menu: QMenu) -> None:
        window, stack = self._window, self._window.session.undo_stack
        undo, redo = stack.createUndoAction(self), stack.createRedoAction(self)
        undo.setShortcut(QKeySequence("Ctrl+Z"))
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addActions([undo, redo])
        add(menu, self.tr("&History…"), window.show_history, "Ctrl+Shift+H")
        menu.addSeparator()
        self._for_selection += [
            add(menu, self.tr("&Copy Keywords"), window.photos.copy_keywords, "Ctrl+C"),
            add(menu, self.tr("&Paste Keywords"), window.photos.paste_keywords, "Ctrl+V"),
            add(menu, self.tr("Select &All"), window.select_all, "Ctrl+A"),
            add(menu, self.tr("Select &None"), window.grid.select_none, "Ctrl+D"),
        ]
        menu.addSeparator()
        add(menu, self.tr("Pre&ferences…"), window.show_preferences, "Ctrl+,")

    def _view(self, menu: QMenu) -> None:
        window, bar, panes = self._window, self._window.toolbar, self._window.panes
        loupe = add(menu, self.tr("&Loupe"), window.navigation.toggle_loupe, "E", "Space")
        loupe.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # elsewhere Space presses
        window.grid.addAction(loupe)
        window.pages.loupe.picture.addAction(loupe)
        add(menu, self.tr("&Grid"), window.navigation.show_grid, "G")
        self._for_culling += [
            add(menu, self.tr("Si&de by Side"), window.navigation.toggle_comparing, "N"),
            add(menu, self.tr("Slidesho&w"), window.start_slideshow, "F9"),
        ]
        add(menu, self.tr("&Full Screen"), window.toggle_full_screen, "F11", "F")
        menu.addSeparator()
        hiding = add_switch(
            menu, self.tr("&Hide Rejected Photos"), bar.hide_rejected.setChecked, "H"
        )
        bar.hide_rejected.toggled.connect(hiding.setChecked)
        filtering = window.pages.photos.header.filter
        shown = add_switch(menu, self.tr("Fil&ter Bar"), filtering.setChecked, "Ctrl+Shift+F")
        filtering.toggled.connect(shown.setChecked)
        text = self.tr("Stac&k Bursts and Copies")
        bar.stack.toggled.connect(add_switch(menu, text, bar.stack.setChecked, "Ctrl+G").setChecked)
        self.captions = add_switch(
            menu, self.tr("Keywords &Under Photos"), window.grid.set_captions, "J"
        )
        add(menu, self.tr("L&arger Thumbnails"), partial(bar.resize_tiles, 1), "Ctrl++", "Ctrl+=")
        add(menu, self.tr("&Smaller Thumbnails"), partial(bar.resize_tiles, -1), "Ctrl+-")
        menu.addSeparator()
        self.sidebar = add_switch(menu, self.tr("Side&bar"), panes.want_sidebar, "F7")
        self.panel = add_switch(menu, self.tr("Side &Panel"), panes.want_panel, "F8")

    def _go(self, menu: QMenu) -> None:
        window, navigation = self._window, self._window.navigation
        add(menu, self.tr("&Back"), window.escape, "Esc")
        menu.addSeparator()
        for number, line in enumerate(window.sidebar.pages.lines.values(), 1):
            add(menu, line.text, partial(window.go_to, line.entry), f"Ctrl+{number}")
        menu.addSeparator()
        add(menu, self.tr("&Find"), window.start_search, "Ctrl+F")
        add(menu, self.tr("Sa&ve This Search…"), lambda: window.searches.save(navigation.question))

    def _keywords(self, menu: QMenu) -> None:
        window, tree = self._window, self._window.keywords
        add(menu, self.tr("&Add a Keyword"), window.start_keyword, "Ctrl+K")
        accept = menu.addMenu(self.tr("A&ccept Suggestion"))
        reject = menu.addMenu(self.tr("Re&ject Suggestion"))
        for number in range(1, _NUMBERED_SUGGESTIONS + 1):
            decide = partial(window.panel.decide, number)
            add(accept, f"&{number}", partial(decide, True), f"Alt+{number}")
            add(reject, f"&{number}", partial(decide, False), f"Alt+Shift+{number}")
        self._for_selection += menu.actions() + accept.actions() + reject.actions()
        keys = ("Ctrl+Return", "Ctrl+Enter")
        add(menu, self.tr("Accept All and &Go On"), window.accept_and_go_on, *keys)
        add(menu, self.tr("The &Same for a Run…"), window.panel.run.show_run, "Ctrl+Shift+Return")
        add(menu, self.tr("&Review a Keyword…"), tree.choose_to_review, "Ctrl+R")
        menu.addSeparator()
        add(menu, self.tr("Accept in &Bulk…"), window.accept_in_bulk)
        add(menu, self.tr("Re&move Bulk Keywords"), tree.remove_automatic)
        menu.addSeparator()
        add(menu, self.tr("&New Keyword…"), tree.create)
        add(menu, self.tr("&Import a Keyword List…"), tree.import_list)
        add(menu, self.tr("&Export the Keyword List…"), tree.export_list)

    def _model(self, menu: QMenu) -> None:
        models = self._window.models
        add(menu, self.tr("Use the &Built-in Model"), models.use_built_in)
        add(menu, self.tr("&Train from My Tags…"), models.train)
        add(menu, self.tr("Use &Model File…"), models.use_file)
        menu.addSeparator()
        add(menu, self.tr("&Download the Neural Model…"), models.offer_download)
        add(menu, self.tr("Take It from a &Folder…"), models.take_from_folder)

    def _help(self, menu: QMenu) -> None:
        window = self._window
        add(menu, self.tr("&Manual"), lambda: ManualDialog(window, window.session).show(), "F1")
        add(
            menu, self.tr("&Keys"), lambda: KeysDialog(window, window.session).open(), "?", "Ctrl+/"
        )
        menu.addSeparator()
        add(menu, self.tr("&About Tagloom"), partial(show_about, window))
