"""What acts on the selected photos from the menus."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Qt, QUrl
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QApplication

from engine.records.events import Work
from engine.records.library import Selection
from engine.text import keywords
from gui.base.session import Session
from gui.tiles.grid import Grid

_DRAGGED_HEIGHT = 64


class PhotoActions(QObject):
    """Reads queue behind the edits, so that they see that of the key pressed just before."""

    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__(session)
        self._session, self._library, self._grid = session, session.library, grid
        grid.drag_wanted.connect(self._start_drag)

    def rotate(self, quarter_turns: int) -> None:
        if photos := self._grid.selected():
            work = partial(self._library.tile_details.rotate, photos, quarter_turns)
            self._session.edit(self.tr("Rotate"), work)

    def set_caption(self, photo: int, caption: str) -> None:
        work = partial(self._library.tile_details.set_caption, [photo], caption)
        self._session.edit(self.tr("Change Caption"), work)

    def tag_with(self, keyword: str) -> None:
        self._session.tag(self._grid.selected(), self.tr("Add Keyword"), add=[keyword])

    def copy_keywords(self) -> None:
        def copy(selection: Selection) -> None:
            QApplication.clipboard().setText(keywords.as_typed(selection.applied))
            self._session.told.emit(self.tr("Copied %Ln keyword(s).", "", len(selection.applied)))

        work = partial(self._library.photos.selection, self._grid.selected())
        self._session.submit(Work.EDIT, work, copy)

    def paste_keywords(self) -> None:
        words = keywords.split_typed(QApplication.clipboard().text())
        self._session.tag(self._grid.selected(), self.tr("Paste Keywords"), add=words)

    def next_untagged(self) -> None:
        photos, current, door = (
            self._grid.photos,
            self._grid.selection.current,
            self._library.photos,
        )
        after = 0 if current is None else current + 1

        def find() -> int | None:
            tagged = set(door.files_of(door.in_state("tagged")))
            return next((p for p in photos[after:] + photos[:after] if p not in tagged), None)

        def found(photo: int | None) -> None:
            if photo is None:
                self._session.told.emit(self.tr("Every photo here has a keyword."))
            else:
                self._grid.go_to(photo)

        self._session.submit(Work.EDIT, find, found)

    def _start_drag(self) -> None:
        work = partial(self._library.photos.paths, self._grid.selected())
        self._session.submit(Work.READ, work, lambda paths: self._drag(list(paths.values())))

    def _drag(self, files: list[Path]) -> None:
        if not QApplication.mouseButtons():  # let go while the paths were being fetched
            return
        data, drag = QMimeData(), QDrag(self._grid)
        data.setUrls([QUrl.fromLocalFile(str(file)) for file in files])
        drag.setMimeData(data)
        if thumbnail := self._grid.tiles.thumbnail(self._grid.current or 0):
            smoothly = Qt.TransformationMode.SmoothTransformation
            drag.setPixmap(thumbnail.scaledToHeight(_DRAGGED_HEIGHT, smoothly))
        drag.exec(Qt.DropAction.CopyAction)  # a move would let another program take the photo
