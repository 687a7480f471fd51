"""How a line of the sidebar looks."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from gui.base.entries import Role, TreeLine
from gui.look import icons
from gui.look.text import number, scaled
from gui.look.theme import colours

INDENT = 14
_INSET, _PADDING, _GAP, _ICON, _CHEVRON = 6, 8, 7, 15, 12
_LEAST_NAME = 10  # letters that are shown before any number is
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Row:
    """Where room is short the numbers give way, so that the name can always be read."""

    line: TreeLine
    area: QRect
    depth: int
    font: QFont
    suggested: int

    def suggested_area(self) -> QRect:
        return self._areas()[2]

    def paint_ground(
        self, painter: QPainter, *, selected: bool, hovered: bool, ringed: bool
    ) -> None:
        theme = colours()
        fill = theme.accent_wash if selected else theme.raised if hovered else None
        painter.setPen(theme.accent if ringed else Qt.PenStyle.NoPen)
        painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.area).adjusted(_INSET, 1.5, -_INSET, -1.5), 6, 6)

    def paint(self, painter: QPainter, *, selected: bool, is_open: bool | None) -> None:
        """`is_open` is None for a line without children."""
        if self.line.entry.role is Role.HEADING:
            self._paint_heading(painter, is_open)
            return
        theme, (name, count, suggested) = colours(), self._areas()
        icon_left = name.left() - _GAP - _ICON
        if is_open is not None:
            self._paint_chevron(painter, icon_left - _CHEVRON, is_open)
        tint = theme.accent if selected else theme.quiet
        icons.draw(painter, self.line.icon, self._square(icon_left + 1, _ICON), tint)
        painter.setFont(self.font)
        painter.setPen(theme.text)
        elide = Qt.TextElideMode.ElideRight
        text = painter.fontMetrics().elidedText(self.line.text, elide, name.width())
        painter.drawText(name, _MIDDLE, text)
        painter.setFont(self._small_font())
        for area, text, colour in zip(
            (count, suggested), self._numbers(), (theme.quiet, theme.accent), strict=True
        ):
            if area.isValid():
                painter.setPen(colour)
                painter.drawText(area, _MIDDLE | Qt.AlignmentFlag.AlignRight, text)

    def _paint_heading(self, painter: QPainter, is_open: bool | None) -> None:
        font = scaled(self.font, 0.82, bold=True)
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        painter.setFont(font)
        painter.setPen(colours().quiet)
        painter.drawText(self.area.adjusted(_INSET + _PADDING, 6, 0, 0), _MIDDLE, self.line.text)
        if is_open is False:
            self._paint_chevron(painter, self.area.right() - _INSET - _PADDING - _CHEVRON, False)

    def _paint_chevron(self, painter: QPainter, left: int, is_open: bool) -> None:
        name = "chevron-down" if is_open else "chevron-right"
        icons.draw(painter, name, self._square(left, _CHEVRON), colours().quiet)

    def _square(self, left: int, side: int) -> QRect:
        return QRect(left, self.area.top() + (self.area.height() - side) // 2, side, side)

    def _small_font(self) -> QFont:
        return scaled(self.font, 0.9)

    def _numbers(self) -> tuple[str, str]:
        count = "" if self.line.count is None else number(self.line.count)
        return count, f"+{number(self.suggested)}" if self.suggested else ""

    def _areas(self) -> tuple[QRect, QRect, QRect]:
        """Of the name, the count and the suggested count. One that is left out has no width."""
        left = _INSET + INDENT * max(1, self.depth) + _ICON + _GAP
        name = self.area.adjusted(left, 0, -_INSET - _PADDING, 0)
        least = QFontMetrics(self.font).horizontalAdvance(self.line.text[: _LEAST_NAME + 1])
        small, widths = QFontMetrics(self._small_font()), list[int]()
        for text in self._numbers():
            width = small.horizontalAdvance(text) + _GAP if text else 0
            widths.append(width if name.width() - sum(widths) - width >= least else 0)
        name.setWidth(name.width() - sum(widths))
        count = QRect(name.right() + 1, name.top(), widths[0], name.height())
        return name, count, QRect(count.right() + 1, name.top(), widths[1], name.height())
