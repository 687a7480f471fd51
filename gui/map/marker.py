"""A cluster of photos on the map: one of them in a frame, with their number."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QWidget

from engine.records.maps import Cluster
from gui.cards.card import Picture
from gui.cards.pictures import CardPictures
from gui.cards.styles import fill, fill_with, write
from gui.look.text import number, scaled, tooltip
from gui.look.theme import ON_PHOTO, colours

_SIDE = 56
_TIP = 6
_SHADOW = QColor(0, 0, 0, 80)
_OVERHANG = 8  # of the number, beyond the frame
_SIZE = QSize(_SIDE + 2 * _OVERHANG, _OVERHANG + _SIDE + _TIP)
MARKER_PIXELS = _SIZE.width()


def marker_box(tip: QPointF) -> QRect:
    return QRect(tip.toPoint() - QPoint(_SIZE.width() // 2, _SIZE.height()), _SIZE)


class Marker(QAbstractButton):
    def __init__(
        self, parent: QWidget, pictures: CardPictures, cluster: Cluster, place: str
    ) -> None:
        super().__init__(parent)
        self.cluster, self._pictures = cluster, pictures
        photos = self.tr("%Ln photo(s)", "", cluster.count)
        self.place = place
        self.setAccessibleName(f"{place}, {photos}" if place else photos)
        self.setToolTip(tooltip(self.accessibleName()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QRectF(_OVERHANG, _OVERHANG, _SIDE, _SIDE)
        side = round(_SIDE * self.devicePixelRatio())
        picture = self._pictures.get(Picture(self.cluster.cover, side=side))
        tip = QPointF(frame.center().x(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, frame.adjusted(-1, -1, 1, 2), 10, _SHADOW)
            fill(
                painter,
                frame,
                9,
                colours().accent if self.underMouse() or self.hasFocus() else ON_PHOTO,
            )
            corners = [tip + QPointF(side * _TIP, -_TIP - 1) for side in (-1, 1)]
            painter.drawPolygon(QPolygonF([tip, *corners]))
            fill_with(painter, frame.adjusted(2, 2, -2, -2), 7, picture)
            if self.cluster.count > 1:
                self._paint_count(painter)

    def _paint_count(self, painter: QPainter) -> None:
        painter.setFont(scaled(self.font(), 0.85, bold=True))
        metrics, text = painter.fontMetrics(), number(self.cluster.count)
        height = metrics.height() + 3
        width = max(height, metrics.horizontalAdvance(text) + 11)
        box = QRect(self.width() - width, 0, width, height)
        fill(painter, QRectF(box), height / 2, colours().accent_fill)
        write(painter, box, text, ON_PHOTO, Qt.AlignmentFlag.AlignCenter)
