"""A box on the loupe's picture, which the pointer and the arrow keys move, resize and draw."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from gui.look.theme import DARK, SHADE
from gui.loupe.picture import Picture

_WHOLE = QRectF(0, 0, 1, 1)
_HANDLE, _REACH = 4, 10  # pixels from a corner: drawn, and to be grabbed
_KEY_STEP, _LEAST_SIDE = 8, 8  # pixels
_FIRST_SIDE = 0.2  # of a new box, as a share of the view's shorter side


class BoxEditor(QWidget):
    """It lies over the picture, and takes the picture's mouse events while it has a box."""

    changed = Signal()
    dragged_at = Signal(QPointF)  # a drag began at this share of the photo, with no box open

    def __init__(self, picture: Picture) -> None:
        super().__init__(picture)
        self._picture = picture
        self.box: QRectF | None = None  # in shares of the photo
        self.was_changed = False  # since it was opened
        self._is_new = False  # so that the first drag draws it, even from within
        self._pressed: QPointF | None = None
        self._grabbed = QRectF()  # the box when the button went down
        self._anchor: QPointF | None = None  # the corner that stays; None while the box is moved
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        picture.installEventFilter(self)
        picture.moved.connect(self._cover)

    def open(self, box: QRectF | None) -> None:
        """Without a box, it starts one in the middle of the view."""
        self._is_new = box is None
        if box is None:
            box = self._shares(_FIRST_SIDE * min(self._picture.width(), self._picture.height()))
            box.moveCenter(self._share_at(QRectF(self._picture.rect()).center()))
        self._cover()
        self.show()
        self._set(box)
        self.was_changed = False

    def finish(self) -> None:
        self.box = self._pressed = None
        self.hide()

    def nudge(self, direction: QPointF, *, resize: bool) -> None:
        if self.box is not None:
            step = self._shares(_KEY_STEP)
            across, down = direction.x() * step.width(), direction.y() * step.height()
            if resize:
                self._set(self.box.adjusted(0, 0, across, down))
            else:
                self._set(_kept_inside(self.box.translated(across, down)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point, pressed = event.position(), self._pressed
        if event.type() != QEvent.Type.MouseMove:
            self._pressed = None
            if event.buttons() == Qt.MouseButton.LeftButton:
                self._press(point)
        elif pressed is not None and (point - pressed).manhattanLength() >= self._least_drag():
            if self.box is None and not self._picture.is_zoomed:
                self.dragged_at.emit(self._share_at(pressed))
                self._press(pressed)
            self._drag(pressed, point)
        return self.box is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.box is not None:
            area = self._picture.area_of(self.box)
            with QPainter(self) as painter:
                for pen in (QPen(SHADE, 4), QPen(DARK.accent, 2)):
                    painter.setPen(pen)
                    painter.drawRect(area)
                for corner in _corners(area):
                    handle = QRectF(0, 0, 2 * _HANDLE, 2 * _HANDLE)
                    handle.moveCenter(corner)
                    painter.fillRect(handle, DARK.accent)

    def _least_drag(self) -> int:
        """A click that slips opens no box."""
        return QApplication.startDragDistance() if self.box is None else 0

    def _press(self, point: QPointF) -> None:
        """On a corner it resizes, inside it moves, and elsewhere it draws anew."""
        self._pressed = point
        if self.box is not None:
            area, self._grabbed = self._picture.area_of(self.box), self.box
            is_moved = area.contains(point) and (self.was_changed or not self._is_new)
            self._anchor = None if is_moved else self._share_at(point)
            for corner, opposite in zip(_corners(area), reversed(_corners(self.box)), strict=True):
                if (corner - point).manhattanLength() <= _REACH:
                    self._anchor = opposite

    def _drag(self, start: QPointF, end: QPointF) -> None:
        if self.box is None:
            return
        if self._anchor is None:
            by = self._share_at(end) - self._share_at(start)
            self._set(_kept_inside(self._grabbed.translated(by)))
        else:
            self._set(QRectF(self._anchor, self._share_at(end)).normalized())

    def _set(self, box: QRectF) -> None:
        box, least = box.intersected(_WHOLE), self._shares(_LEAST_SIDE)
        if self.box is None or (box.width() >= least.width() and box.height() >= least.height()):
            self.box, self.was_changed = box, True
            self.update()
            self.changed.emit()

    def _cover(self) -> None:
        self.setGeometry(self._picture.rect())
        self.update()

    def _share_at(self, point: QPointF) -> QPointF:
        frame = self._picture.frame()
        point = point - frame.topLeft()
        return QPointF(point.x() / frame.width(), point.y() / frame.height())

    def _shares(self, pixels: float) -> QRectF:
        """A square of the screen."""
        frame = self._picture.frame()
        return QRectF(0, 0, pixels / frame.width(), pixels / frame.height())


def _corners(box: QRectF) -> list[QPointF]:
    """In reverse, they are each one's opposite."""
    return [box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()]


def _kept_inside(box: QRectF) -> QRectF:
    left, top = min(max(box.x(), 0), 1 - box.width()), min(max(box.y(), 0), 1 - box.height())
    return QRectF(left, top, box.width(), box.height())
