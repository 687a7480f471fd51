"""The menu bar, which shows every key."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.widgets.sidebar_lines import Entry, Kind

if TYPE_CHECKING:
    from gui.main_window import MainWindow


def add(menu: QMenu, text: str, run: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: run())
    return action


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, bar = window, window.menuBar()
        self._file(bar.addMenu(self.tr("&File")))
        self._edit(bar.addMenu(self.tr("&Edit")))
        self._view(bar.addMenu(self.tr("&View")))
        self.photo = bar.addMenu(self.tr("&Photo"))
        self._photo(self.photo)
        self._keywords(bar.addMenu(self.tr("&Keywords")))
        self._model(bar.addMenu(self.tr("&Model")))

    def show_for_sidebar(self, entry: Entry | None, position: QPoint) -> None:
        window, menu = self._window, QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if entry and entry.kind is Kind.KEYWORD:
            window.keywords.fill_menu(menu, entry.value)
        elif entry and entry.kind is Kind.FOLDER:
            window.files.fill_menu(menu, entry.value)
        elif entry and entry.kind is Kind.SEARCH:
            forget = partial(window.finder.forget_search, entry.value)
            add(menu, self.tr("Forget This Search"), forget)
        else:
            add(menu, self.tr("New Keyword…"), window.keywords.create)
            menu.addAction(self.add_folder)
        menu.popup(position)

    def _file(self, menu: QMenu) -> None:
        window, files = self._window, self._window.files
        self.add_folder = add(menu, self.tr("&Add Folder…"), files.add_folder, "Ctrl+O")
        add(menu, self.tr("&Rescan"), window.watch.rescan, "F5")
        add(menu, self.tr("Files That Need a &Look"), window.show_problems)
        menu.addSeparator()
        self.export = add(menu, self.tr("&Export to Sidecars…"), window.export, "Ctrl+S")
        add(
            menu,
            self.tr("Export as &CSV, JSON or Text…"),
            lambda: files.export_table(window.browser.results.photos),
        )
        menu.addSeparator()
        add(menu, self.tr("&Back Up the Library…"), files.back_up)
        add(menu, self.tr("Re&store the Library…"), files.restore)
        menu.addSeparator()
        add(menu, self.tr("&Quit"), window.close, "Ctrl+Q")

    def _edit(self, menu: QMenu) -> None:
        window, stack = self._window, self._window.session.undo_stack
        undo, redo = stack.createUndoAction(self), stack.createRedoAction(self)
        undo.setShortcut(QKeySequence("Ctrl+Z"))
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addActions([undo, redo])
        menu.addSeparator()
        add(menu, self.tr("&Copy Keywords"), window.photos.copy_keywords, "Ctrl+C")
        add(menu, self.tr("&Paste Keywords"), window.photos.paste_keywords, "Ctrl+V")
        add(menu, self.tr("Select &All"), window.grid.selectAll, "Ctrl+A")
        menu.addSeparator()
        add(menu, self.tr("Pre&ferences…"), window.show_preferences, "Ctrl+,")

    def _view(self, menu: QMenu) -> None:
        window, bar = self._window, self._window.toolbar
        loupe = add(menu, self.tr("&Loupe"), window.pages.toggle_loupe, "E", "Space")
        loupe.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # elsewhere Space presses
        window.grid.addAction(loupe)
        window.loupe.addAction(loupe)
        add(menu, self.tr("&Grid"), window.pages.show_grid, "G", "Esc")
        stack = add(menu, self.tr("Stac&k Bursts and Near-Duplicates"), bar.stack.toggle, "Ctrl+G")
        stack.setCheckable(True)
        bar.stack.toggled.connect(stack.setChecked)
        add(menu, self.tr("L&arger Thumbnails"), partial(bar.resize_tiles, 1), "Ctrl++", "Ctrl+=")
        add(menu, self.tr("&Smaller Thumbnails"), partial(bar.resize_tiles, -1), "Ctrl+-")
        menu.addSeparator()
        add(menu, self.tr("&Find"), window.finder.start_search, "Ctrl+F")
        add(menu, self.tr("Sa&ve This Search…"), window.finder.save_search)

    def _photo(self, menu: QMenu) -> None:
        window, files, selected = self._window, self._window.files, self._window.grid.selected
        add(menu, self.tr("&Next Untagged"), window.photos.next_untagged, "Ctrl+J")
        add(menu, self.tr("Open or Close Its &Stack"), window.browser.toggle_stack, "S")
        add(
            menu,
            self.tr("More &Like This"),
            lambda: window.finder.more_like(window.panel.photo),
            "Ctrl+L",
        )
        add(menu, self.tr("&Why These Suggestions?"), window.show_why, "Ctrl+I")
        menu.addSeparator()
        add(menu, self.tr("&Open in Another Program"), lambda: files.open_elsewhere(selected()))
        add(menu, self.tr("Show in &Folder"), lambda: files.show_in_folder(selected()))
        add(menu, self.tr("Copy &Path"), lambda: files.copy_paths(selected()), "Ctrl+Shift+C")

    def _keywords(self, menu: QMenu) -> None:
        window, tree = self._window, self._window.keywords
        add(menu, self.tr("&Add a Keyword"), window.panel.entry.setFocus, "Ctrl+K")
        accept = menu.addMenu(self.tr("A&ccept Suggestion"))
        reject = menu.addMenu(self.tr("Re&ject Suggestion"))
        for number in range(1, 10):
            decide = partial(window.panel.decide, number)
            add(accept, f"&{number}", partial(decide, True), f"Alt+{number}")
            add(reject, f"&{number}", partial(decide, False), f"Alt+Shift+{number}")
        add(
            menu,
            self.tr("Accept All and &Go On"),
            window.pages.accept_and_go_on,
            "Ctrl+Return",
            "Ctrl+Enter",
        )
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
