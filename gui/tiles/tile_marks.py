"""What is drawn on top of a tile's picture: its badges, and whether it is selected."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engine.records.culling import REJECTED
from engine.records.facts import Facts
from gui.look import icons
from gui.look.labels import LABEL_COLOURS
from gui.look.pictures import CORNER_RADIUS
from gui.look.theme import DARK, ON_PHOTO, SHADE, colours

_INSET, _PADDING, _ICON, _TICK = 6, 4, 11, 18
_DIMMING = 170  # of 255


class Badge(NamedTuple):
    icon: str = ""
    text: str = ""
    colour: QColor = ON_PHOTO
    filled: bool = False
    ground: QColor = SHADE


def verdict_badges(facts: Facts, *, stars: bool = True) -> list[Badge]:
    """What the user thinks of a photo."""
    badges = []
    if facts.rating == REJECTED:
        badges.append(Badge("ban", colour=DARK.warning))
    elif facts.rating and stars:
        badges.append(Badge("star", str(facts.rating), filled=True))
    if colour := LABEL_COLOURS.get(facts.label or ""):
        badges.append(Badge(text=" ", ground=colour))
    return badges


def dim_if_rejected(painter: QPainter, picture: QRect, facts: Facts) -> None:
    if facts.rating == REJECTED:
        veil = QColor(colours().ground)
        veil.setAlpha(_DIMMING)
        painter.fillRect(picture, veil)


def paint_badges(
    painter: QPainter, picture: QRect, badges: Sequence[Badge], corner: Qt.AlignmentFlag
) -> None:
    """Side by side, from that corner of the picture."""
    metrics, room = painter.fontMetrics(), picture.adjusted(_INSET, _INSET, -_INSET, -_INSET)
    height = max(metrics.height() + 2, _ICON + 2 * _PADDING)
    top = room.top() if corner & Qt.AlignmentFlag.AlignTop else room.bottom() + 1 - height
    from_left, used = bool(corner & Qt.AlignmentFlag.AlignLeft), 0
    for badge in badges:
        text_at = _PADDING + (_ICON + _PADDING if badge.icon else 0)
        width = text_at + (metrics.horizontalAdvance(badge.text) + _PADDING if badge.text else 0)
        left = room.left() + used if from_left else room.right() + 1 - used - width
        used += width + _PADDING
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(badge.ground)
        painter.drawRoundedRect(QRect(left, top, width, height), 4, 4)
        if badge.icon:
            box = QRect(left + _PADDING, top + (height - _ICON) // 2, _ICON, _ICON)
            icons.draw(painter, badge.icon, box, badge.colour, filled=badge.filled)
        painter.setPen(badge.colour)
        text_box = QRect(left + text_at, top, width, height)
        painter.drawText(text_box, Qt.AlignmentFlag.AlignVCenter, badge.text)


def paint_not_exported(painter: QPainter, picture: QRect) -> None:
    """A dot at the top left, where the tick covers it."""
    painter.setPen(QPen(SHADE, 1.5))
    painter.setBrush(DARK.text)
    painter.drawEllipse(QRectF(tick_area(picture)).center(), 3.5, 3.5)


def tick_area(picture: QRect) -> QRect:
    return QRect(picture.left(), picture.top(), _TICK + 2 * _INSET, _TICK + 2 * _INSET)


def paint_selection(
    painter: QPainter, picture: QRect, *, selected: bool, focused: bool = False, tick: bool = False
) -> None:
    if not (selected or focused or tick):
        return
    theme, edge = colours(), QRectF(picture)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if selected or focused:  # a line of the ground sets the frame off from any picture
        width = 3 if selected else 1.5
        for colour, pen in ((theme.ground, width + 1.5), (theme.accent, width)):
            painter.setPen(QPen(colour, pen))
            frame = edge.adjusted(pen / 2, pen / 2, -pen / 2, -pen / 2)
            painter.drawRoundedRect(frame, CORNER_RADIUS - 1, CORNER_RADIUS - 1)
    if tick:
        circle = QRectF(tick_area(picture)).adjusted(_INSET, _INSET, -_INSET, -_INSET)
        painter.setPen(QPen(ON_PHOTO, 1.5))
        painter.setBrush(theme.accent_fill if selected else SHADE)
        painter.drawEllipse(circle)
        if selected:
            icons.draw(painter, "check-white", circle.adjusted(4, 4, -4, -4), ON_PHOTO)
    painter.restore()
