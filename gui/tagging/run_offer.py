"""The offer to give the photos around the selected one the same keywords."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.records.events import Work
from engine.records.suggestions import Run
from gui.base.session import Session
from gui.look.controls import flat_button
from gui.tagging.run_dialog import RunDialog


class RunOffer(QObject):
    tagged = Signal(int)  # the run's last photo

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._photo: int | None = None
        self._run = Run()
        name = self.tr("Give the photos around this one the same keywords")
        self.button = flat_button("", name, self.show_run, tone="accent")
        self.select(None)

    def select(self, photo: int | None) -> None:
        self._photo = photo
        self._take(photo, Run())

    def load(self) -> None:
        if (photo := self._photo) is not None:
            library, take = self._session.library, partial(self._take, photo)
            self._session.submit(
                Work.COUNT, lambda: library.suggestions.run_so_far(photo), take, key="run"
            )

    def show_run(self) -> None:
        if self._run.photos:
            dialog = RunDialog(self.button.window(), self._session, self._run)
            dialog.tagged.connect(lambda photos: self.tagged.emit(photos[-1]))
            dialog.open()
        else:
            self._session.told.emit(
                self.tr("No photo around this one would get the same keywords.")
            )

    def _take(self, photo: int | None, run: Run) -> None:
        if photo == self._photo:
            self._run, offer = run, self.tr("The same for these %Ln…", "", len(run.photos))
            if len(run.photos) == 1:
                offer = self.tr("The same for one more…")
            self.button.setText(offer if run.photos else "")
            self.button.setEnabled(bool(run.photos))
