"""Offers to read the text in pictures, when a search first finds too little."""

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFileDialog

from engine.records.events import Work
from engine.records.results import Results
from engine.records.searching import Notice, Sense
from gui.base.session import Session
from gui.base.state import State
from gui.look.controls import Banner, button, icon_button

_ANSWERED = "text offered"  # in the window's state


class TextOffer(Banner):
    """Once it has been turned down, only a search with `text:` brings it back."""

    def __init__(self, session: Session, state: State) -> None:
        super().__init__("captions", "accent")
        self._session, self._state, self._is_wanted = session, state, False
        self.turn_on = button(self.tr("Read Text"), self._turn_on, primary=True)
        self.from_folder = button(self.tr("From a Folder…"), self._choose_folder)
        self.dismiss = icon_button("x", self.tr("Dismiss"), self._close, tone="quiet")
        self.add_controls(self.turn_on, self.from_folder, self.dismiss)

    def follow(self, results: Results) -> None:
        is_asked_for = any(note.notice is Notice.TEXT_NOT_READ for note in results.remarks)
        has_unknown = any(part.reading.sense is Sense.DESCRIPTION for part in results.parts)
        is_first = has_unknown and not self._state.flag(_ANSWERED)
        self._is_wanted = (is_asked_for or is_first) and not self._session.settings.ocr
        if self._is_wanted:
            door = self._session.library.picture_text
            self._session.submit(Work.READ, lambda: door.bytes_to_download, self._offer)
        else:
            self.hide()

    def _offer(self, bytes_to_download: int) -> None:
        in_si = QLocale.DataSizeFormat.DataSizeSIFormat
        size = QLocale().formattedDataSize(bytes_to_download, 0, in_si)
        sentences = [
            self.tr("Tagloom can also find the words on signs, menus and screenshots."),
            self.tr("This downloads a model of {}.").format(size) if bytes_to_download else "",
            self.tr("No photo or word leaves this computer."),
        ]
        self.text.setText(" ".join(filter(None, sentences)))
        self.from_folder.setVisible(bytes_to_download > 0)
        self.setVisible(self._is_wanted)

    def _turn_on(self, _: object = None) -> None:
        library, scheduler = self._session.library, self._session.scheduler
        self._close()
        self._session.change(
            lambda: library.change_settings(ocr=True), lambda _: scheduler.download()
        )

    def _choose_folder(self) -> None:
        door, session = self._session.library.picture_text, self._session
        if name := QFileDialog.getExistingDirectory(self, self.tr("The Text Model's Folder")):
            session.submit(
                Work.CHORE, lambda: door.get_model(Path(name)), self._turn_on, session.failed.emit
            )

    def _close(self) -> None:
        self._state.setValue(_ANSWERED, True)
        self._is_wanted = False
        self.hide()
