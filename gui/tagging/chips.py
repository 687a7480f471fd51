"""The selected photos' keywords, as rounded chips."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QScrollArea, QToolButton, QWidget

from engine.records.library import Selection
from engine.text.keywords import key, leaf
from gui.look.controls import flat_button, icon_button, label
from gui.look.layouts import Flow, clear, row
from gui.look.text import readable, tooltip
from gui.look.theme import colours
from gui.tagging.edits import TagEdits

_WIDEST = 170
_LONGEST_TO_ADD = 24  # letters
_MOST_CHIPS = 150
_CHIP_PADDING = 9
LINE_GAP = 4


def small_button(
    icon: str, name: str, clicked: Callable[[], object], tone: str = "quiet"
) -> QToolButton:
    made = icon_button(icon, name, clicked, tone=tone)
    made.setIconSize(made.iconSize() * 0.8)
    made.setStyleSheet("padding: 1px")
    return made


def add_button(keyword: str, name: str, edits: TagEdits) -> QToolButton:
    text = f"+ {leaf(keyword)[:_LONGEST_TO_ADD]}"
    made = flat_button(text, name, partial(edits.add, [keyword]), tone="quiet")
    made.setStyleSheet("padding: 1px 0")
    return made


class Chip(QWidget):
    """Filled for a keyword that the user confirmed, and outlined for any other."""

    def __init__(
        self,
        keyword: str,
        text: str,
        note: str,
        buttons: Sequence[QToolButton],
        *,
        outlined: bool = False,
        struck: bool = False,
    ) -> None:
        super().__init__()
        self.keyword, self.buttons, self._outlined = keyword, buttons, outlined
        short = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideLeft, _WIDEST)
        name, aside = label(short, tone="quiet" if struck else ""), label(note, tone="quiet")
        font = name.font()
        font.setStrikeOut(struck)
        name.setFont(font)
        for part in (name, aside):
            part.setWordWrap(False)
        layout = row(name, *([aside] if note else []), *buttons, on=self, gap=4)
        layout.setContentsMargins(10, 0, 4, 0)
        self.setFixedHeight(self.fontMetrics().height() + _CHIP_PADDING)
        self.setToolTip(tooltip(readable(keyword)))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = colours(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.disabled if self._outlined else theme.hover))
            painter.setBrush(Qt.BrushStyle.NoBrush if self._outlined else theme.hover)
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius
            )


class ChipArea(QScrollArea):
    """It keeps the number of lines that it is given, so that nothing moves under the pointer."""

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.chips: Sequence[QWidget] = ()
        inner = QWidget()
        self._flow = Flow(inner)
        self.setWidget(inner)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(name)
        self.set_lines(1)

    def set_lines(self, lines: int) -> None:
        self.setFixedHeight(lines * self._line - LINE_GAP)

    def lines_needed(self, width: int) -> int:
        """To show all its chips without scrolling."""
        return max(1, -(-(self._flow.heightForWidth(width) + LINE_GAP) // self._line))

    @property
    def _line(self) -> int:
        return self.fontMetrics().height() + _CHIP_PADDING + LINE_GAP

    def set_chips(self, chips: Sequence[QWidget]) -> None:
        clear(self._flow)
        self.chips = []
        for chip in chips:
            self.add_chip(chip)

    def add_chip(self, chip: QWidget) -> None:
        self.chips = [*self.chips, chip]
        self._flow.addWidget(chip)
        chip.show()  # at once, so that it is measured


class KeywordChips(ChipArea):
    def __init__(self, edits: TagEdits) -> None:
        super().__init__(self.tr("Keywords"))
        self._edits = edits

    def show_keywords(self, selection: Selection, removed_elsewhere: Sequence[str]) -> None:
        words = [*selection.applied, *removed_elsewhere, *selection.rejected][:_MOST_CHIPS]
        leaves = Counter(key(leaf(word)) for word in set(words))
        names = {
            word: readable(word) if leaves[key(leaf(word))] > 1 else leaf(word) for word in words
        }
        chips = [
            make(word, names[word], selection)
            for make, some in (
                (self._applied, selection.applied),
                (self._removed, removed_elsewhere),
                (self._rejected, selection.rejected),
            )
            for word in some
            if word in names
        ]
        self.set_chips(chips)

    def _applied(self, word: str, name: str, selection: Selection) -> Chip:
        count, is_automatic = selection.applied[word], word in selection.automatic
        buttons = [
            small_button("x", self.tr("Remove {}").format(name), partial(self._edits.remove, word))
        ]
        if is_automatic or count < selection.size:
            confirm = partial(self._edits.add, [word])
            buttons.insert(
                0, small_button("check", self.tr("Confirm {} for all").format(name), confirm)
            )
        origin = self.tr("bulk") if is_automatic else ""
        note = f"{origin} {self._share(count, selection)}".strip()
        return Chip(word, name, note, buttons, outlined=is_automatic)

    def _removed(self, word: str, name: str, _: Selection) -> Chip:
        restore = small_button(
            "undo-2", self.tr("Restore {}").format(name), partial(self._edits.add, [word])
        )
        return Chip(word, name, self.tr("removed elsewhere"), [restore], outlined=True)

    def _rejected(self, word: str, name: str, selection: Selection) -> Chip:
        title = self.tr("Take back the rejection of {}").format(name)
        back = small_button("undo-2", title, partial(self._edits.take_back, word))
        share = self._share(selection.rejected[word], selection)
        return Chip(word, name, share, [back], outlined=True, struck=True)

    def _share(self, count: int, selection: Selection) -> str:
        return self.tr("{} of {}").format(count, selection.size) if count < selection.size else ""
