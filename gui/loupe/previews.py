"""Large pictures. The next ones are loaded ahead, so stepping is instant."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPixmap

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.pictures import picture_key, to_image


class _Kept(NamedTuple):
    side: int
    pixmap: QPixmap


class Previews(QObject):
    """The next is chosen only when the last is decoded, so none waits behind a stale one."""

    loaded = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._wanted: dict[object, tuple[Photo, int]] = {}
        self._kept: dict[object, _Kept] = {}
        self._is_loading = False

    def get(self, photo: Photo) -> QPixmap | None:
        """None until it is loaded, and a null pixmap if it cannot be."""
        kept = self._kept.get(picture_key(photo))
        return kept.pixmap if kept else None

    def want(self, photos: Sequence[tuple[Photo, int]]) -> None:
        """The most urgent first, each with its shorter side in pixels. All others are dropped."""
        self._wanted = {}
        for photo, side in photos:
            self._wanted.setdefault(picture_key(photo), (photo, side))
        self._kept = {key: kept for key, kept in self._kept.items() if key in self._wanted}
        self._load_next()

    def _load_next(self) -> None:
        lacking = (
            (photo, side)
            for key, (photo, side) in self._wanted.items()
            if key not in self._kept or self._kept[key].side < side
        )
        if not self._is_loading and (found := next(lacking, None)):
            self._is_loading, take = True, partial(self._take, *found)
            self._session.submit(
                Work.PREVIEW,
                lambda: to_image(self._session.library.photos.preview(*found)),
                take,
                lambda _: take(QImage()),  # the side panel names the cause
            )

    def _take(self, photo: Photo, side: int, image: QImage) -> None:
        self._is_loading = False
        if picture_key(photo) in self._wanted:
            self._kept[picture_key(photo)] = _Kept(side, QPixmap.fromImage(image))
            self.loaded.emit()
        self._load_next()
