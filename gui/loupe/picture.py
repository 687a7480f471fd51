"""The loupe's picture, which zooms and pans."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from engine.records.facts import Facts
from engine.records.library import Photo
from gui.look import icons
from gui.look.theme import DARK, ON_PHOTO, SHADE
from gui.tiles.tile_marks import Badge, paint_badges, verdict_badges

_MARGIN = 12
_ZOOM_STEP, _MOST_ZOOMED = 1.25, 8
_LEAST_REACH = 2  # times the fitted size, for a photo so small that fitting enlarges it
_WHEEL_NOTCH = 120
_PAN_STEP = 80
_LARGEST_SIDE = 6000  # the shorter side, beyond which no more pixels are asked for
_SIDE_STEP = 256  # so that resizing the window does not decode the photo at every pixel
_Key = Qt.Key
DIRECTIONS: dict[int, QPointF] = {
    _Key.Key_Left: QPointF(-1, 0),
    _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1),
    _Key.Key_Down: QPointF(0, 1),
}


class View(NamedTuple):
    """The part of a photo that is looked at, in terms that fit a photo of any size."""

    zoom: float | None  # times the size at which it fits in; None for the whole
    centre: QPointF


class Picture(QWidget):
    """The wheel, + and - zoom; a double click or Z goes to full size and back; dragging pans.

    Its surround is dark in every theme, as a white one makes photos look dull.
    """

    stepped = Signal(int)
    moved = Signal()  # `frame` has changed
    looked = Signal()  # the user has zoomed or panned

    def __init__(self, margin: int = _MARGIN) -> None:
        super().__init__()
        self._margin = margin
        self._badges: list[Badge] = []
        self._is_framed = False
        self.pixmap = QPixmap()
        self.failed = False
        self._size = QSizeF(1, 1)  # of the photo itself, however many pixels have been loaded
        self._zoom: float | None = None  # None while the whole photo is fitted in
        self._centre = QPointF(0.5, 0.5)  # as shares of the photo
        self._grabbed = QPointF()
        self._shade: QImage | None = None
        self._outlines: list[QRectF] = []
        self._fitted: tuple[object, QPixmap] = (None, QPixmap())
        self.setAccessibleName(self.tr("Loupe"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def is_zoomed(self) -> bool:
        return self._zoom is not None

    def frame(self) -> QRectF:
        """Where the whole photo lies, which may be beyond the widget's edges."""
        size = self._size * (self._zoom or self._fitting_zoom())
        left = self.width() / 2 - self._centre.x() * size.width()
        top = self.height() / 2 - self._centre.y() * size.height()
        return QRectF(QPointF(left, top), size)

    def area_of(self, part: QRectF) -> QRectF:
        """Where a part lies that is given in shares of the photo."""
        frame = self.frame()
        return QTransform(frame.width(), 0, 0, frame.height(), frame.x(), frame.y()).mapRect(part)

    def side_for(self, photo: Photo) -> int:
        """The shorter side, in the screen's pixels, that a photo needs to be sharp here."""
        size = _size_of(photo).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
        steps = int(min(size.width(), size.height()) * self.devicePixelRatio()) // _SIDE_STEP + 1
        return _LARGEST_SIDE if self.is_zoomed else min(steps * _SIDE_STEP, _LARGEST_SIDE)

    def start(self, photo: Photo) -> None:
        """Another photo. One of the same size is zoomed alike, to check the focus along a burst."""
        zoom = self._zoom if _size_of(photo) == self._size else None
        self._size, self._shade = _size_of(photo), None
        self.set_pixmap(QPixmap())
        self._look_at(zoom, self._centre)

    def show_whole(self) -> None:
        self._look_at(None, self._centre)

    def view(self) -> View:
        return View(self._zoom and self._zoom / self._fitting_zoom(), self._centre)

    def set_view(self, view: View) -> None:
        self._look_at(view.zoom and view.zoom * self._fitting_zoom(), view.centre)

    def set_pixmap(self, pixmap: QPixmap, *, failed: bool = False) -> None:
        self.pixmap, self.failed = pixmap, failed
        self.update()

    def show_best(self, preview: QPixmap | None, thumbnail: QPixmap | None) -> None:
        """The thumbnail stands in while the preview loads, and for an offline photo."""
        is_wide = self._size.width() > self._size.height()
        if thumbnail and is_wide != (thumbnail.width() > thumbnail.height()):
            thumbnail = None  # from before the photo was rotated
        failed = preview is not None and preview.isNull()
        self.set_pixmap(preview or thumbnail or QPixmap(), failed=failed)

    def set_marks(self, facts: Facts, *, stars: bool = False) -> None:
        self._badges = verdict_badges(facts, stars=stars)
        self.update()

    def set_framed(self, framed: bool) -> None:
        self._is_framed = framed
        self.update()

    def set_shade(self, shade: QImage | None) -> None:
        """It is stretched over the photo, to light up a part."""
        self._shade = shade
        self.update()

    def set_outlines(self, parts: list[QRectF]) -> None:
        self._outlines = parts
        self.update()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        """What lies under the point `around` stays there."""
        frame, middle = self.frame(), QRectF(self.rect()).center()
        fitting = self._fitting_zoom()
        zoom = min((self._zoom or fitting) * factor, max(_MOST_ZOOMED, _LEAST_REACH * fitting))
        point, size = around or middle, self._size * zoom
        at, offset = point - frame.topLeft(), middle - point
        x = at.x() / frame.width() + offset.x() / size.width()
        y = at.y() / frame.height() + offset.y() / size.height()
        self._look_at(zoom if zoom > fitting * 1.001 else None, QPointF(x, y))
        self.looked.emit()

    def toggle_zoom(self, around: QPointF | None = None) -> None:
        if self.is_zoomed:
            self.show_whole()
            self.looked.emit()
        else:
            self.zoom_by(max(2, 1 / self.devicePixelRatio() / self._fitting_zoom()), around)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), DARK.ground)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            frame = self.frame()
            if self.pixmap.isNull():
                if self.failed:
                    box = QRectF(0, 0, 56, 56)
                    box.moveCenter(frame.center())
                    icons.draw(painter, "image-off", box, DARK.disabled)
            elif self.is_zoomed:
                painter.drawPixmap(frame, self.pixmap, QRectF(self.pixmap.rect()))
            else:
                painter.drawPixmap(frame.toRect(), self._fitted_pixmap())
            if self._shade is not None:
                painter.drawImage(frame, self._shade)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part in self._outlines:
                for pen in (QPen(SHADE, 3), QPen(ON_PHOTO, 1.2)):  # it shows on any picture
                    painter.setPen(pen)
                    painter.drawRoundedRect(self.area_of(part), 6, 6)
            self._paint_marks(painter)

    def _paint_marks(self, painter: QPainter) -> None:
        seen = self.frame().toRect().intersected(self.rect())
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
        paint_badges(painter, seen, self._badges, corner)
        if self._is_framed:
            painter.setPen(QPen(DARK.accent, 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(seen).adjusted(1.5, 1.5, -1.5, -1.5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._look_at(self._zoom, self._centre)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()
        self.toggle_zoom(event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._pan(self._grabbed - event.position())
        self._grabbed = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus):
            self.zoom_by(1 / _ZOOM_STEP if key == _Key.Key_Minus else _ZOOM_STEP)
        elif key == _Key.Key_Z:
            self.toggle_zoom()
        elif key in (_Key.Key_PageUp, _Key.Key_PageDown):
            self.stepped.emit(1 if key == _Key.Key_PageDown else -1)
        elif key in DIRECTIONS and self.is_zoomed:
            self._pan(DIRECTIONS[key] * _PAN_STEP)
        elif key in DIRECTIONS:
            self.stepped.emit(1 if key in (_Key.Key_Right, _Key.Key_Down) else -1)
        else:
            event.ignore()

    def _fitting_zoom(self) -> float:
        width, height = (max(1, side - 2 * self._margin) for side in (self.width(), self.height()))
        return min(width / self._size.width(), height / self._size.height())

    def _fitted_pixmap(self) -> QPixmap:
        """Shrinking while painting would skip pixels, and make fine patterns shimmer."""
        size = self.frame().toRect().size() * self.devicePixelRatio()
        if self._fitted[0] != (key := (self.pixmap.cacheKey(), size)):
            smoothly = Qt.TransformationMode.SmoothTransformation
            self._fitted = key, self.pixmap.scaled(size, mode=smoothly)
        return self._fitted[1]

    def _pan(self, by: QPointF) -> None:
        frame = self.frame()
        shares = QPointF(by.x() / frame.width(), by.y() / frame.height())
        self._look_at(self._zoom, self._centre + shares)
        self.looked.emit()

    def _look_at(self, zoom: float | None, centre: QPointF) -> None:
        """No edge of the photo comes further in than it has to."""
        size = self._size * (zoom or self._fitting_zoom())

        def bounded(share: float, view: int, whole: float) -> float:
            half = min(0.5, view / whole / 2)
            return max(half, min(share, 1 - half))

        x = bounded(centre.x(), self.width(), size.width())
        y = bounded(centre.y(), self.height(), size.height())
        self._zoom, self._centre = zoom, QPointF(x, y)
        if zoom:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.unsetCursor()
        self.update()
        self.moved.emit()


def _size_of(photo: Photo) -> QSizeF:
    return QSizeF(photo.width or 1, photo.height or 1)
