"""How a photo looks in the timeline."""

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPixmap
from PySide6.QtWidgets import QStyle, QWidget

from engine.records.culling import REJECTED
from engine.records.library import Kind, Photo
from engine.records.suggestions import Suggestion
from engine.records.timeline import Timeline
from engine.text.keywords import leaf
from gui.look import icons
from gui.look.causes import translated
from gui.look.pictures import paint_filling
from gui.look.text import duration, readable, scaled
from gui.look.theme import DARK, colours
from gui.tiles.model import Tiles
from gui.tiles.tile_marks import (
    Badge,
    dim_if_rejected,
    paint_badges,
    paint_not_exported,
    verdict_badges,
)

_Align = Qt.AlignmentFlag
_SMALL = 0.88
_BETWEEN_WORDS = 11


def _is_about_the_day(suggestion: Suggestion) -> bool:
    """A place or an event is the same for a photo's neighbours, so it says least about it."""
    return suggestion.kind in (Kind.PLACE, Kind.EVENT)


class TilePainter(QObject):
    def __init__(self, tiles: Tiles, view: QWidget) -> None:
        super().__init__(view)
        self._tiles, self._view = tiles, view
        self._kept: dict[int, tuple[object, QPixmap]] = {}
        self.timeline = Timeline.empty()
        self.uncertain: set[int] = set()  # found only by the model's judgement
        self.captions = False

    @property
    def caption_height(self) -> int:
        return self._view.fontMetrics().height() + 5 if self.captions else 0

    def paint(self, painter: QPainter, photo: int, rect: QRect) -> None:
        """A tile is kept until its look changes: drawing takes ten times as long as copying."""
        tiles, thumbnail = self._tiles, self._tiles.thumbnail(photo)
        record = tiles.records.get(photo)
        if record is None:
            painter.fillRect(rect, colours().chrome)
            return
        look = (
            *(rect.size(), self._view.devicePixelRatio(), colours(), self.captions, record),
            *(thumbnail and thumbnail.cacheKey(), photo in tiles.failures),
            *(self.captions and tiles.suggestions.get(photo), self._marks_of_view(photo)),
        )
        if photo not in self._kept or self._kept[photo][0] != look:
            if len(self._kept) > 2 * len(tiles.visible) + 50:
                self._kept = {p: self._kept[p] for p in tiles.visible if p in self._kept}
            self._kept[photo] = (look, self._render(record, rect.size()))
        painter.drawPixmap(rect.topLeft(), self._kept[photo][1])

    def describe(self, photo: int) -> str:
        """In words, for the tooltip and for screen readers."""
        if not (record := self._tiles.records.get(photo)):
            return ""
        suggested = ", ".join(
            readable(one.keyword) for one in self._tiles.suggestions.get(photo, ())
        )
        lines = (
            record.path.name,
            record.facts.rating == REJECTED and self.tr("Rejected"),
            ", ".join(map(readable, record.keywords)),
            suggested and self.tr("Suggested: {}").format(suggested),
            photo in self.uncertain and self.tr("Found by a suggestion"),
            record.unsaved and self.tr("Not exported yet"),
            self.tr("Missing") if record.missing else record.offline and self.tr("Offline"),
            translated(record.error or record.sidecar_error or record.export_error or ""),
        )
        return "\n".join(line for line in lines if line)

    def _render(self, record: Photo, size: QSize) -> QPixmap:
        ratio, picture = self._view.devicePixelRatio(), QRect(0, 0, size.width(), size.height())
        tile = QPixmap((size + QSize(0, self.caption_height)) * ratio)
        tile.setDevicePixelRatio(ratio)
        tile.fill(colours().ground)
        with QPainter(tile) as painter:
            painter.setFont(scaled(self._view.font(), _SMALL))
            self._paint_picture(painter, record, picture)
            dim_if_rejected(painter, picture, record.facts)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_badges(painter, record, picture)
            if self.captions:
                line = QRect(1, size.height(), size.width() - 6, self.caption_height)
                self._paint_caption(painter, record, line)
        return tile

    def _paint_picture(self, painter: QPainter, record: Photo, area: QRect) -> None:
        if thumbnail := self._tiles.thumbnail(record.id):
            paint_filling(painter, thumbnail, area)
            return
        painter.fillRect(area, colours().chrome)
        if record.id in self._tiles.failures:
            box = QStyle.alignedRect(
                painter.layoutDirection(), _Align.AlignCenter, QSize(28, 28), area
            )
            icons.draw(painter, "image-off", box, colours().disabled)

    def _marks_of_view(self, photo: int) -> list[Badge]:
        """Those that depend on the query and the stacks, not on the photo."""
        marks = [Badge("sparkles", colour=DARK.accent)] if photo in self.uncertain else []
        if stack := self.timeline.closed_stacks.get(photo):
            marks.append(Badge("layers", str(len(stack))))
        elif position := self.timeline.open_stacks.get(photo):
            marks.append(Badge("layers", "{}/{}".format(*position)))
        return marks

    def _paint_badges(self, painter: QPainter, record: Photo, picture: QRect) -> None:
        facts, states = record.facts, self._marks_of_view(record.id)
        if record.sidecar_error or record.export_error or record.removed_elsewhere:
            states.append(Badge("triangle-alert", colour=DARK.warning))
        if record.offline:
            states.append(Badge("circle-help" if record.missing else "unplug"))
        paint_badges(painter, picture, states, _Align.AlignTop | _Align.AlignRight)
        formats = []
        if facts.duration is not None:
            formats.append(Badge("play", duration(facts.duration), filled=True))
        if record.partners:
            formats.append(Badge(text=record.partners[0].suffix[1:].upper()))
        paint_badges(painter, picture, formats, _Align.AlignBottom | _Align.AlignRight)
        paint_badges(painter, picture, verdict_badges(facts), _Align.AlignBottom | _Align.AlignLeft)
        if record.unsaved:
            paint_not_exported(painter, picture)

    def _paint_caption(self, painter: QPainter, record: Photo, line: QRect) -> None:
        """Keywords, then suggestions in the accent colour, else the name. No word is cut."""
        theme, plain, italic = colours(), painter.font(), QFont(painter.font())
        italic.setItalic(True)
        suggested = sorted(self._tiles.suggestions.get(record.id, ()), key=_is_about_the_day)
        words = [(leaf(keyword), plain, theme.text) for keyword in record.keywords]
        asking = self.tr("{}?").format
        words += [(asking(leaf(one.keyword)), italic, theme.accent) for one in suggested]
        for index, (word, font, colour) in enumerate(
            words or [(record.path.name, plain, theme.quiet)]
        ):
            painter.setFont(font)
            painter.setPen(colour)
            metrics = painter.fontMetrics()
            if index and metrics.horizontalAdvance(word) > line.width():
                break
            if index:
                dot = QPointF(line.left() - _BETWEEN_WORDS / 2, line.center().y() + 1.5)
                painter.fillRect(QRectF(dot - QPointF(1, 1), QSizeF(2, 2)), theme.disabled)
            word = metrics.elidedText(word, Qt.TextElideMode.ElideRight, line.width())
            painter.drawText(line.adjusted(0, 0, _BETWEEN_WORDS, 0), _Align.AlignVCenter, word)
            line.setLeft(line.left() + metrics.horizontalAdvance(word) + _BETWEEN_WORDS)
