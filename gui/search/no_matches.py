"""An empty result: which part of the query emptied it, and the ways on from there."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.records.results import Results
from engine.records.searching import rewritten
from gui.look.controls import EmptyState, button
from gui.look.layouts import column
from gui.look.text import button_text
from gui.search.wording import Wording


class NoMatches(QWidget):
    query_changed = Signal(str)
    closest_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._respelled = self._without = ""
        self.respell = button("", lambda: self.query_changed.emit(self._respelled), primary=True)
        self.drop = button("", lambda: self.query_changed.emit(self._without))
        self.closest = button(self.tr("Show the Closest"), self.closest_asked.emit)
        self.state = EmptyState("search", self.respell, self.drop, self.closest)
        column(self.state, on=self)

    def show_results(self, query: str, results: Results) -> None:
        dead_end, advice = results.dead_end, self.tr("Try fewer words, or other ones.")
        self._respelled, can_drop = "", False
        if dead_end:
            part = Wording().part(dead_end.part)
            can_drop = len(results.parts) > 1 and dead_end.others_find > 0
            advice = Wording().dead_end(dead_end, len(results.parts))
            self._without = rewritten(query, dead_end.part, "")
            self.drop.setText(button_text(self.tr("Leave Out “{}”").format(part)))
            self._respelled = dead_end.respelled or ""
        self.state.say(self.tr("No matches"), advice)
        self.respell.setText(button_text(self.tr("Search for “{}”").format(self._respelled)))
        self.respell.setVisible(bool(self._respelled))
        self.drop.setVisible(can_drop)
        self.closest.setVisible(results.ranked)
