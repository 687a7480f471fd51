"""Adding, moving and removing the library's folders."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.base.session import Session
from gui.folders.problems import ProblemsDialog
from gui.folders.watch import FolderWatch
from gui.look.messages import ask


class FolderActions(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session, self._files = window, session, session.library.files
        self.watch = FolderWatch(session)

    def add(self) -> None:
        start = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        if folder := QFileDialog.getExistingDirectory(self._window, self.tr("Add a Folder"), start):
            self.watch.add([Path(folder)])

    def take_drop(self, event: QDropEvent, *, add: bool) -> None:
        """Only as a copy: after a move, the program that they came from would delete the files."""
        copy, urls = Qt.DropAction.CopyAction, event.mimeData().urls()
        paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if paths and event.source() is None and event.possibleActions() & copy:
            event.setDropAction(copy)
            event.accept()
            if add:
                self.watch.add(paths)

    def remove(self, folder: str) -> None:
        text = self.tr(
            "Take {} out of the library? No file is deleted, and its keywords are there again "
            "if you add it later."
        )
        work = partial(self._session.change, partial(self._files.remove_folder, folder))
        ask(self._window, self.tr("Remove Folder"), text.format(folder), self.tr("Remove"), work)

    def relocate(self, folder: str) -> None:
        if target := QFileDialog.getExistingDirectory(self._window, self.tr("Where Is It Now?")):
            work = partial(self._files.relocate_folder, folder, str(Path(target)))
            self._session.change(work, lambda _: self.watch.rescan())

    def show_problems(self) -> None:
        dialog = ProblemsDialog(self._window, self._session)
        dialog.rescan_asked.connect(self.watch.rescan)
        dialog.open()
