"""How a photo looks in a grid."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from engine.common.keywords import leaf
from engine.common.records import Photo
from gui.tiles import Tiles
from gui.widgets.common import percent

Index = QModelIndex | QPersistentModelIndex
_MARGIN = 6
_SELECTED_OR_FOCUSED = QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus
_CENTRE = Qt.AlignmentFlag.AlignCenter


class TilePainter(QStyledItemDelegate):
    def __init__(self, tiles: Tiles, photo_at: Callable[[int], int], parent: QObject) -> None:
        super().__init__(parent)
        self._tiles, self._photo_at = tiles, photo_at
        self._kept: dict[int, tuple[object, QPixmap]] = {}
        self.size = QSize(180, 180)
        self.uncertain: set[int] = set()  # found only by the model's judgement
        self.stacks: dict[int, str] = {}  # a label for each photo that is in one
        self.verdicts: dict[int, tuple[bool, float]] | None = None  # ticks and confidences

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        photo = self._photo_at(index.row())
        painter.drawPixmap(option.rect.topLeft(), self._rendered(photo, option))

    def _rendered(self, photo: int, option: QStyleOptionViewItem) -> QPixmap:
        """Kept until its look changes: drawing a tile takes ten times as long as copying it."""
        tiles, ratio = self._tiles, option.widget.devicePixelRatio()
        thumbnail = tiles.thumbnail(photo)
        look = (
            *(self.size, ratio, option.palette.cacheKey(), option.state & _SELECTED_OR_FOCUSED),
            *(tiles.records.get(photo), tiles.suggestions.get(photo), tiles.failures.get(photo)),
            *(thumbnail and thumbnail.cacheKey(), photo in self.uncertain, self.stacks.get(photo)),
            self.verdicts and self.verdicts[photo],
        )
        if photo not in self._kept or self._kept[photo][0] != look:
            if len(self._kept) > 2 * len(tiles.visible) + 50:
                self._kept = {p: self._kept[p] for p in tiles.visible if p in self._kept}
            self._kept[photo] = (look, self._render(photo, QStyleOptionViewItem(option), ratio))
        return self._kept[photo][1]

    def _render(self, photo: int, option: QStyleOptionViewItem, ratio: float) -> QPixmap:
        pixmap, option.rect = QPixmap(self.size * ratio), QRect(QPoint(), self.size)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(option.palette.base().color())
        line, inner = (
            option.fontMetrics.height(),
            option.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN),
        )
        with QPainter(pixmap) as painter:
            painter.setFont(option.font)
            painter.setLayoutDirection(option.direction)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            self._paint_ground(painter, option)
            frame = inner.adjusted(0, 0, 0, -2 * line - 2)
            picture = self._paint_picture(painter, option, photo, frame)
            if record := self._tiles.records.get(photo):
                first = QRect(inner.left(), inner.bottom() - 2 * line + 1, inner.width(), line)
                self._paint_captions(painter, option, record, first)
                self._paint_badges(painter, option, record, picture)
        return pixmap

    def _paint_ground(self, painter: QPainter, option: QStyleOptionViewItem) -> None:
        selected = QStyle.StateFlag.State_Selected in option.state
        focused = QStyle.StateFlag.State_HasFocus in option.state
        if selected or focused:
            colour = option.palette.highlight().color()
            painter.setPen(QPen(colour, 2.5 if focused else 1))
            colour.setAlpha(60 if selected else 0)
            painter.setBrush(colour)
            painter.drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 5, 5)

    def _paint_picture(
        self, painter: QPainter, option: QStyleOptionViewItem, photo: int, frame: QRect
    ) -> QRect:
        pixmap, record = self._tiles.thumbnail(photo), self._tiles.records.get(photo)
        if pixmap is None:
            painter.fillRect(frame, QColor(128, 128, 128, 40))
            if photo in self._tiles.failures and not (record and record.offline):
                painter.setPen(option.palette.placeholderText().color())
                painter.drawText(frame, _CENTRE, self.tr("Cannot be read"))
            return frame
        size = pixmap.size().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
        place = QStyle.alignedRect(option.direction, _CENTRE, size, frame)
        unticked = self.verdicts is not None and not self.verdicts[photo][0]
        painter.setOpacity(0.7 if unticked or (record and record.offline) else 1)
        painter.drawPixmap(place, pixmap)
        if self.stacks.get(photo, "").startswith("×"):  # the edges of the prints beneath
            painter.setPen(QPen(option.palette.placeholderText().color(), 1.5))
            for depth in (1, 2):
                edge = place.adjusted(6 * depth, -2 * depth - 1, -6 * depth, 0)
                painter.drawLine(edge.topLeft(), edge.topRight())
        painter.setOpacity(1)
        if photo in self.uncertain:
            painter.setPen(QPen(option.palette.link().color(), 2, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(place.adjusted(-2, -2, 2, 2))
        return place

    def _paint_captions(
        self, painter: QPainter, option: QStyleOptionViewItem, record: Photo, place: QRect
    ) -> None:
        """Keywords, or else the name; and below, in italics and as questions, the suggestions."""
        palette, italic = option.palette, QFont(option.font)
        italic.setItalic(True)
        suggested = self._tiles.suggestions.get(record.id, ())
        questions = " ".join(f"{leaf(one.keyword)}?" for one in suggested)
        if self.verdicts is not None:
            questions = percent(self.verdicts[record.id][1])
        keywords = ", ".join(map(leaf, record.keywords))
        ink = palette.text() if keywords else palette.placeholderText()
        name = option.fontMetrics.elidedText(
            record.path.name, Qt.TextElideMode.ElideMiddle, place.width()
        )
        for text, font, brush in (
            (keywords or name, option.font, ink),
            (questions, italic, palette.link()),
        ):
            painter.setFont(font)
            painter.setPen(brush.color())
            short = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, place.width()
            )
            painter.drawText(place, _CENTRE, short)
            place = place.translated(0, place.height())

    def _paint_badges(
        self, painter: QPainter, option: QStyleOptionViewItem, record: Photo, picture: QRect
    ) -> None:
        if self.verdicts is not None:
            badges = {self.tr("✓ Yes") if self.verdicts[record.id][0] else self.tr("✕ No"): True}
        else:
            badges = {
                self.stacks.get(record.id, ""): record.id in self.stacks,
                self.tr("Suggested"): record.id in self.uncertain,
                self.tr("Offline"): record.offline,
                "!": bool(record.sidecar_error or record.export_error or record.removed_elsewhere),
                self.tr("+RAW"): bool(record.partners),
                self.tr("Unsaved"): record.unsaved,
            }
        font = QFont(option.font)
        font.setPointSizeF(font.pointSizeF() * (0.8 if self.verdicts is None else 1))
        painter.setFont(font)
        metrics, left = painter.fontMetrics(), picture.left() + 3
        for text in (text for text, shown in badges.items() if shown):
            box = QRect(
                left, picture.top() + 3, metrics.horizontalAdvance(text) + 8, metrics.height() + 2
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 170))  # on the photo, so the same in every theme
            painter.drawRoundedRect(box, 3, 3)
            painter.setPen(QColor(255, 255, 255))
            painter.drawText(box, _CENTRE, text)
            left = box.right() + 4
