"""Why a keyword is suggested for a photo: where it is, and what spoke for it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from engine.records.suggestions import Reasons, Suggestion
from engine.text.keywords import leaf
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.grid import CardGrid
from gui.cards.section import Section
from gui.cards.styles import Square
from gui.look import icons
from gui.look.controls import Line, label
from gui.look.layouts import MARGIN, column, row
from gui.look.text import percent, readable, scaled
from gui.tagging.edits import TagEdits
from gui.tagging.facts import translated
from gui.tagging.light import Light
from gui.tagging.preview import Preview
from gui.tagging.wording import Wording

_EXAMPLES = Square(96)


class WhyDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        photo: Photo,
        suggestions: Sequence[Suggestion],
        keyword: str,
    ) -> None:
        """It opens on `keyword`, or else on the first suggestion."""
        super().__init__(parent, session, self.tr("Why These Suggestions"))
        self._photo, self._suggestions = photo.id, suggestions
        self.words, self.preview = QListWidget(), Preview(session)
        self._light, self._edits = Light(session, self), TagEdits(session, self)
        self.words.setIconSize(QSize(icons.SIDE, icons.SIDE))
        self.words.setAccessibleName(self.tr("Suggestions"))
        self.words.setFixedWidth(200)
        self.words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for one in suggestions:
            kind = icons.icon(icons.OF_KIND[one.kind], "quiet")
            self.words.addItem(QListWidgetItem(kind, leaf(one.keyword)))
        self.yes = self.add_action(self.tr("Accept"), partial(self._decide, True))
        self.no = self.add_action(self.tr("Reject"), partial(self._decide, False))
        self.title, self.reason = Line(), label()
        self.title.setFont(scaled(self.font(), 1.25, bold=True))
        self.reason.setFixedHeight(4 * self.fontMetrics().lineSpacing())
        self.reason.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.examples = CardGrid(session, self.tr("Tagged photos that spoke for it"))
        self.examples.setFixedHeight(_EXAMPLES.width + 2 * MARGIN)
        evidence = column(self.preview, self.title, self.reason, self.examples)
        evidence.setStretchFactor(self.preview, 1)
        column(row(self.words, evidence, gap=MARGIN), self.buttons, on=self, margin=MARGIN)
        self.resize(880, 640)

        self._light.changed.connect(self.preview.set_shade)
        self.words.currentRowChanged.connect(self._explain)
        self.preview.show_photo(photo)
        listed = [one.keyword for one in suggestions]
        self.words.setCurrentRow(listed.index(keyword) if keyword in listed else 0)

    def _decide(self, accept: bool) -> None:
        index = self.words.currentRow()
        keyword = self._suggestions[index].keyword
        if accept:
            self._edits.accept({self._photo: [keyword]})
        else:
            self._edits.reject(keyword, [self._photo])
        self.words.item(index).setIcon(icons.icon("check" if accept else "x"))
        self.words.setCurrentRow(min(index + 1, self.words.count() - 1))

    def _explain(self, index: int) -> None:
        suggestion = self._suggestions[index]
        sure = self.tr("{}, {} sure").format(
            readable(suggestion.keyword), percent(suggestion.confidence)
        )
        self.title.setText(sure)
        self._light.point_at(self._photo, suggestion.keyword)
        load = partial(self._load, suggestion.keyword)
        self.run(Work.SUGGESTIONS, load, partial(self._show, suggestion))

    def _load(self, keyword: str) -> Reasons:
        reasons = self.library.suggestions.reasons(self._photo, keyword)
        return replace(reasons, place=reasons.place and translated(self.library, reasons.place))

    def _show(self, suggestion: Suggestion, reasons: Reasons) -> None:
        self.reason.setText(" ".join(Wording().sentences(suggestion, reasons)))
        cards = [Card(one.id, one.path.name, picture=Picture(one.id)) for one in reasons.photos]
        self.examples.show_sections([Section("", cards, _EXAMPLES)])
