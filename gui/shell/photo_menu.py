"""The Photo menu, which is the tiles' context menu too."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from engine.records.culling import REJECTED
from engine.records.details import LABELS
from gui.inputs.stars import MOST_STARS
from gui.look.labels import label_name
from gui.look.menus import add, add_switch
from gui.shell.workspace import Workspace


class PhotoMenu(QMenu):
    def __init__(self, window: Workspace) -> None:
        super().__init__(window.menuBar())
        self.setTitle(self.tr("&Photo"))
        self._window = window
        self._add_culling()
        self._add_albums()
        before = self._entries()
        self._add_describing()
        self._add_exploring()
        # Side by side there is no selection in the timeline, and no side panel, for these.
        self.for_selection = [one for one in self._entries() if one not in before]
        self._add_other_programs()
        self.for_culling = [one for one in self._entries() if one not in self.for_selection]

    def _entries(self) -> list[QAction]:
        return [one for menu in (self, *self.findChildren(QMenu)) for one in menu.actions()]

    def _add_culling(self) -> None:
        culling, rating = self._window.culling, self.addMenu(self.tr("&Rating"))
        for stars in range(MOST_STARS + 1):
            text = "★" * stars or self.tr("None")
            add(rating, text, partial(culling.rate_by_key, stars), str(stars))
        labels = self.addMenu(self.tr("Colo&ur Label"))
        for label, key in zip_longest(LABELS, "6789", fillvalue=""):  # Lightroom's keys
            add(labels, label_name(label), partial(culling.toggle_label, label), *key)
        add(labels, self.tr("None"), partial(culling.toggle_label, None))
        reject = partial(culling.rate_by_key, REJECTED)
        add(self, self.tr("Re&ject and Go On"), reject, "X").setAutoRepeat(False)
        for view in (self._window.grid, self._window.pages.loupe.picture):
            deleting = QShortcut(view)
            deleting.setContext(Qt.ShortcutContext.WidgetShortcut)
            deleting.setKeys([QKeySequence("Del"), QKeySequence("Backspace")])
            deleting.setAutoRepeat(False)
            deleting.activated.connect(reject)
        add(self, self.tr("Take the Rejection &Back"), culling.unreject, "U")
        text = self.tr("&Go On After Rating")
        self.advancing = add_switch(self, text, culling.set_advancing, "A")
        self.addSeparator()

    def _add_albums(self) -> None:
        albums, selected = self._window.albums, self._window.selected
        text = self.tr("In or Out of the &Current Album")
        add(self, text, lambda: albums.toggle(selected()), "B")
        choices = self.addMenu(self.tr("Add to &Album"))
        choices.aboutToShow.connect(partial(albums.fill_menu, choices, selected))
        self.addSeparator()

    def _add_describing(self) -> None:
        window, describe, start = self._window, self._window.describe, self._window.start_describing
        add(self, self.tr("Rotate Lef&t"), partial(window.photos.rotate, -1), "[")
        add(self, self.tr("Rotate R&ight"), partial(window.photos.rotate, 1), "]")
        menu = self.addMenu(self.tr("&Describe"))
        add(menu, self.tr("Edit the &Caption"), window.edit_caption, "C")
        add(menu, self.tr("Edit &All Texts"), partial(start, describe.fields["title"]), "D")
        add(menu, self.tr("Apply the &Template"), describe.apply_template, "T")
        add(menu, self.tr("Set the &Date"), partial(start, describe.date))
        add(menu, self.tr("&Shift the Dates…"), window.shift_dates, "Shift+D")
        add(menu, self.tr("Add a &Face"), window.draw_face, "Shift+F")
        window.places.fill_menu(self.addMenu(self.tr("&Place")))
        self.addSeparator()

    def _add_exploring(self) -> None:
        window, grid, panel = self._window, self._window.grid, self._window.panel
        toggle_stack, like = window.pages.photos.finder.stacks.toggle, window.navigation.more_like
        add(self, self.tr("&Next Untagged"), window.photos.next_untagged, "Ctrl+J")
        add(self, self.tr("Open or Close Its &Stack"), lambda: toggle_stack(grid.current), "S")
        add(self, self.tr("More &Like This"), lambda: like(panel.photo), "Ctrl+L")
        add(self, self.tr("&Why These Suggestions?"), panel.show_why, "Ctrl+I")
        self.addSeparator()

    def _add_other_programs(self) -> None:
        window, programs = self._window, self._window.programs
        add(self, self.tr("&Open in Another Program"), window.open_elsewhere, "Ctrl+E")
        choices = self.open_with = self.addMenu(self.tr("Op&en With"))
        choices.aboutToShow.connect(partial(programs.fill_menu, choices, window.seen_selected))
        add(self, self.tr("Show in &File Manager"), self._show_files)
        copying = self.addMenu(self.tr("Cop&y"))
        add(copying, self.tr("Copy the &Path"), self._copy_paths, "Ctrl+Shift+C")
        add(copying, self.tr("Copy the &Text in the Picture"), self._copy_text, "Ctrl+Shift+T")
        add(self, self.tr("S&hare…"), window.share)

    def _show_files(self) -> None:
        selected = self._window.selected()
        self._window.programs.show_files(lambda: selected)

    def _copy_paths(self) -> None:
        selected = self._window.selected()
        self._window.programs.copy_paths(lambda: selected)

    def _copy_text(self) -> None:
        window = self._window
        window.pages.loupe.text.copy_from(next(iter(window.seen_selected()), None))
