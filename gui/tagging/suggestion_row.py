"""One suggestion in the panel."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from engine.records.library import Selection, Tag
from engine.records.suggestions import Suggestion
from engine.text.keywords import leaf
from gui.cards.styles import fill
from gui.look.controls import Line, flat_button, icon_button, label
from gui.look.layouts import row
from gui.look.text import percent, readable, scaled, tooltip
from gui.look.theme import colours

_KEYS = 9  # Alt+1 to Alt+9


class SuggestionRow(QWidget):
    """It stays once it is decided, so that the next click or key finds what the user saw."""

    decided = Signal(object, object)  # a Tag, and the photos; None stands for all that are selected
    pointed_at = Signal(bool)

    def __init__(self, number: int, suggestion: Suggestion, kind_label: QLabel) -> None:
        super().__init__()
        keyword, self.own, self.routine = suggestion.keyword, suggestion.own, suggestion.routine
        self.keyword, self.kind, self.open = keyword, suggestion.kind, True
        self.photos: list[int] = []  # that it is, or last was, suggested for
        self._decision, name = Tag.NONE, leaf(keyword)
        self._digit = label(str(number) if number <= _KEYS else "", tone="quiet")
        self._digit.setFont(scaled(self.font(), 0.85))
        self._digit.setFixedWidth(self.fontMetrics().horizontalAdvance("0") + 1)
        self._digit.setToolTip(f"Alt+{number}" if number <= _KEYS else "")
        self.name, self.figure = Line(name, tone="accent"), label(tone="quiet")
        self.name.setToolTip(tooltip(readable(keyword)))
        self.figure.setWordWrap(False)
        self.figure.setFont(scaled(self.font(), 0.92))
        self.all = flat_button(
            self.tr("All"),
            self.tr("Accept {} for all selected photos").format(name),
            lambda: self._decide(Tag.CONFIRMED, None),
            tone="quiet",
        )
        self.yes = icon_button(
            "check",
            self.tr("Accept {}").format(name),
            lambda: self._decide(Tag.CONFIRMED, self.photos),
        )
        self.no = icon_button(
            "x",
            self.tr("Reject {}").format(name),
            lambda: self._decide(Tag.REJECTED, self.photos),
            tone="quiet",
        )
        buttons = row(self.all, self.yes, self.no, gap=0)
        layout = row(kind_label, self._digit, self.name, self.figure, buttons, on=self, gap=6)
        layout.setStretchFactor(self.name, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        for control in (self.all, self.yes, self.no):
            control.setStyleSheet("padding: 1px 4px")  # a thorough tagger gets a dozen rows
            control.installEventFilter(self)

    def move_to(self, keyword: str) -> None:
        """Another keyword of the same name."""
        self.keyword = keyword
        self.name.setToolTip(tooltip(readable(keyword)))

    def show_state(self, confidences: Mapping[int, float], selection: Selection) -> None:
        """`confidences` has the photos that it is suggested for now."""
        self.photos = list(confidences) or self.photos
        state = self._state(bool(confidences), selection)
        self.open = bool(confidences) and state is Tag.NONE
        if not self.open:
            said = {Tag.CONFIRMED: self.tr("accepted"), Tag.REJECTED: self.tr("rejected")}
            self.figure.setText(said.get(state, self.tr("unsure")))
        elif selection.size > 1:
            self.figure.setText(self.tr("{} of {}").format(len(confidences), selection.size))
        else:
            self.figure.setText(percent(max(confidences.values())))
        policy = self.all.sizePolicy()
        policy.setRetainSizeWhenHidden(selection.size > 1)  # so that the figures line up
        self.all.setSizePolicy(policy)
        self.all.setVisible(len(self.photos) < selection.size)
        font = self.font()
        font.setStrikeOut(state is Tag.REJECTED)
        self.name.setFont(font)
        self.name.setProperty("tone", "accent" if self.open else "quiet")
        self.name.update()

    def _state(self, is_suggested: bool, selection: Selection) -> Tag:
        for state, counts in (
            (Tag.CONFIRMED, selection.applied),
            (Tag.REJECTED, selection.rejected),
        ):
            count = counts.get(self.keyword, 0)
            is_carried_out = state is self._decision and count and not is_suggested
            if count == selection.size or is_carried_out:
                return state
        return Tag.NONE

    def note_decision(self, decision: Tag) -> None:
        self._decision = decision

    def _decide(self, decision: Tag, photos: list[int] | None) -> None:
        self.note_decision(decision)
        self.decided.emit(decision, photos)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.pointed_at.emit(event.type() == QEvent.Type.FocusIn)
        return False

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(False)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                area = QRectF(self.rect()).adjusted(self._digit.x() - 6, 0, 0, 0)
                fill(painter, area, 6, colours().accent_wash)
