"""The suggestions for the selected photos. A row keeps its place and number while they stay."""

from collections import defaultdict

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel, QMenu, QWidget

from engine.common.records import Selection
from engine.common.suggestions import Suggestion
from gui.widgets.common import QUIET, Line, clear, column, percent, readable, row, small_button

_MOST_ROWS = 30


class _Row(QWidget):
    def __init__(self, owner: "SuggestionList", number: int, keyword: str) -> None:
        super().__init__()
        self.keyword, self.open = keyword, True
        self._name, self._figure = Line(readable(keyword)), QLabel()
        digit = QLabel(str(number) if number < 10 else "")
        digit.setFixedWidth(14)
        digit.setForegroundRole(QUIET)
        accept, reject = (self.tr("Accept {}"), self.tr("Reject {}"))
        self.yes = small_button("✓", accept.format(keyword), lambda: owner.accepted.emit(keyword))
        self.no = small_button("✕", reject.format(keyword), lambda: owner.rejected.emit(keyword))
        layout = row(digit, self._name, self._figure, self.yes, self.no)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        menu = QMenu(self)
        menu.addAction(self.tr("Why?"), owner.why_asked.emit)
        menu.addAction(self.tr("Review Other Photos"), lambda: owner.review_asked.emit(keyword))
        menu.addAction(self.tr("Never Suggest This"), lambda: owner.blocked.emit(keyword))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addActions(menu.actions())

    def show_state(self, figure: str, accepted: bool, rejected: bool) -> None:
        self.open = bool(figure) and not (accepted or rejected)
        said = self.tr("accepted") if accepted else self.tr("rejected") if rejected else figure
        self._figure.setText(said or self.tr("less sure now"))
        font = self.font()
        font.setItalic(not accepted)
        font.setStrikeOut(rejected)
        self._name.setFont(font)
        self._name.setForegroundRole(QPalette.ColorRole.Link if self.open else QUIET)
        self._figure.setForegroundRole(QPalette.ColorRole.WindowText if self.open else QUIET)


class SuggestionList(QWidget):
    accepted = Signal(str)
    rejected = Signal(str)
    blocked = Signal(str)
    review_asked = Signal(str)
    why_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[_Row] = []
        self._rows = column()
        self._rows.setSpacing(0)
        column(self._rows, None, on=self).setContentsMargins(0, 0, 0, 0)

    def reset(self) -> None:
        self.rows = []
        clear(self._rows)

    def update_rows(self, found: dict[int, list[Suggestion]], selection: Selection) -> None:
        confidences = defaultdict(list)
        for suggestion in (one for some in found.values() for one in some):
            confidences[suggestion.keyword].append(suggestion.confidence)
        present = {one.keyword for one in self.rows}
        for keyword in sorted(confidences, key=lambda word: -sum(confidences[word])):
            if keyword not in present and len(self.rows) < _MOST_ROWS:
                self.rows.append(_Row(self, len(self.rows) + 1, keyword))
                self._rows.addWidget(self.rows[-1])
        for one in self.rows:
            some = confidences.get(one.keyword, [])
            if selection.size > 1:
                figure = self.tr("{} of {}").format(len(some), selection.size) if some else ""
            else:
                figure = percent(some[0]) if some else ""
            one.show_state(
                figure,
                accepted=selection.applied.get(one.keyword) == selection.size,
                rejected=selection.rejected.get(one.keyword) == selection.size,
            )
