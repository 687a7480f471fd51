"""Lights up where a suggestion is, by shading the rest of the picture."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage, qRgba

from engine.records.events import Work
from engine.records.suggestions import Heat
from gui.base.session import Session

_RESTING_MILLISECONDS = 60  # a pointer that only passes over a word asks for nothing
_DARKEST = 0.72
_SMOOTH_PIXELS = 224


def shade_of(heat: Heat) -> QImage:
    """To be stretched over the picture."""
    image = QImage(heat.values, heat.side, heat.side, heat.side, QImage.Format.Format_Grayscale8)
    smoothly = Qt.TransformationMode.SmoothTransformation
    large = image.scaled(_SMOOTH_PIXELS, _SMOOTH_PIXELS, mode=smoothly)
    shade = large.convertToFormat(QImage.Format.Format_Grayscale8).copy()
    shade.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    shade.setColorTable([qRgba(0, 0, 0, _darkness(value / 255)) for value in range(256)])
    return shade.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _darkness(heat: float) -> int:
    """An S-shaped curve, which gives the light an edge."""
    return round(255 * _DARKEST * (1 - heat * heat * (3 - 2 * heat)))


class Light(QObject):
    changed = Signal(object)  # a shade, or None

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._wanted: tuple[int, str] | None = None
        self._resting = QTimer(self, singleShot=True, interval=_RESTING_MILLISECONDS)
        self._resting.timeout.connect(self._load)

    def point_at(self, photo: int | None, keyword: str) -> None:
        """With no photo or no keyword, the light goes out."""
        self._wanted = (photo, keyword) if photo and keyword else None
        self._resting.start()

    def _load(self) -> None:
        if (wanted := self._wanted) is None:
            self.changed.emit(None)
            return
        library, show = self._session.library, partial(self._show, wanted)
        self._session.submit(
            Work.PREVIEW,
            lambda: library.suggestions.where(*wanted),
            show,
            lambda _: show(None),
            key=id(self),
        )

    def _show(self, wanted: tuple[int, str], heat: Heat | None) -> None:
        if wanted == self._wanted:
            self.changed.emit(heat and shade_of(heat))
