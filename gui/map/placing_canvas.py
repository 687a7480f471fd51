"""The map as something to put photos on: by a click, by Enter, or by dropping them."""

from collections.abc import Mapping, Sequence
from itertools import islice

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QApplication

from engine.records.maps import project
from engine.records.places import Position
from gui.base.session import Session
from gui.cards.card import Picture
from gui.cards.pictures import CardPictures
from gui.cards.styles import fill, fill_with
from gui.look.theme import ON_PHOTO, colours
from gui.map.canvas import Canvas
from gui.map.tray import PHOTOS_TYPE, photos_in

_PICTURE, _DOT, _CROSS = 44, 4, 9  # pixels
_MOST_DOTS = 2000


class PlacingCanvas(Canvas):
    spot_chosen = Signal(object)  # a Position
    photos_dropped = Signal(object, object)  # and their Position

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.pins: Mapping[int, Position] = {}
        self.lines: Sequence[Sequence[Position]] = ()
        self._thumbnails = CardPictures.of(session)
        self._is_aiming, self._pressed_at = False, QPointF()
        self.setAcceptDrops(True)

    def set_aiming(self, is_aiming: bool) -> None:
        """A cross then marks the middle, which Enter chooses."""
        self._is_aiming = is_aiming
        self.update()

    def show_plan(
        self, pins: Mapping[int, Position], lines: Sequence[Sequence[Position]] = ()
    ) -> None:
        """Where photos would go, and the track that takes them there."""
        self.pins, self.lines = pins, lines
        self.update()

    @property
    def middle(self) -> Position:
        return self.view.position_at(self.width() / 2, self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colours().accent, 2.5, j=Qt.PenJoinStyle.RoundJoin))
            for line in self.lines:
                painter.drawPolyline(QPolygonF(list(map(self._spot, line))))
            if self._is_aiming:
                middle = QRectF(self.rect()).center()
                painter.setPen(QPen(colours().text, 1.5))
                for arm in (QPointF(_CROSS, 0), QPointF(0, _CROSS)):
                    painter.drawLine(middle - arm, middle + arm)
            self._paint_pins(painter)

    def _paint_pins(self, painter: QPainter) -> None:
        """A dot for each photo, under its picture where there is room for that."""
        frames: dict[int, QRectF] = {}
        painter.setPen(QPen(ON_PHOTO, 1.5))
        painter.setBrush(colours().accent_fill)
        for photo, position in islice(self.pins.items(), 0, None, len(self.pins) // _MOST_DOTS + 1):
            spot = self._spot(position)
            if QRectF(self.rect()).contains(spot):
                painter.drawEllipse(spot, _DOT, _DOT)
                corner = spot - QPointF(_PICTURE / 2, _PICTURE + 2 * _DOT)
                frame = QRectF(corner.x(), corner.y(), _PICTURE, _PICTURE)
                if not any(map(frame.intersects, frames.values())):
                    frames[photo] = frame
        side = round(_PICTURE * self.devicePixelRatio())
        for photo, frame in frames.items():
            fill(painter, frame, 8, colours().accent)
            picture = self._thumbnails.get(Picture(photo, side=side))
            fill_with(painter, frame.adjusted(2, 2, -2, -2), 6, picture)

    def _spot(self, position: Position) -> QPointF:
        return QPointF(*self.view.to_screen(*project(*position)))

    def _position(self, spot: QPointF) -> Position:
        return self.view.position_at(spot.x(), spot.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        moved = (event.position() - self._pressed_at).manhattanLength()
        if self._is_aiming and moved < QApplication.startDragDistance():
            self.spot_chosen.emit(self._position(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_aiming and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.spot_chosen.emit(self.middle)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(PHOTOS_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.photos_dropped.emit(photos_in(event.mimeData()), self._position(event.position()))
