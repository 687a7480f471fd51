"""The timeline's scroll bar, with the years along it and the month at the pointer."""

from PySide6.QtCore import QEvent, QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from gui.look.text import scaled
from gui.look.theme import ON_PHOTO, colours
from gui.tiles.view import TimelineView

_END = 14  # pixels kept free at the top and the bottom
_BAR, _HANDLE = 14, 26
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Scrubber(QWidget):
    """With the focus, the arrows go from year to year."""

    def __init__(self, view: TimelineView) -> None:
        super().__init__()
        self._view, self._bar = view, view.verticalScrollBar()
        self._years: list[tuple[int, int]] = []  # each, and how far the view scrolls to reach it
        self._pointer: int | None = None
        self.setAccessibleName(self.tr("Years"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setFont(scaled(self.font(), 0.85))
        self.setFixedWidth(_BAR)
        view.laid_out.connect(self._find_years)
        self._bar.valueChanged.connect(self._follow)
        self._bar.rangeChanged.connect(self._follow)

    def y_of_year(self, year: int) -> int:
        return self._y_of(dict(self._years)[year])

    def _find_years(self) -> None:
        rows = self._view.rows
        self._years = [
            (year, rows.span(rows.row_of(tile))[0]) for year, tile in self._view.timeline.years
        ]
        self.setFixedWidth(_BAR + self.fontMetrics().horizontalAdvance("0000 ") * bool(self._years))
        self.update()

    def _follow(self) -> None:
        self.update()

    def _y_of(self, scrolled: int) -> int:
        share = min(1, scrolled / max(1, self._bar.maximum()))
        return _END + round(share * (self.height() - 2 * _END))

    def _scrolled_at(self, y: int) -> int:
        """A year's own pixel gives its very start, although a pixel may span many rows."""
        share = (y - _END) / max(1, self.height() - 2 * _END)
        starts = (start for _, start in self._years if self._y_of(start) == y)
        return next(starts, round(min(1, max(0, share)) * self._bar.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bar.maximum():
            return
        theme, line = colours(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.quiet)
            free_from = 0
            for year, scrolled in self._years:
                if (top := self._y_of(scrolled) - line // 2) >= free_from:
                    painter.drawText(QRect(0, top, self.width() - _BAR, line), _RIGHT, str(year))
                    free_from = top + line + 2
            painter.setPen(Qt.PenStyle.NoPen)
            is_used = self.hasFocus() or self._pointer is not None
            painter.setBrush(theme.accent if is_used else theme.disabled)
            top = self._y_of(self._bar.value()) - _HANDLE // 2
            painter.drawRoundedRect(QRectF(self.width() - 9, top, 5, _HANDLE), 2.5, 2.5)
            if self._pointer is not None:
                self._paint_month(painter, self._pointer)

    def _paint_month(self, painter: QPainter, y: int) -> None:
        tile = self._view.tile_near(self._scrolled_at(y))
        if tile is not None and (day := self._view.timeline.day(tile)):
            month = QLocale().standaloneMonthName(day.month, QLocale.FormatType.ShortFormat)
            height = 2 * self.fontMetrics().height() + 6
            top = max(0, min(y - height // 2, self.height() - height))
            box = QRect(0, top, self.width() - 10, height)
            painter.setBrush(colours().accent_fill)
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(ON_PHOTO)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{month}\n{day.year}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = round(event.position().y())
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._bar.setValue(self._scrolled_at(self._pointer))
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        QApplication.sendEvent(self._bar, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        now, starts = self._bar.value(), [start for _, start in self._years]
        if event.key() == Qt.Key.Key_Down:
            self._bar.setValue(min((s for s in starts if s > now), default=self._bar.maximum()))
        elif event.key() == Qt.Key.Key_Up:
            self._bar.setValue(max((s for s in starts if s < now), default=0))
        else:
            event.ignore()
