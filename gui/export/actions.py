"""Getting the user's work out of the library, and a backup into it again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.library import Content, format_table, write_output
from engine.records.events import Work
from gui.base.session import Session
from gui.export.dialog import ExportDialog
from gui.look.messages import ask


class ExportActions(QObject):
    restored = Signal()

    def __init__(self, window: QWidget, session: Session, state: QSettings) -> None:
        super().__init__(window)
        self._window, self._session, self._library = window, session, session.library
        self._state = state

    def export_sidecars(self, selected: list[int]) -> None:
        ExportDialog(self._window, self._session, self._state, selected).open()

    def export_table(self, tiles: list[int]) -> None:
        formats = {"CSV (*.csv)": "csv", "JSON (*.json)": "json", self.tr("Text (*.txt)"): "txt"}
        title = self.tr("Export the Shown Photos' Keywords")
        name, chosen = QFileDialog.getSaveFileName(self._window, title, "", ";;".join(formats))
        if not name:
            return
        path, photos = Path(name), self._library.photos
        suffix = path.suffix[1:].lower()
        if suffix not in formats.values():
            suffix = formats.get(chosen, "csv")
            path = path if path.suffix else path.with_suffix(f".{suffix}")

        def write() -> None:
            table = format_table(photos.get(photos.files_of(tiles)), suffix)
            write_output(path, table, Content.TABLE)

        self._write(path, write)

    def back_up(self) -> None:
        title = self.tr("Back Up the Library")
        name, _ = QFileDialog.getSaveFileName(self._window, title, "tagloom-backup.sqlite")
        if name:
            self._write(Path(name), partial(self._library.files.back_up, Path(name)))

    def restore(self) -> None:
        title, folder = self.tr("Restore the Library"), self._library.folder
        name, _ = QFileDialog.getOpenFileName(self._window, title, str(folder / "backups"))

        def agreed() -> None:
            self._session.undo_stack.clear()
            self._session.scheduler.cancel(Work.SCAN)
            work = partial(self._library.files.restore, Path(name))
            self._session.change(work, lambda _: self.restored.emit())

        if name:
            text = self.tr("Replace the library with {}? What it holds now is kept in {}.")
            ask(self._window, title, text.format(name, folder), self.tr("Restore"), agreed)

    def _write(self, path: Path, work: Callable[[], object]) -> None:
        session, done = self._session, self.tr("Wrote {}.").format(path)
        session.submit(Work.EXPORT, work, lambda _: session.told.emit(done), session.failed.emit)
