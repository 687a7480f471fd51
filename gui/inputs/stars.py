"""A photo's rating."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.records.culling import REJECTED
from gui.look import icons
from gui.look.theme import colours

MOST_STARS = 5
_PITCH, _HEIGHT = 21, 26


class Stars(QWidget):
    """A sign that rejects, and the stars. A click on the last one that is lit takes it away."""

    rated = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.rating, self._hovered = 0, 0
        self.setAccessibleName(self.tr("Rating"))
        self.setToolTip(self.tr("Rate with the keys 0 to 5, and reject with X"))
        self.setFixedSize((1 + MOST_STARS) * _PITCH + 4, _HEIGHT)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def show_rating(self, rating: int | None) -> None:
        self.rating = rating or 0
        stars = self.tr("%Ln star(s)", "", self.rating)
        self.setAccessibleDescription(self.tr("Rejected") if rating == REJECTED else stars)
        self.update()

    def star_rect(self, star: int) -> QRect:
        return QRect(4 + max(0, star) * _PITCH, (_HEIGHT - icons.SIDE) // 2, icons.SIDE, icons.SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            for star in range(1, MOST_STARS + 1):
                lit = star <= self.rating
                colour = theme.text if lit else theme.disabled
                colour = theme.accent if star <= self._hovered else colour
                icons.draw(painter, "star", self.star_rect(star), colour, filled=lit)
            sign = theme.accent if self._hovered == REJECTED else theme.disabled
            sign = theme.warning if self.rating == REJECTED else sign
            icons.draw(painter, "ban", self.star_rect(REJECTED).adjusted(1, 1, -1, -1), sign)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(theme.accent)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._star_at(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = 0
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        star = self._star_at(event)
        self.rated.emit(0 if star == self.rating else star)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Right:
            self.rated.emit(min(self.rating + 1, MOST_STARS))
        elif event.key() == Qt.Key.Key_Left:
            self.rated.emit(max(self.rating - 1, REJECTED))
        else:
            event.ignore()

    def _star_at(self, event: QMouseEvent) -> int:
        return min(MOST_STARS, max(0, int(event.position().x() - 2)) // _PITCH) or REJECTED
