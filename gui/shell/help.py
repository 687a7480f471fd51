"""The manual, the list of keys, and the credits."""

from collections.abc import Iterator
from importlib import metadata

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QDesktopServices, QKeySequence, QTextCursor, QTextTable
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QTextBrowser, QWidget

import resources
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import Table
from gui.look.layouts import MARGIN, column
from gui.look.menus import submenu
from gui.look.theme import colours

MANUAL = resources.FOLDER.parent / "docs" / "window.md"


class ManualDialog(Dialog):
    """The pages under docs/, which are installed with the program."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("Tagloom's Manual"))
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(self.tr("Manual"))
        self.text.document().setDocumentMargin(MARGIN)
        self.text.anchorClicked.connect(self._follow)
        self.text.sourceChanged.connect(self._space_out)
        back = self.add_action(self.tr("Back"), self.text.backward)
        back.setEnabled(False)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.text.setSource(QUrl.fromLocalFile(str(MANUAL)))
        column(self.text, self.buttons, on=self, margin=MARGIN)
        self.resize(820, min(760, parent.height()))

    def _follow(self, link: QUrl) -> None:
        target = self.text.source().resolved(link)
        if target.isLocalFile() and target.fileName().endswith(".md"):
            self.text.setSource(target)
        else:
            QDesktopServices.openUrl(target)

    def _space_out(self) -> None:
        """Qt sets Markdown's headings and tables very tightly."""
        document = self.text.document()
        for block in map(document.findBlockByNumber, range(1, document.blockCount())):
            if (style := block.blockFormat()).headingLevel():
                style.setTopMargin(MARGIN + 4)
                QTextCursor(block).setBlockFormat(style)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setCellPadding(5)
                look.setBorderBrush(colours().line)
                table.setFormat(look)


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


def show_about(window: QWidget) -> None:
    text = QCoreApplication.translate(
        "About",
        "Tagloom {} suggests keywords for photos, and learns your own.\n\n"
        "The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.",
    )
    box = QMessageBox(window, text=text.format(metadata.version("tagloom")))
    box.setWindowTitle("Tagloom")
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.finished.connect(box.deleteLater)
    box.open()
