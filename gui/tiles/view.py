"""Where a timeline's tiles lie on the screen. Only the visible ones cost anything."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from engine.records.justified import Box, Spacing
from engine.records.timeline import Timeline
from gui.look.theme import colours
from gui.tiles.headings import paint_heading
from gui.tiles.model import Tiles
from gui.tiles.tile_painter import TilePainter

DEFAULT_TILE_HEIGHT = 180
_MARGIN = 12
_GAP, _SECTION_GAP = 4, 12
_WHEEL_STEP = 40  # pixels for each of the lines that a notch of the wheel scrolls


class TimelineView(QAbstractScrollArea):
    laid_out = Signal()

    def __init__(self, tiles: Tiles) -> None:
        super().__init__()
        self.tiles, self.painter = tiles, TilePainter(tiles, self)
        self.timeline = Timeline.empty()
        self._tile_height = DEFAULT_TILE_HEIGHT
        self._spacing = self._wanted_spacing()
        self.rows = self.timeline.rows(self._spacing)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalScrollBar().setSingleStep(_WHEEL_STEP)
        self._after_paint = QTimer(self, singleShot=True, interval=15)
        self._after_paint.timeout.connect(self._report_visible)
        tiles.loaded.connect(self._repaint_photo)

    @property
    def photos(self) -> list[int]:
        return self.timeline.photos

    @property
    def scrolled(self) -> int:
        return self.verticalScrollBar().value()

    def set_tile_height(self, height: int) -> None:
        self._tile_height = height
        self.lay_out(self.timeline)

    def set_captions(self, shown: bool) -> None:
        self.painter.captions = shown
        self.lay_out(self.timeline)

    def lay_out(self, timeline: Timeline) -> None:
        """The photo that the user is looking at stays at its height on the screen."""
        anchor = self.anchor_tile() if self.scrolled else None
        later, y = ([], 0) if anchor is None else (self.photos[anchor:], self.tile_rect(anchor).y())
        photo = next(filter(timeline.tile_of.__contains__, later), 0)  # it may have been hidden
        self.timeline = self.painter.timeline = timeline
        self._spacing = self._wanted_spacing()
        self.rows = timeline.rows(self._spacing)
        self._set_range()
        if photo in timeline.tile_of:
            self.verticalScrollBar().setValue(self.rows.box(timeline.tile_of[photo]).top - y)
        self.viewport().update()
        self.laid_out.emit()

    def anchor_tile(self) -> int | None:
        return self.tile_near(self.scrolled)

    def tile_near(self, y: int) -> int | None:
        """The first of the row at this distance from the timeline's top."""
        return self.rows.boxes(self.rows.row_at(y))[0].tile if self.photos else None

    def tile_rect(self, tile: int) -> QRect:
        """Of its picture, in the viewport."""
        return self._rect(self.rows.box(tile))

    def tiles_in(self, area: QRect) -> list[int]:
        rows = self.rows.between(area.top() + self.scrolled, area.bottom() + self.scrolled)
        boxes = (box for row in rows for box in self.rows.boxes(row))
        return [box.tile for box in boxes if self._with_caption(box).intersects(area)]

    def tile_at(self, point: QPoint) -> int | None:
        return next(iter(self.tiles_in(QRect(point, point))), None)

    def heading_at(self, point: QPoint) -> int | None:
        """The first tile of the section whose heading is there."""
        rows = self.rows.between(point.y() + self.scrolled, point.y() + self.scrolled)
        headings = (heading for row in rows for heading in self._headings(self.rows.boxes(row)))
        return next((tile for tile, area in headings if area.contains(point)), None)

    def scroll_to(self, tile: int) -> None:
        """No further than is needed."""
        top, bottom = self.rows.span(self.rows.row_of(tile))
        lowest = bottom - self.viewport().height()
        self.verticalScrollBar().setValue(min(top, max(self.scrolled, lowest)))

    def paint_over(self, painter: QPainter, tile: int, rect: QRect) -> None:
        """For what a subclass draws on a tile."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area = event.rect()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, colours().ground)
            for row in self.rows.between(area.top() + self.scrolled, area.bottom() + self.scrolled):
                boxes = self.rows.boxes(row)
                for tile, rect in self._headings(boxes):
                    if rect.intersects(area):
                        paint_heading(painter, self.font(), self.timeline.section(tile), rect)
                for box in boxes:
                    if self._with_caption(box).intersects(area):
                        self.painter.paint(painter, self.photos[box.tile], self._rect(box))
                        self.paint_over(painter, box.tile, self._rect(box))
        if not self._after_paint.isActive():
            self._after_paint.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wanted_spacing() != self._spacing:
            self.lay_out(self.timeline)
        self._set_range()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().scroll(0, dy)

    def _wanted_spacing(self) -> Spacing:
        return Spacing(
            width=max(self._tile_height, self.viewport().width() - _MARGIN - _GAP),
            row_height=self._tile_height,
            gap=_GAP,
            section_gap=_SECTION_GAP,
            heading=round(2.4 * self.fontMetrics().height()) if self.timeline.has_days else _GAP,
            caption=self.painter.caption_height,
        )

    def _set_range(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, self.rows.height + _MARGIN - height))
        bar.setPageStep(height)

    def _rect(self, box: Box) -> QRect:
        return QRect(_MARGIN + box.left, box.top - self.scrolled, box.width, box.height)

    def _with_caption(self, box: Box) -> QRect:
        return self._rect(box).adjusted(0, 0, 0, self._spacing.caption)

    def _headings(self, boxes: list[Box]) -> list[tuple[int, QRect]]:
        """Those above a row. Each has the room up to the next."""
        timeline, height = self.timeline, self._spacing.heading
        firsts = [box for box in boxes if timeline.has_days and timeline.starts_section(box.tile)]
        rights = [box.left - _SECTION_GAP for box in firsts[1:]] + [self._spacing.width]
        return [
            (box.tile, self._rect(Box(0, box.left, box.top - height, right - box.left, height)))
            for box, right in zip(firsts, rights, strict=False)
        ]

    def _report_visible(self) -> None:
        """With the rows that scrolling reaches next, so that they are ready."""
        if self.isVisible():
            view, ahead = self.viewport().rect(), 2 * self._tile_height
            seen = self.tiles_in(view)
            near = self.tiles_in(view.adjusted(0, -ahead // 2, 0, ahead))
            photos = [self.photos[tile] for tile in dict.fromkeys(seen + near)]
            self.tiles.show(photos, round(self._tile_height * self.devicePixelRatio()))

    def _repaint_photo(self, photo: int) -> None:
        if (tile := self.timeline.tile_of.get(photo)) is not None and self.isVisible():
            self.viewport().update(self._with_caption(self.rows.box(tile)))
