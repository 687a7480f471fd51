"""What the People page shows until face finding is turned on."""

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.records.events import Work
from gui.base.session import Session
from gui.look.controls import EmptyState, button
from gui.look.layouts import column


class Invitation(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.turn_on = button(self.tr("Find Faces"), self._turn_on, primary=True)
        self.from_folder = button(self.tr("Take the Model from a Folder…"), self._choose_folder)
        self.state = EmptyState("scan-face", self.turn_on, self.from_folder)
        column(self.state, on=self)
        self.setFocusProxy(self.turn_on)

    def offer(self, bytes_to_download: int, error: str) -> None:
        size = QLocale().formattedDataSize(
            bytes_to_download, 0, QLocale.DataSizeFormat.DataSizeSIFormat
        )
        sentences = [
            self.tr("Tagloom groups the faces in your photos, and you give each group a name."),
            self.tr("This downloads a face model of {}.").format(size) if bytes_to_download else "",
            self.tr("No photo, face or name leaves this computer."),
            error,
        ]
        self.state.say(
            self.tr("Find the people in your photos"), "\n".join(filter(None, sentences))
        )
        self.from_folder.setVisible(bytes_to_download > 0)

    def _turn_on(self, _: object = None) -> None:
        library, scheduler = self._session.library, self._session.scheduler
        self._session.change(
            lambda: library.change_settings(faces=True), lambda _: scheduler.download()
        )

    def _choose_folder(self) -> None:
        library = self._session.library
        if name := QFileDialog.getExistingDirectory(self, self.tr("The Face Model's Folder")):
            self._session.submit(
                Work.CHORE,
                lambda: library.people.get_model(Path(name)),
                self._turn_on,
                self._session.failed.emit,
            )
