"""Folders, backups, and handing photos to other programs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from engine.library import format_table, restore_backup, write_output
from gui.background import FolderWatch
from gui.session import Session
from gui.widgets.common import ask

_MOST_OPENED = 10


def reveal(path: Path) -> bool:
    return QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


class FileActions(QObject):
    def __init__(self, window: QWidget, session: Session, watch: FolderWatch) -> None:
        super().__init__(window)
        self._window, self._session, self._library = window, session, session.library
        self._watch = watch

    def add_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, self.tr("Add a Folder")):
            self._watch.add([Path(folder)])

    def fill_menu(self, menu: QMenu, folder: str) -> None:
        menu.addAction(self.tr("Show in File Manager"), partial(reveal, Path(folder)))
        menu.addAction(self.tr("Rescan"), self._watch.rescan)
        menu.addAction(self.tr("It Has Moved…"), partial(self._relocate, folder))
        menu.addAction(self.tr("Remove from Library…"), partial(self.remove, folder))

    def remove(self, folder: str) -> None:
        text = self.tr(
            "Take {} out of the library? No file is deleted, and its keywords are there again "
            "if you add it later."
        )
        work = partial(self._session.change, partial(self._library.files.remove_folder, folder))
        ask(self._window, self.tr("Remove Folder"), text.format(folder), self.tr("Remove"), work)

    def _relocate(self, folder: str) -> None:
        if target := QFileDialog.getExistingDirectory(self._window, self.tr("Where Is It Now?")):
            work = partial(self._library.files.relocate_folder, folder, str(Path(target)))
            self._session.edits.submit(work, lambda _: self._watch.rescan())

    def export_table(self, tiles: list[int]) -> None:
        kinds = {"CSV (*.csv)": "csv", "JSON (*.json)": "json", self.tr("Text (*.txt)"): "txt"}
        title = self.tr("Export the Shown Photos' Keywords")
        name, chosen = QFileDialog.getSaveFileName(self._window, title, "", ";;".join(kinds))
        if name:
            path, library = Path(name), self._library
            kind = path.suffix[1:].lower()
            if kind not in kinds.values():
                kind = kinds.get(chosen, "csv")
                path = path if path.suffix else path.with_suffix(f".{kind}")
            self._write(
                path,
                lambda: write_output(
                    path, format_table(library.photos.get(library.photos.files_of(tiles)), kind)
                ),
            )

    def back_up(self) -> None:
        title = self.tr("Back Up the Library")
        name, _ = QFileDialog.getSaveFileName(self._window, title, "tagloom-backup.sqlite")
        if name:
            self._write(Path(name), partial(self._library.files.back_up, Path(name)))

    def _write(self, path: Path, work: Callable[[], None]) -> None:
        done = self.tr("Wrote {}.").format(path)
        self._session.exports.submit(
            work, lambda _: self._session.told.emit(done), self._session.failed.emit
        )

    def restore(self) -> None:
        title, folder = self.tr("Restore the Library"), self._library.folder
        name, _ = QFileDialog.getOpenFileName(self._window, title, str(folder / "backups"))

        def agreed() -> None:
            self._session.undo_stack.clear()
            self._session.scans.cancel_all()
            work = partial(restore_backup, folder, Path(name))
            self._session.edits.submit(work, lambda _: self._watch.rescan())

        if name:
            text = self.tr("Replace the library with {}? What it holds now is kept in {}.")
            ask(self._window, title, text.format(name, folder), self.tr("Restore"), agreed)

    def with_paths(self, tiles: list[int], use: Callable[[list[Path]], object]) -> None:
        self._session.reads.submit(lambda: list(self._library.photos.paths(tiles).values()), use)

    def open_elsewhere(self, tiles: list[int]) -> None:
        self.with_paths(tiles[:_MOST_OPENED], lambda paths: list(map(reveal, paths)))

    def show_in_folder(self, tiles: list[int]) -> None:
        self.with_paths(tiles[:1], lambda paths: [reveal(path.parent) for path in paths])

    def copy_paths(self, tiles: list[int]) -> None:
        clipboard = QApplication.clipboard()
        self.with_paths(tiles, lambda paths: clipboard.setText("\n".join(map(str, paths))))
