"""The timeline's tiles, for selecting by mouse and keyboard."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QToolTip

from engine.records.timeline import Timeline
from gui.look.text import tooltip
from gui.tiles.headings import heading_text
from gui.tiles.model import Tiles
from gui.tiles.selection import Selection
from gui.tiles.tile_marks import paint_selection
from gui.tiles.view import TimelineView

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class Grid(TimelineView):
    selection_changed = Signal()
    opened = Signal()  # by a double click on the current tile
    drag_wanted = Signal()
    touched = Signal()  # the user is pointing or typing here

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles)
        self.selection = Selection(self.timeline)
        self.hovered: int | None = None
        self.setAccessibleName(self.tr("Photos"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def current(self) -> int | None:
        """The photo that the keys move from."""
        return self.selection.current_photo

    def selected(self) -> list[int]:
        """With all the photos of each selected stack."""
        return self.selection.photos()

    def selected_tops(self) -> list[int]:
        """With only the best photo of each selected stack."""
        return [self.photos[tile] for tile in sorted(self.selection.tiles)]

    def show_timeline(self, timeline: Timeline) -> None:
        """Photos that stay keep their selection, and their place on the screen."""
        before, current = self.selected(), self.current
        later = self.photos[self.selection.current or 0 :]
        self.lay_out(timeline)
        self.selection, self.hovered = Selection(timeline), None
        self.selection.replace_photos(before, current)
        if current is not None and self.current is None:  # the keys go on from where it was
            self.selection.current = next(filter(None, map(timeline.tile_of.get, later)), None)
        if (before, current) != (self.selected(), self.current):
            self.announce_selection()

    def select(self, photos: Iterable[int], current: int | None) -> None:
        self.selection.replace_photos(photos, current)
        self.announce_selection()

    def select_all(self) -> None:
        if self.photos:
            self.selection.replace(range(len(self.photos)), self.selection.current or 0)
            self.announce_selection()

    def select_none(self) -> None:
        self.select([], self.current)

    def go_to(self, photo: int) -> None:
        self.select([photo], photo)
        self.scroll_to_current()

    def step(self, by: int) -> None:
        if self.photos:
            tile = 0 if self.selection.current is None else self.selection.current + by
            self._move_to(tile, _Modifier.NoModifier)

    def go_on(self, *, rejected: bool) -> None:
        """To the photo after the selection."""
        if self.selection.tiles:
            self._move_to(max(self.selection.tiles) + 1, _Modifier.NoModifier)

    def scroll_to_current(self) -> None:
        if self.selection.current is not None:
            self.scroll_to(self.selection.current)

    def bring_selection_into_view(self) -> None:
        """If it does not fit on the screen only the current photo stays, so that none is hidden."""
        if (current := self.selection.current) is not None:
            middle = self.rows.box(current).top - self.viewport().height() // 3
            self.verticalScrollBar().setValue(middle)
            if not self.selection.tiles <= set(self.tiles_in(self.viewport().rect())):
                self.go_to(self.photos[current])

    def announce_selection(self) -> None:
        self.viewport().update()
        self.setAccessibleDescription(self._describe(self.selection.current))
        self.selection_changed.emit()

    def hover(self, tile: int | None) -> None:
        if tile != self.hovered:
            for changed in {tile, self.hovered}:
                if changed is not None:
                    self.viewport().update(self.tile_rect(changed))
            self.hovered = tile

    def anchor_tile(self) -> int | None:
        current = self.selection.current
        in_view = current is not None and self.tile_rect(current).intersects(self.viewport().rect())
        return current if in_view else super().anchor_tile()

    def paint_over(self, painter: QPainter, tile: int, rect: QRect) -> None:
        selected = tile in self.selection.tiles
        paint_selection(
            painter,
            rect,
            selected=selected,
            focused=tile == self.selection.current and self.hasFocus(),
            tick=tile == self.hovered or (selected and len(self.selection.tiles) > 1),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.touched.emit()
        current = self.selection.current
        if not self.photos:
            event.ignore()
        elif (target := self._target(event.key(), current or 0)) is not None:
            self._move_to(0 if current is None else target, event.modifiers())
        elif event.key() == _Key.Key_Space and current is not None:  # with Ctrl: alone it opens
            self.selection.toggle(current)
            self.announce_selection()
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.opened.emit()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The current photo stays in sight, as when the sidebar comes back."""
        current, before = self.selection.current, QRect(QPoint(), event.oldSize())
        was_seen = current is not None and self.tile_rect(current).intersects(before)
        super().resizeEvent(event)
        if was_seen and not self.tile_rect(current or 0).intersects(self.viewport().rect()):
            self.scroll_to_current()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            text = self._describe(self.tile_at(event.pos()))
            if (first := self.heading_at(event.pos())) is not None:  # a narrow one is shortened
                text = heading_text(self.timeline.section(first))
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def _target(self, key: int, current: int) -> int | None:
        page = max(1, len(self.rows.between(self.scrolled, self.scrolled + self.height())) - 1)
        targets: dict[int, int] = {
            _Key.Key_Left: current - 1,
            _Key.Key_Right: current + 1,
            _Key.Key_Up: self._rows_from(current, -1),
            _Key.Key_Down: self._rows_from(current, 1),
            _Key.Key_PageUp: self._rows_from(current, -page),
            _Key.Key_PageDown: self._rows_from(current, page),
            _Key.Key_Home: 0,
            _Key.Key_End: len(self.photos) - 1,
        }
        return targets.get(key)

    def _rows_from(self, tile: int, rows: int) -> int:
        """The tile that lies most nearly above or below this one."""
        row = max(0, min(self.rows.row_of(tile) + rows, len(self.rows) - 1))
        own = self.rows.box(tile)
        middle = own.left + own.width / 2
        return min(
            self.rows.boxes(row), key=lambda box: abs(box.left + box.width / 2 - middle)
        ).tile

    def _move_to(self, tile: int, modifiers: Qt.KeyboardModifier) -> None:
        tile = max(0, min(tile, len(self.photos) - 1))
        if modifiers & _Modifier.ShiftModifier:
            self.selection.extend_to(tile)
        elif modifiers & _Modifier.ControlModifier:
            self.selection.current = tile
        else:
            self.selection.replace([tile], tile)
        self.scroll_to(tile)
        self.announce_selection()

    def _describe(self, tile: int | None) -> str:
        return "" if tile is None else self.painter.describe(self.photos[tile])
