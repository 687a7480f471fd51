"""The list of keys, and the credits."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox

from engine import VERSION
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import Table
from gui.look.layouts import MARGIN, column
from gui.look.menus import submenu
from gui.shell.workspace import Workspace


class KeysDialog(Dialog):
    """Read from the menus, so that it cannot go out of date."""

    def __init__(self, window: QMainWindow, session: Session) -> None:
        super().__init__(window, session, self.tr("Keys"))
        self.table = Table(self.tr("Keys"), [self.tr("To do this"), self.tr("Press")], 380)
        menus = (submenu(window, action) for action in window.menuBar().actions())
        rows = [row for menu in menus if menu for row in _keys_of(menu)]
        self.table.fill([*self._outside_menus(), *rows])
        column(self.table, self.buttons, on=self, margin=MARGIN)
        self.resize(660, min(700, window.height()))

    def _outside_menus(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Move between the window's parts"), _native("Tab")),
            (self.tr("Move between photos"), self.tr("The arrows")),
            (self.tr("Select a run of photos"), self.tr("Shift and the arrows")),
            (self.tr("Add the photo to the selection"), _native("Ctrl+Space")),
            (self.tr("Zoom in the loupe"), "Z    +    -"),
            (self.tr("The next photo, also while zoomed"), _native("PgDown")),
            (self.tr("Open the menu of a photo, folder or keyword"), _native("Shift+F10")),
        ]


def _keys_of(menu: QMenu) -> Iterator[tuple[str, str]]:
    for action in menu.actions():
        if inner := submenu(menu, action):
            listed = list(_keys_of(inner))
            if listed and all(keys[-1].isdigit() for _, keys in listed):
                yield action.iconText(), f"{listed[0][1]} … {listed[-1][1]}"
            else:
                yield from listed
        elif keys := action.shortcuts():
            yield action.iconText().rstrip("…"), "    ".join(map(_native, keys))


def _native(keys: QKeySequence | str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def show_about(window: Workspace) -> None:
    text = QCoreApplication.translate(
        "About",
        "Tagloom {} suggests keywords for photos, and learns your own.\n\n"
        "The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.",
    )
    box = QMessageBox(window, text=text.format(VERSION))
    box.setInformativeText(window.session.library.places.credit)
    box.setWindowTitle("Tagloom")
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.finished.connect(box.deleteLater)
    box.open()
