"""The cards' pictures, loaded as they are painted."""

from collections import OrderedDict
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from engine.common.errors import TagloomError
from engine.records.events import Work
from engine.records.people import FaceId
from gui.base.session import Session
from gui.cards.card import Picture
from gui.look.pictures import to_image

_KEPT = 300  # unless more than that are on the screen
_BATCH = 8  # few enough that scrolling on never waits for pictures that have gone by


class CardPictures(QObject):
    """Whoever paints them repaints at `loaded`, and so asks for those that are still missing."""

    loaded = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self._kept: OrderedDict[Picture, QPixmap] = OrderedDict()
        self._fresh: set[Picture] = set()
        self._painted: dict[Picture, None] = {}  # since the last batch arrived, in order
        self.loading = False
        session.photos_changed.connect(self._load_again)
        session.faces_changed.connect(self._load_again)

    @classmethod
    def of(cls, session: Session) -> "CardPictures":
        """All pages share one."""
        return session.findChild(cls) or cls(session)

    def get(self, picture: Picture | None) -> QPixmap | None:
        """None until it is loaded, and a null pixmap if it cannot be."""
        if picture is None:
            return None
        self._painted[picture] = None
        if picture not in self._fresh and not self.loading:
            self.loading = True
            QTimer.singleShot(0, self, self._load_batch)
        return self._kept.get(picture)

    def _load_again(self) -> None:
        """A photo may have been turned, or have come back online."""
        self._fresh.clear()
        self.loaded.emit()

    def _load_batch(self) -> None:
        missing = [picture for picture in self._painted if picture not in self._fresh]
        # Not as thumbnails, which the timeline drops from the queue as it scrolls.
        self._session.submit(Work.PREVIEW, partial(self._read_all, missing[:_BATCH]), self._take)

    def _read_all(self, pictures: list[Picture]) -> dict[Picture, QImage]:
        images = dict.fromkeys(pictures, QImage())
        for picture in pictures:
            with suppress(TagloomError):
                images[picture] = self._read(picture)
        return images

    def _read(self, picture: Picture) -> QImage:
        library = self._library
        if isinstance(picture.of, FaceId):
            return to_image(library.people.crop(picture.of))
        photos = library.photos.get([picture.of])
        image = to_image(library.photos.thumbnail(photos[0])) if photos else QImage()
        if picture.side and photos:
            covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
            smoothly = Qt.TransformationMode.SmoothTransformation
            return image.scaled(picture.side, picture.side, covering, smoothly)
        return image

    def _take(self, images: dict[Picture, QImage]) -> None:
        self._kept.update({picture: QPixmap.fromImage(image) for picture, image in images.items()})
        self._fresh.update(images)
        for picture in self._painted.keys() & self._kept.keys():
            self._kept.move_to_end(picture)
        while len(self._kept) > max(_KEPT, len(self._painted)):
            self._fresh.discard(self._kept.popitem(last=False)[0])
        self._painted, self.loading = {}, False
        self.loaded.emit()
