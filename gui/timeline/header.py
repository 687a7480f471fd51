"""The strip above the timeline: what it shows, and what to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.records.searching import Sense
from engine.records.timeline import Section
from gui.base.entries import Role
from gui.look.controls import Line, button, flat_button, icon_button
from gui.look.layouts import row
from gui.look.text import scaled
from gui.search.finder import Answer
from gui.tiles.headings import heading_text

_WIDEST_TITLE = 360  # or half of a wide window


class Header(QWidget):
    back_asked = Signal()
    review_asked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._keyword = ""
        self.back = icon_button("arrow-left", self.tr("Back"), self.back_asked.emit)
        self.title, self.count = Line(), Line(tone="quiet")
        self.title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.title.setFont(scaled(self.font(), 1.25, bold=True))
        self.review = button("", lambda: self.review_asked.emit(self._keyword), primary=True)
        self.day = Line(tone="quiet")
        self.day.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.filter = flat_button(
            self.tr("Filter"), self.tr("Narrow what is shown"), tuple, icon="list-filter"
        )
        self.filter.setCheckable(True)
        self.back.hide()
        self.review.hide()
        parts = (self.back, self.title, self.count, self.day, self.review, self.filter)
        layout = row(*parts, on=self, gap=10)
        layout.setContentsMargins(12, 8, 12, 2)
        for line in (self.count, self.day):
            layout.setStretchFactor(line, 1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.review.sizeHint().height() + 12)

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        width = self.title.fontMetrics().horizontalAdvance(title) + 2
        self.title.setFixedWidth(min(width, max(_WIDEST_TITLE, self.width() // 2)))

    def show_section(self, section: Section | None) -> None:
        """The one at the top of the screen, whose own heading has scrolled away."""
        text = heading_text(section) if section else ""
        if text != self.day.text():
            self.day.setText(text)

    def show_answer(self, answer: Answer, suggested_counts: dict[str, int]) -> None:
        results, stacks = answer.results, len(answer.timeline.closed_stacks)
        likely = len(results.suggested)
        parts = (
            self.tr("%Ln photo(s)", "", len(results.photos)),
            likely and self.tr("%Ln suggested", "", likely),
            stacks and self.tr("%Ln stack(s)", "", stacks),
            answer.question.closest and self.tr("the closest"),
        )
        self.count.setText(" · ".join(part for part in parts if part))
        self._keyword, waiting = _to_review(answer, suggested_counts)
        self.review.setText(self.tr("Review %Ln suggestion(s)", "", waiting))
        self.review.setVisible(waiting > 0)


def _to_review(answer: Answer, suggested_counts: dict[str, int]) -> tuple[str, int]:
    """The one keyword that the question is about, and how many of its suggestions wait."""
    scope, parts = answer.question.scope, answer.results.parts
    if len(parts) == 1 and not scope and not parts[0].negated:
        reading = parts[0].reading
        if reading.sense in (Sense.KEYWORD, Sense.SUGGESTED, Sense.PERSON):
            return reading.value, len(answer.results.suggested)
    if len(scope) == 1 and not parts and scope[0].role is Role.KEYWORD:
        return scope[0].value, suggested_counts.get(scope[0].value, 0)
    return "", 0
