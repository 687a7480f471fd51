"""The menu bar, which shows every key."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from engine.records.culling import REJECTED
from engine.records.details import LABELS
from gui.inputs.stars import MOST_STARS
from gui.look.labels import label_name
from gui.look.menus import add, add_switch
from gui.shell.help import KeysDialog, ManualDialog, show_about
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
        self.photo = bar.addMenu(self.tr("&Photo"))
        self._photo(self.photo)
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
        copy_text = window.pages.loupe.text.copy_from
        text = self.tr("Copy the Te&xt in the Picture")
        add(menu, text, lambda: copy_text(window.grid.current), "Ctrl+Shift+T")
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

    def _photo(self, menu: QMenu) -> None:
        window, photos, panel = self._window, self._window.photos, self._window.panel
        stacks, like = window.pages.photos.finder.stacks, window.navigation.more_like
        self._culling(menu)
        self._albums(menu)
        self._for_culling += (first := menu.actions())
        add(menu, self.tr("Rotate Lef&t"), partial(photos.rotate, -1), "[")
        add(menu, self.tr("Rotate R&ight"), partial(photos.rotate, 1), "]")
        add(menu, self.tr("Edit the &Caption"), window.edit_caption, "C")
        describe, start = window.describe, window.start_describing
        add(menu, self.tr("Describe"), partial(start, describe.fields["title"]), "D")
        add(menu, self.tr("Apply the Te&mplate"), describe.apply_template, "T")
        add(menu, self.tr("Set the Date"), partial(start, describe.date))
        add(menu, self.tr("Shift the Dates…"), window.shift_dates, "Shift+D")
        add(menu, self.tr("Add a Face"), window.draw_face, "Shift+F")
        self._for_selection += window.places.fill_menu(menu.addMenu(self.tr("Place"))).actions()
        menu.addSeparator()
        add(menu, self.tr("&Next Untagged"), photos.next_untagged, "Ctrl+J")
        add(
            menu,
            self.tr("Open or Close Its &Stack"),
            lambda: stacks.toggle(window.grid.current),
            "S",
        )
        add(menu, self.tr("More &Like This"), lambda: like(panel.photo), "Ctrl+L")
        add(menu, self.tr("&Why These Suggestions?"), panel.show_why, "Ctrl+I")
        self._for_selection += (second := menu.actions())[len(first) :]
        menu.addSeparator()
        self._other_programs(menu)
        self._for_culling += menu.actions()[len(second) :]

    def _culling(self, menu: QMenu) -> None:
        culling, rating = self._window.culling, menu.addMenu(self.tr("&Rating"))
        for stars in range(MOST_STARS + 1):
            text = "★" * stars or self.tr("None")
            add(rating, text, partial(culling.rate_by_key, stars), str(stars))
        labels = menu.addMenu(self.tr("Colo&ur Label"))
        for label, key in zip_longest(LABELS, "6789", fillvalue=""):  # Lightroom's keys
            add(labels, label_name(label), partial(culling.toggle_label, label), *key)
        add(labels, self.tr("None"), partial(culling.toggle_label, None))
        add(menu, self.tr("Re&ject and Go On"), partial(culling.rate_by_key, REJECTED), "X")
        for view in (self._window.grid, self._window.pages.loupe.picture):
            deleting = QShortcut(view)
            deleting.setContext(Qt.ShortcutContext.WidgetShortcut)
            deleting.setKeys([QKeySequence("Del"), QKeySequence("Backspace")])
            deleting.activated.connect(partial(culling.rate_by_key, REJECTED))
        add(menu, self.tr("Take the Rejection &Back"), culling.unreject, "U")
        text = self.tr("&Go On After Rating")
        self.advancing = add_switch(menu, text, culling.set_advancing, "A")
        self._for_culling += rating.actions() + labels.actions()
        menu.addSeparator()

    def _albums(self, menu: QMenu) -> None:
        albums, selected = self._window.albums, self._window.selected
        text = self.tr("A&dd to or Take from the Current Album")
        add(menu, text, lambda: albums.toggle(selected()), "B")
        choices = menu.addMenu(self.tr("Add to &Album"))
        choices.aboutToShow.connect(lambda: albums.fill_menu(choices, selected))
        menu.addSeparator()

    def _other_programs(self, menu: QMenu) -> None:
        window, programs = self._window, self._window.programs
        add(menu, self.tr("&Open in Another Program"), window.open_elsewhere, "Ctrl+E")
        self.open_with = menu.addMenu(self.tr("Op&en With"))
        self.open_with.aboutToShow.connect(
            partial(programs.fill_menu, self.open_with, window.seen_selected)
        )
        add(
            menu,
            self.tr("Show in &File Manager"),
            lambda: programs.show_files(window.selected().copy),
        )
        add(
            menu,
            self.tr("Copy &Path"),
            lambda: programs.copy_paths(window.selected().copy),
            "Ctrl+Shift+C",
        )
        copy_text = window.pages.loupe.text.copy_from
        text = self.tr("Copy the Te&xt in the Picture")
        add(menu, text, lambda: copy_text(window.grid.current), "Ctrl+Shift+T")
        add(menu, self.tr("S&hare…"), window.share)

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
