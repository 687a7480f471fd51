"""The user's keywords that fall short of being suggested, one click away."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolButton

from engine.records.events import Work
from gui.base.session import Session
from gui.tagging.chips import ChipArea, add_button
from gui.tagging.edits import TagEdits


class LessLikely(ChipArea):
    """For one selected photo. A keyword keeps its place until another photo is selected."""

    loaded = Signal()

    def __init__(self, session: Session, edits: TagEdits) -> None:
        super().__init__(self.tr("Less likely keywords"))
        self._session, self._edits = session, edits
        self._photo: int | None = None
        self.buttons: dict[str, QToolButton] = {}
        self.hide()

    def select(self, photo: int | None) -> None:
        self._photo, self.buttons = photo, {}
        self.set_chips([])

    def load(self) -> None:
        if (photo := self._photo) is not None:
            library, take = self._session.library, partial(self._take, photo)
            self._session.submit(
                Work.SUGGESTIONS,
                lambda: library.suggestions.less_likely(photo),
                take,
                key="less likely",
                interrupt=False,
            )

    def fit(self, width: int, most_lines: int) -> None:
        self.setVisible(bool(self.buttons))
        self.set_lines(min(self.lines_needed(width), most_lines))

    def mark_decided(self, keywords: Collection[str]) -> None:
        for keyword, button in self.buttons.items():
            button.setEnabled(keyword not in keywords)

    def _take(self, photo: int, keywords: list[str]) -> None:
        for keyword in keywords if photo == self._photo else ():
            if keyword not in self.buttons:
                name = self.tr("Add {}").format(keyword)
                self.buttons[keyword] = add_button(keyword, name, self._edits)
                self.add_chip(self.buttons[keyword])
                self.show()
        self.loaded.emit()
