"""One photo as large as there is room for, or a few of many."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStyle, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.cards.card import Picture
from gui.cards.pictures import CardPictures
from gui.cards.styles import RADIUS, fill, fill_with
from gui.look import icons
from gui.look.pictures import to_image
from gui.look.theme import colours

_LEAST_SIDE = 300
_MOST_OF_MANY = 12
_GAP = 3
_DIMMED = 0.2


class Preview(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._pictures = session, CardPictures.of(session)
        self._photo: Photo | None = None
        self._sharp: QPixmap | None = None
        self._many: Sequence[int] = ()
        self._marked: Collection[int] = ()
        self.shade: QImage | None = None
        self.setAccessibleName(self.tr("Preview"))
        self._pictures.loaded.connect(self.update)

    def show_photo(self, photo: Photo | None) -> None:
        is_same = _looks(photo) == _looks(self._photo)
        self._photo, self._many = photo, ()
        if not is_same:
            self._sharp = self.shade = None
        if photo and not is_same:
            side = round(max(self.height(), _LEAST_SIDE) * self.devicePixelRatio())
            self._session.submit(
                Work.PREVIEW,
                lambda: to_image(self._session.library.photos.preview(photo, side)),
                partial(self._take, photo),
                lambda _: None,  # the thumbnail stays
                key=id(self),
            )
        self.update()

    def show_many(self, photos: Sequence[int]) -> None:
        self.show_photo(None)
        self._many = photos[:_MOST_OF_MANY]

    def set_shade(self, shade: QImage | None) -> None:
        self.shade = shade
        self.update()

    def mark(self, photos: Collection[int]) -> None:
        """Of many, dim the others."""
        self._marked = photos
        self.update()

    def _take(self, photo: Photo, image: QImage) -> None:
        if _looks(photo) == _looks(self._photo):
            self._sharp = QPixmap.fromImage(image)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            photo = self._photo
            if self._many:
                self._paint_many(painter)
            elif photo and (pixmap := self._sharp or self._pictures.get(Picture(photo.id))):
                self._paint_one(painter, pixmap)
            else:
                fill(painter, QRectF(self.rect()), RADIUS, colours().ground)
                glyph = QRect(0, 0, 2 * icons.SIDE, 2 * icons.SIDE)
                glyph.moveCenter(self.rect().center())
                icons.draw(painter, "image", glyph, colours().hover)

    def _paint_one(self, painter: QPainter, pixmap: QPixmap) -> None:
        size = pixmap.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        centre = Qt.AlignmentFlag.AlignCenter
        area = QRectF(QStyle.alignedRect(self.layoutDirection(), centre, size, self.rect()))
        fill_with(painter, area, RADIUS, pixmap)
        if self.shade:
            outline = QPainterPath()
            outline.addRoundedRect(area, RADIUS, RADIUS)
            painter.setClipPath(outline)
            painter.drawImage(area, self.shade)

    def _paint_many(self, painter: QPainter) -> None:
        columns = math.ceil(math.sqrt(len(self._many)))
        rows = math.ceil(len(self._many) / columns)
        width, height = (self.width() + _GAP) / columns, (self.height() + _GAP) / rows
        for index, photo in enumerate(self._many):
            row, column = divmod(index, columns)
            box = QRectF(column * width, row * height, width - _GAP, height - _GAP)
            painter.setOpacity(1 if not self._marked or photo in self._marked else _DIMMED)
            fill_with(painter, box, RADIUS / 2, self._pictures.get(Picture(photo)))


def _looks(photo: Photo | None) -> object:
    """What decides how a photo looks, unlike its keywords."""
    return photo and (photo.id, photo.identity, photo.facts.orientation)
