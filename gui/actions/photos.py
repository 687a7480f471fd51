"""What acts on the selected photos' keywords from outside the panel."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from engine.common import keywords
from engine.common.records import Selection
from gui.session import Session
from gui.widgets.grid import Grid


class PhotoActions(QObject):
    """Reads go on the edit lane, so that they see the edit of the key pressed just before."""

    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__(session)
        self._session, self._library, self._grid = session, session.library, grid

    def copy_keywords(self) -> None:
        def copy(selection: Selection) -> None:
            QApplication.clipboard().setText(keywords.as_typed(selection.applied))
            self._session.told.emit(self.tr("Keywords copied: {}.").format(len(selection.applied)))

        self._session.edits.submit(
            partial(self._library.photos.selection, self._grid.selected()), copy
        )

    def paste_keywords(self) -> None:
        words = keywords.split_typed(QApplication.clipboard().text())
        self._session.tag(self._grid.selected(), self.tr("Paste Keywords"), add=words)

    def tag_with(self, keyword: str) -> None:
        self._session.tag(self._grid.selected(), self.tr("Add Keyword"), add=[keyword])

    def next_untagged(self) -> None:
        photos, after = self._grid.photos, self._grid.currentIndex().row() + 1

        def find() -> int | None:
            tagged = set(self._library.photos.files_of(self._library.photos.in_state("tagged")))
            return next((p for p in photos[after:] + photos[:after] if p not in tagged), None)

        def found(photo: int | None) -> None:
            if photo is None:
                self._session.told.emit(self.tr("Every photo here has a keyword."))
            else:
                self._grid.go_to(photo)

        self._session.edits.submit(find, found)
