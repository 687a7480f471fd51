"""The suggestions for the selected photos, by kind. Each keeps its row until they change."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from engine.records.library import Kind, Selection, Tag
from engine.records.suggestions import Suggestion
from engine.text.keywords import leaf
from gui.look.controls import label
from gui.look.layouts import clear, column
from gui.tagging.edits import TagEdits
from gui.tagging.suggestion_row import SuggestionRow

_MOST_ROWS = 30

Found = Mapping[int, Sequence[Suggestion]]


class SuggestionList(QWidget):
    pointed_at = Signal(object)  # a row, or None
    review_asked = Signal(str)
    why_asked = Signal(str)

    def __init__(self, edits: TagEdits) -> None:
        super().__init__()
        self._edits = edits
        self.rows: list[SuggestionRow] = []
        self._rows = column(on=self, gap=0)
        self._kinds = {  # in the order that they are listed in
            Kind.PERSON: self.tr("Who"),
            Kind.PLACE: self.tr("Where"),
            Kind.EVENT: self.tr("When"),
            Kind.THING: self.tr("What"),
        }

    def reset(self) -> None:
        self.rows = []
        clear(self._rows)
        self.pointed_at.emit(None)

    def update_rows(self, found: Found, selection: Selection) -> None:
        confidences, kinds = defaultdict[str, dict[int, float]](dict), {}
        for photo, suggestions in found.items():
            for one in suggestions:
                confidences[one.keyword][photo] = one.confidence
                kinds[one.keyword] = one.kind if one.kind in self._kinds else Kind.THING
        self._follow_moves(confidences, selection)
        present = {one.keyword for one in self.rows}
        new = [keyword for keyword in confidences if keyword not in present]
        new.sort(key=lambda keyword: -sum(confidences[keyword].values()))
        for kind in self._kinds:
            for keyword in new[: _MOST_ROWS - len(present)]:
                if kinds[keyword] is kind:
                    self._add_row(keyword, kind)
        for row in self.rows:
            row.show_state(confidences.get(row.keyword, {}), selection)

    def in_order(self, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
        """As their rows are."""
        numbers = {one.keyword: number for number, one in enumerate(self.rows)}
        return sorted(suggestions, key=lambda one: numbers.get(one.keyword, len(numbers)))

    def accept_all(self) -> None:
        """Each photo gets its own suggestions, as far as they are shown."""
        words_of = defaultdict(list)
        for one in filter(lambda one: one.open, self.rows):
            one.note_decision(Tag.CONFIRMED)
            for photo in one.photos:
                words_of[photo].append(one.keyword)
        self._edits.accept(words_of)

    def _follow_moves(self, suggested: Collection[str], selection: Selection) -> None:
        """When a scan brings in `Animals|dog`, the row of the built-in `dog` becomes its row."""
        present = {one.keyword for one in self.rows}
        new = {leaf(keyword): keyword for keyword in suggested if keyword not in present}
        in_use = {*suggested, *selection.applied, *selection.rejected}
        for row in self.rows:
            if row.keyword not in in_use and leaf(row.keyword) in new:
                row.move_to(new.pop(leaf(row.keyword)))

    def _add_row(self, keyword: str, kind: Kind) -> None:
        made = SuggestionRow(len(self.rows) + 1, keyword, kind, self._kind_label(kind))
        made.decided.connect(partial(self._decide, made))
        made.pointed_at.connect(partial(self._point_at, made))
        made.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, run in (
            (self.tr("Why?"), self.why_asked.emit),
            (self.tr("Review Other Photos"), self.review_asked.emit),
            (self.tr("Never Suggest This"), self._edits.never_suggest),
        ):
            made.addAction(text).triggered.connect(lambda _=False, run=run: run(made.keyword))
        self.rows.append(made)
        self._rows.addWidget(made)

    def _kind_label(self, kind: Kind) -> QLabel:
        """Only the first row of a kind says it."""
        goes_on = self.rows and self.rows[-1].kind is kind
        made = label("" if goes_on else self._kinds[kind], tone="quiet")
        made.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, self._kinds.values())) + 6)
        return made

    def _point_at(self, row: SuggestionRow, is_on: bool) -> None:
        self.pointed_at.emit(row if is_on else None)

    def _decide(self, row: SuggestionRow, decision: Tag, photos: list[int] | None) -> None:
        keyword = row.keyword
        if photos is None:
            self._edits.add([keyword])
        elif decision is Tag.REJECTED:
            self._edits.reject(keyword, photos)
        else:
            self._edits.accept({photo: [keyword] for photo in photos})
