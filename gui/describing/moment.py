"""The choice of one photo, with its picture, for setting one camera's clock by another's."""

from contextlib import suppress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QComboBox, QLabel, QWidget

from engine.common.errors import TagloomError
from engine.records.dates import Dated
from engine.records.events import Work
from gui.base.session import Session
from gui.look.controls import label
from gui.look.layouts import column
from gui.look.pictures import to_image

_PICTURE = QSize(240, 130)


class MomentChoice(QWidget):
    def __init__(self, session: Session, text: str) -> None:
        super().__init__()
        self._session, self._photos = session, list[Dated]()
        self.box, self._picture = QComboBox(), QLabel()
        self.box.setAccessibleName(text)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._picture.setFixedHeight(_PICTURE.height())
        self.box.currentIndexChanged.connect(self._load_picture)
        column(label(text), self.box, self._picture, on=self, gap=4)

    @property
    def chosen(self) -> Dated | None:
        return self._photos[self.box.currentIndex()] if self.box.count() else None

    def offer(self, photos: list[Dated], first: Dated | None) -> None:
        self._photos = photos
        self.box.addItems([" · ".join(filter(None, (one.name, one.camera))) for one in photos])
        if first:
            self.box.setCurrentIndex(photos.index(first))

    def _load_picture(self) -> None:
        photo, door = self.chosen, self._session.library.photos

        def load() -> QImage:
            with suppress(TagloomError):  # its name must do
                for record in door.get([photo.photo] if photo else []):
                    return to_image(door.thumbnail(record))
            return QImage()

        self._picture.clear()
        job = self._session.submit(Work.READ, load, self._show, key=f"moment {id(self)}")
        self.destroyed.connect(job.cancel)

    def _show(self, image: QImage) -> None:
        if not image.isNull():
            ratio, smooth = self.devicePixelRatio(), Qt.TransformationMode.SmoothTransformation
            fitted = image.scaled(_PICTURE * ratio, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            fitted.setDevicePixelRatio(ratio)
            self._picture.setPixmap(QPixmap.fromImage(fitted))
