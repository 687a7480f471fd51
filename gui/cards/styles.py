"""How cards are painted."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)

from gui.cards.card import Card
from gui.look import icons
from gui.look.text import scaled
from gui.look.theme import ON_PHOTO, SHADE, colours

RADIUS = 8
_PADDING = 9
_HOVER_GLAZE = QColor(255, 255, 255, 28)
_DEEP_SHADE = QColor(0, 0, 0, 190)  # under white text, on any picture
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class State:
    hovered: bool = False
    on_action: bool = False  # the pointer is on the card's action
    selected: bool = False
    focused: bool = False


def fill_with(painter: QPainter, box: QRectF, radius: float, pixmap: QPixmap | None) -> None:
    """The middle of a picture fills a rounded box."""
    brush = QBrush(colours().raised)
    if pixmap:
        scale = max(box.width() / pixmap.width(), box.height() / pixmap.height())
        picture = QRectF(box.topLeft(), QSizeF(pixmap.size()) * scale)
        picture.moveCenter(box.center())
        brush = QBrush(pixmap)
        brush.setTransform(QTransform(scale, 0, 0, scale, picture.left(), picture.top()))
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    fill(painter, box, radius, brush)
    if pixmap is not None and pixmap.isNull():
        glyph = QRectF(0, 0, 2 * icons.SIDE, 2 * icons.SIDE)
        glyph.moveCenter(box.center())
        icons.draw(painter, "image-off", glyph, colours().disabled)


def fill(painter: QPainter, box: QRectF, radius: float, brush: QBrush | QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(box, radius, radius)


def show_state(painter: QPainter, box: QRectF, radius: float, state: State) -> None:
    if state.hovered:
        fill(painter, box, radius, _HOVER_GLAZE)
    if state.selected or state.focused:
        painter.setPen(QPen(colours().accent, 3) if state.selected else QPen(colours().text, 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), radius + 3, radius + 3)


def write(
    painter: QPainter, box: QRect, text: str, colour: QColor, align: Qt.AlignmentFlag = _LEFT
) -> None:
    painter.setPen(colour)
    short = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | Qt.TextFlag.TextSingleLine, short)


class Style(ABC):
    width = 0  # that a card would like; the grid stretches it to fill a row

    @abstractmethod
    def height(self, width: int, font: QFont) -> int: ...

    @abstractmethod
    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None: ...

    def action_box(self, box: QRect, card: Card, font: QFont) -> QRect:
        """Where a click means the card's action."""
        return QRect()

    def picture_box(self, box: QRect) -> tuple[QRectF, float]:
        """With the radius of its corners."""
        return QRectF(box), RADIUS


class Cover(Style):
    """A picture with its title on it. The action shows under the pointer."""

    width = 190

    def height(self, width: int, font: QFont) -> int:
        return width * 5 // 6

    def action_box(self, box: QRect, card: Card, font: QFont) -> QRect:
        if not card.action:
            return QRect()
        metrics = QFontMetrics(font)
        width = min(metrics.horizontalAdvance(card.action) + 2 * _PADDING + 2, box.width() - 12)
        return QRect(box.right() - width - 5, box.top() + 6, width, metrics.height() + 6)

    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None:
        font, area = painter.font(), QRectF(box)
        fill_with(painter, area, RADIUS, pixmap)
        line = painter.fontMetrics().height()
        shade = QLinearGradient(0, area.bottom() - 4.5 * line, 0, area.bottom())
        shade.setStops([(0, QColor(0, 0, 0, 0)), (0.55, QColor(0, 0, 0, 125)), (1, _DEEP_SHADE)])
        fill(painter, area, RADIUS, QBrush(shade))
        show_state(painter, area, RADIUS, state)
        if card.action and (state.hovered or state.focused):
            paint_action(painter, self.action_box(box, card, font), card.action, state)
        text = QRect(box.left() + _PADDING, box.bottom() - line - 6, 0, line)
        text.setRight(box.right() - _PADDING)
        painter.setFont(scaled(font, 0.92))
        write(painter, text, card.note, ON_PHOTO.darker(112))
        painter.setFont(scaled(font, 1.12, bold=True))
        write(painter, text.adjusted(0, -line - 3, 0, -line + 1), card.title, ON_PHOTO)


class Portrait(Style):
    """A round face above a name. The action lies on its edge, under the pointer or `always`."""

    _INSET = 8

    def __init__(self, width: int = 136, *, always: bool = True) -> None:
        self.width, self._always = width, always

    def height(self, width: int, font: QFont) -> int:
        return width - 2 * self._INSET + 2 * QFontMetrics(font).height() + _PADDING

    def picture_box(self, box: QRect) -> tuple[QRectF, float]:
        side = box.width() - 2 * self._INSET
        return QRectF(box.left() + self._INSET, box.top(), side, side), side / 2

    def title_box(self, box: QRect, font: QFont) -> QRect:
        top = round(self.picture_box(box)[0].bottom()) + _PADDING - 2
        return QRect(box.left(), top, box.width(), QFontMetrics(font).height())

    def action_box(self, box: QRect, card: Card, font: QFont) -> QRect:
        if not card.action:
            return QRect()
        metrics, face = QFontMetrics(font), self.picture_box(box)[0].toRect()
        width = min(metrics.horizontalAdvance(card.action) + 2 * _PADDING, box.width())
        action = QRect(0, 0, width, metrics.height() + 4)
        action.moveBottomRight(face.bottomRight())
        action.moveLeft(max(action.left(), box.left()))
        return action

    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None:
        font, theme, (face, radius) = painter.font(), colours(), self.picture_box(box)
        fill_with(painter, face, radius, pixmap)
        show_state(painter, face, radius, state)
        if card.action and (self._always or state.hovered or state.focused):
            paint_action(painter, self.action_box(box, card, font), card.action, state)
        title = self.title_box(box, font)
        painter.setFont(scaled(font, bold=not card.inviting))
        write(painter, title, card.title, theme.accent if card.inviting else theme.text, _CENTRE)
        painter.setFont(scaled(font, 0.92))
        write(painter, title.translated(0, title.height()), card.note, theme.quiet, _CENTRE)


class Square(Style):
    """A picture alone, with a small note on it if it has one."""

    def __init__(self, width: int = 112) -> None:
        self.width = width

    def height(self, width: int, font: QFont) -> int:
        return width

    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None:
        fill_with(painter, QRectF(box), RADIUS, pixmap)
        show_state(painter, QRectF(box), RADIUS, state)
        if card.note:
            badge(painter, box, card.note)


def paint_action(painter: QPainter, box: QRect, text: str, state: State) -> None:
    ground = colours().accent_fill
    fill(painter, QRectF(box), box.height() / 2, ground.lighter(125) if state.on_action else ground)
    write(painter, box, text, ON_PHOTO, _CENTRE)


def badge(painter: QPainter, picture: QRect, text: str) -> None:
    """In the picture's lower left corner."""
    painter.setFont(scaled(painter.font(), 0.9))
    metrics = painter.fontMetrics()
    box = QRect(0, 0, min(metrics.horizontalAdvance(text) + 12, picture.width() - 10), 0)
    box.setHeight(metrics.height() + 2)
    box.moveBottomLeft(picture.adjusted(5, 0, 0, -5).bottomLeft())
    fill(painter, QRectF(box), 4, SHADE)
    write(painter, box, text, ON_PHOTO, _CENTRE)


def paint_more(
    painter: QPainter, style: Style, box: QRect, text: str, pixmap: QPixmap | None, state: State
) -> None:
    """The card that opens or closes a long section, in the shape of the others."""
    area, radius = style.picture_box(box)
    fill_with(painter, area, radius, pixmap)
    if pixmap:
        fill(painter, area, radius, _DEEP_SHADE)
    show_state(painter, area, radius, state)
    painter.setFont(scaled(painter.font(), bold=True))
    colour = ON_PHOTO if pixmap else colours().text
    write(painter, area.toRect().adjusted(4, 0, -4, 0), text, colour, _CENTRE)
