"""How a photo that is asked about is painted: whole, and with its answer."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap
from PySide6.QtWidgets import QStyle

from gui.cards.card import Card
from gui.cards.styles import RADIUS, State, Style, badge, fill, fill_with, show_state
from gui.look import icons
from gui.look.theme import ON_PHOTO, SHADE, colours

_MARK = 24
_INSET = 6
_REJECTED_OPACITY = 0.5


class Answered(Style):
    width = 200

    def height(self, width: int, font: QFont) -> int:
        return width * 4 // 5

    def action_box(self, box: QRect, card: Card, font: QFont) -> QRect:
        return QRect(box.right() - _INSET - _MARK, box.top() + _INSET, _MARK, _MARK)

    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None:
        theme, area = colours(), QRectF(box)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(painter, area, RADIUS, theme.chrome)
        if pixmap:  # not cropped, as what is asked about may be at the edge
            size = pixmap.size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
            centre = Qt.AlignmentFlag.AlignCenter
            painter.setOpacity(1 if card.ticked or state.hovered else _REJECTED_OPACITY)
            fitted = QStyle.alignedRect(painter.layoutDirection(), centre, size, box)
            fill_with(painter, QRectF(fitted), RADIUS / 2, pixmap)
            painter.setOpacity(1)
        show_state(painter, area, RADIUS, State(focused=state.focused))
        answer = QRect(box.left() + _INSET, box.top() + _INSET, _MARK, _MARK)
        _paint_mark(painter, answer, "check" if card.ticked else "x", bool(card.ticked))
        if card.action and (state.hovered or state.focused):
            _paint_mark(
                painter, self.action_box(box, card, painter.font()), "zoom-in", state.on_action
            )
        if card.note:
            badge(painter, box, card.note)


def _paint_mark(painter: QPainter, box: QRect, icon: str, is_lit: bool) -> None:
    fill(painter, QRectF(box), box.height() / 2, colours().accent_fill if is_lit else SHADE)
    icons.draw(painter, icon, box.adjusted(4, 4, -4, -4), ON_PHOTO)
