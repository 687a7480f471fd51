"""Large pictures for the loupe. The next photo's is loaded ahead, so that stepping is instant."""

from collections import OrderedDict
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage, QPixmap

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.pictures import picture_key, to_image

_KEPT = 3  # the photo and its neighbours


class Previews(QObject):
    loaded = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._kept: OrderedDict[object, tuple[int, QPixmap]] = OrderedDict()
        self._loading: dict[str, tuple[object, int]] = {}

    def get(self, photo: Photo) -> QPixmap | None:
        """None until it is loaded, and a null pixmap if it cannot be."""
        kept = self._kept.get(picture_key(photo))
        return kept[1] if kept else None

    def load(self, photo: Photo, side: int, *, ahead: bool = False) -> None:
        """With a shorter side of at least this many pixels."""
        key, job = picture_key(photo), "loupe ahead" if ahead else "loupe"
        if key in self._kept:
            self._kept.move_to_end(key)
        is_coming = any(other == key and large >= side for other, large in self._loading.values())
        if is_coming or (key in self._kept and self._kept[key][0] >= side):
            return
        self._loading[job], photos = (key, side), self._session.library.photos
        take = partial(self._take, job, key, side)
        self._session.submit(
            Work.PREVIEW,
            lambda: to_image(photos.preview(photo, side)),
            take,
            lambda _: take(QImage()),  # the side panel names the cause
            key=job,
            interrupt=False,
        )

    def clear(self) -> None:
        self._kept.clear()

    def _take(self, job: str, key: object, side: int, image: QImage) -> None:
        if self._loading.get(job) == (key, side):
            del self._loading[job]
        self._kept[key] = side, QPixmap.fromImage(image)
        while len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        self.loaded.emit()
