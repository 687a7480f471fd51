"""Choosing, training and downloading models."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.common.events import AnalysisState, Work
from gui.look.messages import ask
from gui.models.train import TrainDialog
from gui.session import Session


class ModelActions(QObject):
    def __init__(self, window: QWidget, session: Session, state: QSettings) -> None:
        super().__init__(window)
        self._window, self._session, self._state = window, session, state
        session.analysis_changed.connect(self._offer_download_once)

    def _offer_download_once(self, analysis: AnalysisState) -> None:
        if analysis.model_missing and not self._state.value("download_offered", False, bool):
            self._state.setValue("download_offered", True)
            self.offer_download()

    def offer_download(self) -> None:
        size = self._session.library.neural.bytes_to_download / 1e9
        if not size:
            self._session.told.emit(self.tr("The model is here already."))
            return
        text = self.tr(
            "To suggest keywords, Tagloom needs Google's SigLIP 2 model: one download of "
            "{:.1f} GB from huggingface.co. Your photos never leave this computer.\n\n"
            "You can browse, tag, search by keyword and export meanwhile, or without it."
        )
        title = self.tr("Download the Model?")
        ask(
            self._window,
            title,
            text.format(size),
            self.tr("Download"),
            self._session.scheduler.download,
        )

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
