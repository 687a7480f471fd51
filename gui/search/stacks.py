"""Whether bursts and copies are shown as one tile each."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from engine.records.events import Work
from engine.records.timeline import Stacking
from gui.base.session import Session


class Stacks(QObject):
    toggled = Signal()  # by the user, who expects the tiles to move
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._wanted, self._awaited = session, False, False
        self.stacking = Stacking()
        session.learned.connect(self._find_at_rest)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted = self._awaited = wanted
        self.stacking = Stacking()
        if not wanted:
            self.toggled.emit()
        elif self._session.has_learned:
            self._find()

    def toggle(self, photo: int | None) -> None:
        """Open this photo's stack, or close it."""
        stack_of, opened = self.stacking.stack_of, self.stacking.opened
        if photo is not None and photo in stack_of:
            photos = {one for one, stack in stack_of.items() if stack == stack_of[photo]}
            opened = opened | photos if opened.isdisjoint(photos) else opened - photos
            self.stacking = replace(self.stacking, opened=opened)
            self.toggled.emit()

    def _find_at_rest(self) -> None:
        if self._awaited or (self._wanted and not self._session.scheduler.is_busy(Work.ANALYSIS)):
            self._find()

    def _find(self) -> None:
        library, submit = self._session.library, self._session.submit
        submit(Work.CHORE, lambda: library.stacks.find(), self._take, key="stacks")

    def _take(self, stack_of: dict[int, int]) -> None:
        awaited, self._awaited = self._awaited, False
        if awaited and not stack_of:
            self._session.told.emit(self.tr("No bursts or copies have been found to stack."))
        if self._wanted and list(stack_of.items()) != list(self.stacking.stack_of.items()):
            self.stacking = replace(self.stacking, stack_of=stack_of)
            (self.toggled if awaited else self.changed).emit()
