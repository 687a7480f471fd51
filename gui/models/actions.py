"""Choosing, training and downloading models."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.records.events import AnalysisState, Work
from gui.base.session import Session
from gui.look.messages import ask
from gui.look.text import number
from gui.models.train import TrainDialog


class ModelActions(QObject):
    def __init__(self, window: QWidget, session: Session, state: QSettings) -> None:
        super().__init__(window)
        self._window, self._session, self._state = window, session, state
        session.analysis_changed.connect(self._offer_download_once)

    def _offer_download_once(self, analysis: AnalysisState) -> None:
        if analysis.suggestions_wait and not self._state.value("download_offered", False, bool):
            self._state.setValue("download_offered", True)
            self.offer_download()

    def offer_download(self) -> None:
        neural = self._session.library.neural
        first, second = (
            number(round(size / 1e6))
            for size in (neural.bytes_to_download, neural.text_bytes_to_download)
        )
        if neural.text_ready and not self._session.scheduler.analysis_state.model_missing:
            self._session.told.emit(self.tr("The model is here already."))
        elif neural.ready:  # the user has agreed before
            self._session.scheduler.download()
        else:
            text = self.tr(
                "To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. "
                "Suggestions begin after {} MB. Another {} MB follow in the background, for "
                "searching by description and for your own words.\n\n"
                "Your photos never leave this computer. You can browse, tag, search by keyword "
                "and export meanwhile, or without the model."
            ).format(first, second)
            title, download = self.tr("Download the Model?"), self._session.scheduler.download
            ask(self._window, title, text, self.tr("Download"), download)

    def take_from_folder(self) -> None:
        title = self.tr("The Folder with model.safetensors and tokenizer.json")
        if folder := QFileDialog.getExistingDirectory(self._window, title):
            self._session.scheduler.download(Path(folder))

    def train(self) -> None:
        TrainDialog(self._window, self._session).open()

    def use_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, self.tr("Use a Model File"))
        if name:
            self._switch(lambda: self._session.library.training.use_file(Path(name)))

    def use_built_in(self) -> None:
        self._switch(lambda: self._session.library.training.use_built_in())

    def _switch(self, work: Callable[[], None]) -> None:
        self._session.submit(Work.CHORE, work, None, self._session.failed.emit)
