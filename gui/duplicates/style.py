"""How a file looks on the Duplicates page."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPixmap

from gui.cards.card import Card
from gui.cards.styles import RADIUS, Cover, State, badge, fill, paint_action, show_state, write
from gui.look.text import scaled
from gui.look.theme import colours

_LINES = 3  # the name, the measures and the folder
_DIMMED = 0.4


class FileStyle(Cover):
    """The whole picture, so that a turned copy looks turned. A card that is not `ticked` is dimmed.

    Its note has three lines: what will become of it, its measures, and its folder. The action
    of one that is `inviting` always shows.
    """

    width = 230

    def height(self, width: int, font: QFont) -> int:
        return width * 2 // 3 + _LINES * QFontMetrics(font).height() + 6

    def picture_box(self, box: QRect) -> tuple[QRectF, float]:
        return QRectF(box.left(), box.top(), box.width(), box.width() * 2 // 3), RADIUS

    def paint(
        self, painter: QPainter, box: QRect, card: Card, pixmap: QPixmap | None, state: State
    ) -> None:
        font, theme, (area, _) = painter.font(), colours(), self.picture_box(box)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        fill(painter, area, RADIUS, theme.chrome)
        if pixmap:
            room = area.adjusted(4, 4, -4, -4).size()
            fitted = QRectF(area)
            fitted.setSize(pixmap.size().toSizeF().scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
            fitted.moveCenter(area.center())
            painter.setOpacity(1 if card.ticked else _DIMMED)
            painter.drawPixmap(fitted, pixmap, QRectF(pixmap.rect()))
            painter.setOpacity(1)
        show_state(painter, area, RADIUS, state)
        if card.action and (card.inviting or state.hovered or state.focused):
            paint_action(painter, self.action_box(box, card, font), card.action, state)
        fate, measures, folder = card.note.split("\n", 2)
        line = QRect(box.left(), round(area.bottom()) + 4, box.width(), QFontMetrics(font).height())
        write(painter, line, card.title, theme.text)
        painter.setFont(scaled(font, 0.92))
        folder = painter.fontMetrics().elidedText(folder, Qt.TextElideMode.ElideLeft, box.width())
        for number, text in enumerate((measures, folder), 1):
            write(painter, line.translated(0, number * line.height()), text, theme.quiet)
        painter.setFont(font)
        badge(painter, area.toRect(), fate)
