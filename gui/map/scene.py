"""What the map shows in one view. It is drawn on a worker, so that dragging never waits for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from engine.library import Library
from engine.records.maps import Cluster, Ring, View, project
from gui.look.text import scaled
from gui.look.theme import DARK, colours
from gui.map.marker import MARKER_PIXELS, marker_box

_TOWNS_ASKED_FOR = 300  # the largest in the view, of which those that find room are named
_NAME_SPACING = 26
_HALO = 3


@dataclass(frozen=True)
class MapColours:
    water: QColor
    land: QColor
    border: QColor


_DARK = MapColours(water=QColor("#131c21"), land=QColor("#2a2b2b"), border=QColor("#494d4f"))
_LIGHT = MapColours(water=QColor("#cfe2ea"), land=QColor("#f6f5f1"), border=QColor("#b4bcc0"))


def map_colours() -> MapColours:
    return _DARK if colours() is DARK else _LIGHT


@dataclass(frozen=True)
class Scene:
    view: View
    image: QImage
    clusters: dict[Cluster, str]  # with the name of each one's place


def make_scene(library: Library, view: View, font: QFont, ratio: float, markers: bool) -> Scene:
    """`ratio` is the screen's pixels to one of the view's."""
    language = library.language()
    found = library.map.clusters(view, MARKER_PIXELS) if markers else []
    clusters = {cluster: _name_of(library, cluster, language) for cluster in found}
    area, outlines, tones = view.area, library.map.outlines(view), map_colours()
    towns = library.places.towns(area.south, area.west, area.north, area.east, _TOWNS_ASKED_FOR)
    image = QImage(
        round(view.width * ratio), round(view.height * ratio), QImage.Format.Format_RGB32
    )
    image.setDevicePixelRatio(ratio)
    image.fill(tones.water)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(tones.border, 0))
        for rings, colour in ((outlines.countries, tones.land), (outlines.lakes, tones.water)):
            painter.setBrush(colour)
            _draw_rings(painter, rings)
        spots = {cluster: QPointF(*view.to_screen(cluster.x, cluster.y)) for cluster in clusters}
        names = _Names(painter, (QRectF(marker_box(spot)) for spot in spots.values()))
        for cluster, name in clusters.items():
            names.under_marker(name, spots[cluster], scaled(font, 0.95, bold=True))
        for town in towns:
            if town.name not in clusters.values():
                spot = QPointF(*view.to_screen(*project(*town.position)))
                names.beside_dot(town.name, spot, scaled(font, 0.88))
    return Scene(view, image, clusters)


def _name_of(library: Library, cluster: Cluster, language: str) -> str:
    """One that spans countries is named after that of its picture."""
    if cluster.place.names:
        return library.places.label(cluster.place, language)
    if place := library.places.main_place([cluster.cover]):
        country = library.places.label(place.lineage[0], language)
        return QCoreApplication.translate("map", "{} and more").format(country)
    return ""


def _draw_rings(painter: QPainter, rings: Sequence[Ring]) -> None:
    for lefts, tops in rings:
        painter.drawPolygon(QPolygonF(list(map(QPointF, lefts, tops))))


class _Names:
    """Writes each name that finds room, so the most important must come first."""

    def __init__(self, painter: QPainter, taken: Iterable[QRectF]) -> None:
        self._painter, self._taken = painter, list(taken)

    def under_marker(self, name: str, spot: QPointF, font: QFont) -> None:
        box = QFontMetricsF(font).boundingRect(name)
        box.moveCenter(spot + QPointF(0, box.height() / 2 + _HALO + 1))
        if name and self._claim(box, box):
            self._write(name, box, font, colours().text)

    def beside_dot(self, name: str, spot: QPointF, font: QFont) -> None:
        box = QFontMetricsF(font).boundingRect(name)
        box.moveCenter(spot + QPointF(box.width() / 2 + 2 * _HALO, 0))
        room = box.adjusted(-_NAME_SPACING, -_NAME_SPACING, _NAME_SPACING, _NAME_SPACING)
        if self._claim(box, room):
            self._write(name, box, font, colours().quiet)
            self._painter.setPen(Qt.PenStyle.NoPen)
            self._painter.setBrush(colours().quiet)
            self._painter.drawEllipse(spot, 2, 2)

    def _claim(self, box: QRectF, room: QRectF) -> bool:
        is_free = not any(map(room.intersects, self._taken))
        if is_free:
            self._taken.append(box)
        return is_free

    def _write(self, name: str, box: QRectF, font: QFont, colour: QColor) -> None:
        baseline, letters = (
            QPointF(box.left(), box.top() + QFontMetricsF(font).ascent()),
            QPainterPath(),
        )
        letters.addText(baseline, font, name)
        halo = QPen(map_colours().land, _HALO, j=Qt.PenJoinStyle.RoundJoin)
        self._painter.strokePath(letters, halo)
        self._painter.setFont(font)
        self._painter.setPen(colour)
        self._painter.drawText(baseline, name)
