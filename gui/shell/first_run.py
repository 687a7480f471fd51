"""Leads a new user from the first photos to what Tagloom has found in them."""

from PySide6.QtCore import QObject

from engine.common.progress import Progress, Stage
from engine.records.events import Work
from gui.base.entries import EXPLORE
from gui.base.session import Session
from gui.base.state import State
from gui.shell.pages import Pages

_ENOUGH_TO_EXPLORE = 20  # analysed photos


class FirstRun(QObject):
    def __init__(self, session: Session, pages: Pages, state: State) -> None:
        super().__init__(pages)
        self._neural = session.library.neural
        self._pages, self._state, self._hint = pages, state, pages.photos.hint
        self._hint.dismissed.connect(self._finish)
        pages.turned.connect(self._finish_in_explore)
        session.progressed.connect(self._note_progress)

    def _note_progress(self, work: Work, step: Progress) -> None:
        has_enough = step.stage is Stage.ANALYSING and step.done >= _ENOUGH_TO_EXPLORE
        if work is Work.ANALYSIS and has_enough and not self._state.flag("explored"):
            self._hint.setVisible(self._neural.ready)  # copies are looked for without it too

    def _finish_in_explore(self) -> None:
        if self._pages.current is self._pages.listed[EXPLORE] and self._pages.photos.grid.photos:
            self._finish()

    def _finish(self) -> None:
        self._state.setValue("explored", True)
        self._hint.hide()
