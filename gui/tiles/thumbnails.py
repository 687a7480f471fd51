"""The tiles' pictures: first from the cache, then sharper from the file if the tiles are large."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage, QPixmap

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.pictures import picture_key, to_image

_PIXELS_KEPT = 40_000_000  # 160 MB, which is 600 thumbnails; more if more are on the screen
_MOST_ENLARGED = 1.3  # beyond this a thumbnail looks soft


class Thumbnails(QObject):
    loaded = Signal(object)  # a photo's id

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._photos = session, session.library.photos
        self.pixmaps: OrderedDict[int, QPixmap] = OrderedDict()
        self.failures: dict[int, str] = {}
        self._asked: dict[Hashable, tuple[object, int]] = {}  # the picture, and a sharp height
        self._wanted: set[int] = set()
        self._pixels = 0

    def load(self, photos: Sequence[Photo]) -> None:
        """In place of those that are still waiting."""
        self._wanted = {photo.id for photo in photos}
        for dropped in self._session.scheduler.keep_only(Work.THUMBNAIL, self._wanted):
            self._asked.pop(dropped, None)
        for photo in photos:
            if photo.id in self.pixmaps:
                self.pixmaps.move_to_end(photo.id)
            if self._asked.get(photo.id, (None,))[0] != picture_key(photo):
                self._ask(photo, 0)

    def sharpen(self, photos: Sequence[Photo], height: int) -> None:
        """Those that are too small for rows of this many pixels."""
        for photo in photos:
            pixmap, asked = self.pixmaps.get(photo.id), self._asked.get(photo.id)
            if pixmap and asked and asked[1] < height and not photo.offline:
                is_whole = pixmap.height() >= (photo.height or 0)
                if pixmap.height() * _MOST_ENLARGED < height and not is_whole:
                    self._ask(photo, height)

    def _ask(self, photo: Photo, height: int) -> None:
        self._asked[photo.id] = picture_key(photo), height
        self._session.submit(
            Work.THUMBNAIL,
            partial(self._read, photo, height),
            partial(self._take, photo.id),
            partial(self._take_failure, photo.id, height),
            key=photo.id,
        )

    def _read(self, photo: Photo, height: int) -> QImage:
        if not height:
            return to_image(self._photos.thumbnail(photo))
        image = to_image(self._photos.preview(photo, height))
        smoothly = Qt.TransformationMode.SmoothTransformation
        return image.scaledToHeight(min(image.height(), height), smoothly)

    def _take(self, photo: int, image: QImage) -> None:
        self.failures.pop(photo, None)
        self._drop(photo)
        self.pixmaps[photo] = QPixmap.fromImage(image)
        self._pixels += image.width() * image.height()
        while self._pixels > _PIXELS_KEPT and next(iter(self.pixmaps)) not in self._wanted:
            oldest = next(iter(self.pixmaps))
            self._drop(oldest)
            self._asked.pop(oldest, None)
        self.loaded.emit(photo)

    def _take_failure(self, photo: int, height: int, message: str) -> None:
        if not height:
            self.failures[photo] = message
            self._drop(photo)
            self.loaded.emit(photo)

    def _drop(self, photo: int) -> None:
        if pixmap := self.pixmaps.pop(photo, None):
            self._pixels -= pixmap.width() * pixmap.height()
