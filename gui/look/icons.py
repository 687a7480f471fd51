"""Lucide's icons, from resources/icons, in the theme's colours."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

import resources
from engine.records.library import Kind
from gui.look.theme import colours

SIDE = 16
OF_KIND = {
    Kind.THING: "tag",
    Kind.PERSON: "user",
    Kind.PLACE: "map-pin",
    Kind.EVENT: "calendar",
    Kind.NOTE: "sticky-note",
}
_SCALES = (1, 2, 3)


def draw(
    painter: QPainter, name: str, box: QRect | QRectF, colour: QColor, *, filled: bool = False
) -> None:
    """Into a square box, as sharp as the screen allows."""
    picture = _rendered(
        name, colour.rgba(), round(box.width() * painter.device().devicePixelRatio()), filled
    )
    painter.drawPixmap(QRectF(box), picture, QRectF(picture.rect()))


def icon(name: str, tone: str = "text", *, filled: bool = False) -> QIcon:
    """`tone` names a field of `Colours`. For a control that lasts, use `set_icon`."""
    made, theme = QIcon(), colours()
    for mode, state, colour in (
        (QIcon.Mode.Normal, QIcon.State.Off, getattr(theme, tone)),
        (QIcon.Mode.Normal, QIcon.State.On, theme.accent),
        (QIcon.Mode.Disabled, QIcon.State.Off, theme.disabled),
    ):
        for scale in _SCALES:
            made.addPixmap(_rendered(name, colour.rgba(), SIDE * scale, filled), mode, state)
    return made


def set_icon(control: QAbstractButton | QAction, name: str, tone: str = "text") -> None:
    """An icon that follows a change of theme."""
    control.setProperty("themed_icon", [name, tone])
    control.setIcon(icon(name, tone))


def follow_theme(window: QWidget) -> None:
    controls: list[QAbstractButton | QAction] = [
        *window.findChildren(QAbstractButton),
        *window.findChildren(QAction),
    ]
    for control in controls:
        if themed := control.property("themed_icon"):
            control.setIcon(icon(*themed))


@lru_cache(maxsize=1000)
def _rendered(name: str, rgba: int, pixels: int, filled: bool) -> QPixmap:
    svg = (resources.FOLDER / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    if filled:
        svg = svg.replace('fill="none"', 'fill="currentColor"')
    colour, picture = QColor.fromRgba(rgba), QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setOpacity(colour.alphaF())
        QSvgRenderer(svg.replace("currentColor", colour.name()).encode()).render(painter)
    return picture
