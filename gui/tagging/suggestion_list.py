"""The suggestions for the selected photos: the user's own by kind, and then new words.

Each keeps its row until other photos are selected.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from engine.records.library import Kind, Selection, Tag
from engine.records.suggestions import Suggestion
from engine.text.keywords import leaf
from gui.look.controls import flat_button, heading, label
from gui.look.layouts import clear, column, row
from gui.tagging.edits import TagEdits
from gui.tagging.suggestion_row import SuggestionRow

_MOST_ROWS = 40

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
        confidences, first = defaultdict[str, dict[int, float]](dict), dict[str, Suggestion]()
        for photo, suggestions in found.items():
            for one in suggestions:
                confidences[one.keyword][photo] = one.confidence
                first.setdefault(one.keyword, one)
        self._follow_moves(confidences, selection)
        present = {one.keyword for one in self.rows}
        new = [one for keyword, one in first.items() if keyword not in present]
        if len(found) > 1:  # those of one photo come in order
            new.sort(key=lambda one: (not one.own, -sum(confidences[one.keyword].values())))
        new, kinds = new[: _MOST_ROWS - len(present)], list(self._kinds)
        for one in sorted(new, key=lambda one: (not one.own, kinds.index(one.kind))):
            self._add_row(one)
        for made in self.rows:
            made.routine = first[made.keyword].routine if made.keyword in first else made.routine
            made.show_state(confidences.get(made.keyword, {}), selection)

    @property
    def has_routine(self) -> bool:
        return any(one.open and one.routine for one in self.rows)

    def in_order(self, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
        """As their rows are."""
        numbers = {one.keyword: number for number, one in enumerate(self.rows)}
        return sorted(suggestions, key=lambda one: numbers.get(one.keyword, len(numbers)))

    def accept_all(self) -> None:
        """Each photo gets those of its suggestions that are shown and routine."""
        self._accept([one for one in self.rows if one.routine])

    def _accept_new_words(self) -> None:
        self._accept([one for one in self.rows if not one.own])

    def _accept(self, rows: Sequence[SuggestionRow]) -> None:
        words_of = defaultdict(list)
        for one in filter(lambda one: one.open, rows):
            one.note_decision(Tag.CONFIRMED)
            for photo in one.photos:
                words_of[photo].append(one.keyword)
        self._edits.accept(words_of)

    def _follow_moves(self, suggested: Collection[str], selection: Selection) -> None:
        """When a scan brings in `Animals|dog`, the row of the built-in `dog` becomes its row."""
        present = {one.keyword for one in self.rows}
        new = {leaf(keyword): keyword for keyword in suggested if keyword not in present}
        in_use = {*suggested, *selection.applied, *selection.rejected}
        for made in self.rows:
            if made.keyword not in in_use and leaf(made.keyword) in new:
                made.move_to(new.pop(leaf(made.keyword)))

    def _add_row(self, one: Suggestion) -> None:
        is_apart = self.rows[-1].own != one.own if self.rows else not one.routine
        if is_apart:
            self._rows.addWidget(self._divider(one.own))
        goes_on = bool(self.rows) and self.rows[-1].kind is one.kind and not is_apart
        made = SuggestionRow(len(self.rows) + 1, one, self._kind_label(one.kind, goes_on))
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

    def _divider(self, own: bool) -> QWidget:
        made = QWidget()
        layout = row(
            heading(self.tr("Your keywords") if own else self.tr("New words")), None, on=made
        )
        layout.setContentsMargins(0, 8, 0, 2)
        if not own:
            text, name = self.tr("Accept these"), self.tr("Accept all new words")
            layout.addWidget(flat_button(text, name, self._accept_new_words, tone="quiet"))
        return made

    def _kind_label(self, kind: Kind, goes_on: bool) -> QLabel:
        """Only the first row of a kind says it."""
        made = label("" if goes_on else self._kinds[kind], tone="quiet")
        made.setFixedWidth(max(map(self.fontMetrics().horizontalAdvance, self._kinds.values())) + 6)
        return made

    def _point_at(self, made: SuggestionRow, is_on: bool) -> None:
        self.pointed_at.emit(made if is_on else None)

    def _decide(self, made: SuggestionRow, decision: Tag, photos: list[int] | None) -> None:
        keyword = made.keyword
        if photos is None:
            self._edits.add([keyword])
        elif decision is Tag.REJECTED:
            self._edits.reject(keyword, photos)
        else:
            self._edits.accept({photo: [keyword] for photo in photos})
