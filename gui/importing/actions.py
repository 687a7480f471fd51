"""Choosing a catalogue to import."""

from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.base.session import Session
from gui.importing.dialog import ImportDialog


class ImportActions(QObject):
    imported = Signal()

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session

    def choose(self) -> None:
        """Both programs keep their catalogue among the user's pictures, unless told otherwise."""
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        kinds = self.tr("Catalogues (*.lrcat digikam4.db);;All files (*)")
        title = self.tr("Import from Lightroom or digiKam")
        if file := QFileDialog.getOpenFileName(self._window, title, pictures, kinds)[0]:
            dialog = ImportDialog(self._window, self._session, Path(file))
            dialog.imported.connect(self.imported)
            dialog.open()
