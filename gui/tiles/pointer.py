"""What the mouse does in the grid."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QRubberBand

from gui.tiles.grid import Grid
from gui.tiles.tile_marks import tick_area

_Modifier = Qt.KeyboardModifier


class Pointer(QObject):
    """A click on a tile's tick or on a heading selects several photos without the keyboard."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid
        self._pressed_at = QPoint()  # from the timeline's top, as the wheel may turn in a drag
        self._pressed_tile: int | None = None  # a drag takes the selection, and a click it alone
        self._band_adds_to: set[int] | None = None
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, grid.viewport())
        self._handlers = {
            QEvent.Type.MouseButtonPress: self._press,
            QEvent.Type.MouseMove: self._move,
            QEvent.Type.MouseButtonRelease: self._release,
            QEvent.Type.MouseButtonDblClick: self._double_click,
        }
        grid.viewport().setMouseTracking(True)
        grid.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._grid.hover(None)
        elif isinstance(event, QMouseEvent) and event.type() in self._handlers:
            self._grid.touched.emit()
            self._handlers[event.type()](event, event.position().toPoint())
            return True
        return False

    def _press(self, event: QMouseEvent, point: QPoint) -> None:
        grid, selection = self._grid, self._grid.selection
        tile, adding = grid.tile_at(point), bool(event.modifiers() & _Modifier.ControlModifier)
        self._pressed_at, self._pressed_tile = point + QPoint(0, grid.scrolled), None
        if event.button() != Qt.MouseButton.LeftButton:
            if tile is not None and tile not in selection.tiles:
                selection.replace([tile], tile)
        elif tile is None:
            self._press_beside_tiles(point, selection.tiles if adding else set())
        elif event.modifiers() & _Modifier.ShiftModifier:
            selection.extend_to(tile, adding=adding)
        elif adding or tick_area(grid.tile_rect(tile)).contains(point):
            selection.toggle(tile)
        else:
            self._pressed_tile = tile
            selection.replace(selection.tiles if tile in selection.tiles else [tile], tile)
        grid.announce_selection()

    def _press_beside_tiles(self, point: QPoint, kept: set[int]) -> None:
        grid = self._grid
        if (first := grid.heading_at(point)) is not None:
            grid.selection.replace(kept.union(grid.timeline.section(first).tiles), first)
        else:
            grid.selection.replace(kept, grid.selection.current)
        self._band_adds_to = kept

    def _move(self, event: QMouseEvent, point: QPoint) -> None:
        grid = self._grid
        start = self._pressed_at - QPoint(0, grid.scrolled)
        is_far = (point - start).manhattanLength() >= QApplication.startDragDistance()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            grid.hover(grid.tile_at(point))
        elif is_far and self._pressed_tile is not None:
            self._pressed_tile = None
            grid.drag_wanted.emit()
        elif is_far and self._band_adds_to is not None:
            area = QRect.span(start, point)
            self._band.setGeometry(area)
            self._band.show()
            tiles = self._band_adds_to.union(grid.tiles_in(area))
            if tiles != grid.selection.tiles:
                grid.selection.replace(tiles, min(tiles, default=None))
                grid.announce_selection()

    def _release(self, event: QMouseEvent, point: QPoint) -> None:
        photos, tile = self._grid.photos, self._pressed_tile
        if tile is not None and tile < len(photos) and len(self._grid.selection.tiles) > 1:
            self._grid.select([photos[tile]], photos[tile])
        self._pressed_tile = self._band_adds_to = None
        self._band.hide()

    def _double_click(self, event: QMouseEvent, point: QPoint) -> None:
        self._press(event, point)
        if self._pressed_tile is not None:
            self._release(event, point)
            self._grid.opened.emit()
