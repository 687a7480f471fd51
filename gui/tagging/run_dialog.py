"""The photos of a run, which get the same keywords unless the user unticks them."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.records.suggestions import Run
from engine.text.keywords import leaf
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.grid import CardGrid
from gui.cards.section import Section
from gui.look.controls import label
from gui.look.layouts import MARGIN, column
from gui.look.text import button_text, readable, tooltip
from gui.tagging.answered import Answered
from gui.tagging.chips import ChipArea

_STYLE = Answered()
_MOST_LINES = 4  # of keywords


class RunDialog(Dialog):
    tagged = Signal(list)  # the photos

    def __init__(self, parent: QWidget, session: Session, run: Run) -> None:
        super().__init__(parent, session, self.tr("The Same Keywords for a Run"))
        self._ticked = dict.fromkeys(run.photos, True)
        self.grid = CardGrid(session, self.tr("Photos of the run"))
        self.boxes = {word: self._box_for(word) for word in run.keywords}
        keywords = ChipArea(self.tr("Keywords"))
        keywords.set_chips(list(self.boxes.values()))
        self.confirm = self.add_action("", self._tag, main=True)
        advice = self.tr("Untick the photos and the keywords that do not belong.")
        parts = (label(advice, tone="quiet"), keywords, self.grid, self.buttons)
        column(*parts, on=self, margin=MARGIN)
        self.resize(920, 660)
        keywords.set_lines(min(_MOST_LINES, keywords.lines_needed(self.width() - 2 * MARGIN)))

        self.grid.opened.connect(self._toggle)
        space = QShortcut(Qt.Key.Key_Space, self.grid, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self._toggle(self.grid.current))
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.confirm.click)
        self._show()
        self.grid.setFocus()

    def _box_for(self, keyword: str) -> QCheckBox:
        box = QCheckBox(button_text(leaf(keyword)))
        box.setChecked(True)
        box.setStyleSheet("QCheckBox { margin-right: 10px }")
        box.setToolTip(tooltip(readable(keyword)))
        box.toggled.connect(self._show)
        return box

    def _chosen(self) -> tuple[list[int], list[str]]:
        photos = [photo for photo, ticked in self._ticked.items() if ticked]
        return photos, [word for word, box in self.boxes.items() if box.isChecked()]

    def _toggle(self, photo: object) -> None:
        if isinstance(photo, int):
            self._ticked[photo] = not self._ticked[photo]
            self._show()

    def _show(self) -> None:
        cards = [
            Card(
                photo,
                self.tr("Ticked") if yes else self.tr("Unticked"),
                picture=Picture(photo),
                ticked=yes,
            )
            for photo, yes in self._ticked.items()
        ]
        self.grid.show_sections([Section("", cards, _STYLE)])
        photos, keywords = self._chosen()
        self.confirm.setText(self.tr("Tag %Ln Photo(s)", "", len(photos)))
        self.confirm.setEnabled(bool(photos and keywords))

    def _tag(self) -> None:
        photos, keywords = self._chosen()
        work = partial(self.library.tile_tags.edit, photos, add=keywords)
        self.session.edit(self.tr("Tag a Run"), work)
        self.tagged.emit(photos)
        self.accept()
