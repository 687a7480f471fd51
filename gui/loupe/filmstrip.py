"""The photos before and after the loupe's."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gui.look.pictures import paint_filling
from gui.look.theme import colours
from gui.tiles.grid import Grid
from gui.tiles.tile_marks import dim_if_rejected, paint_badges, paint_selection, verdict_badges

_SIDE, _GAP, _MARGIN = 56, 4, 8
_WHEEL_NOTCH = 120
_CORNER = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft


class Filmstrip(QWidget):
    """It turns a page when the current photo nears its end, and otherwise stands still."""

    chosen = Signal(object)  # a photo

    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self._grid, self._tiles = grid, grid.tiles
        self._first = 0
        self._wheel = 0  # what a touchpad has turned, short of a notch
        self._clicked = False
        self.setAccessibleName(self.tr("Filmstrip"))
        self.setFixedHeight(_SIDE + 2 * _MARGIN)
        self._tiles.loaded.connect(self._repaint)

    def follow(self) -> None:
        """The grid's current photo. A click never moves the strip under the pointer."""
        current, shown = self._grid.selection.current or 0, self._shown()
        if not self._clicked and not shown.start < current < shown.start + self._room() - 1:
            self._scroll_to(current - self._room() // 2)
        self.update()

    def tile_rect(self, tile: int) -> QRect:
        shown = self._shown()
        left = (self.width() - len(shown) * (_SIDE + _GAP) + _GAP) // 2
        return QRect(left + (tile - shown.start) * (_SIDE + _GAP), _MARGIN, _SIDE, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        photos, current = self._grid.photos, self._grid.selection.current
        self._tiles.show([photos[tile] for tile in self._shown()], _SIDE)
        with QPainter(self) as painter:
            for tile in self._shown():
                area = self.tile_rect(tile)
                if thumbnail := self._tiles.thumbnail(photos[tile]):
                    paint_filling(painter, thumbnail, area)
                else:
                    painter.fillRect(area, colours().chrome)
                if record := self._tiles.records.get(photos[tile]):
                    dim_if_rejected(painter, area, record.facts)
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    paint_badges(painter, area, verdict_badges(record.facts)[:1], _CORNER)
                paint_selection(painter, area, selected=tile == current)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for tile in self._shown():
            if self.tile_rect(tile).contains(event.position().toPoint()):
                self._clicked = True
                self.chosen.emit(self._grid.photos[tile])
                self._clicked = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned = event.angleDelta().x() or event.angleDelta().y()
        notches, self._wheel = divmod(self._wheel + 3 * turned, _WHEEL_NOTCH)
        self._scroll_to(self._first - notches)

    def _room(self) -> int:
        return max(1, (self.width() - _MARGIN) // (_SIDE + _GAP))

    def _shown(self) -> range:
        first = max(0, min(self._first, len(self._grid.photos) - self._room()))
        return range(first, min(first + self._room(), len(self._grid.photos)))

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._grid.photos) - self._room()))
        self.update()

    def _repaint(self) -> None:
        self.update()
