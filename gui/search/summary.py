"""The strip above a search's photos: a chip for each part of the query, and the search's notes."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from engine.records.results import Results
from engine.records.searching import Part, Reading, rewritten
from gui.look import icons
from gui.look.controls import Glyph, flat_button, icon_button, label
from gui.look.layouts import Flow, clear, column, row
from gui.look.text import button_text, number, tooltip
from gui.look.theme import colours
from gui.search.wording import ICONS, Wording

_WIDEST_VALUE = 260


class PartChip(QWidget):
    """Says how a part was understood. Its menu has the other ways to take it."""

    replaced = Signal(str)  # by this query text, which is empty to remove the part

    def __init__(self, part: Part, *, blamed: bool) -> None:
        super().__init__()
        self._blamed, wording = blamed, Wording()
        sense, value = wording.sense(part.reading), wording.part(part)
        said = label(self.tr("or {}").format(sense) if part.either else sense, tone="quiet")
        said.setWordWrap(False)
        short = self.fontMetrics().elidedText(value, Qt.TextElideMode.ElideMiddle, _WIDEST_VALUE)
        self.name = f"{sense}: {value}"
        self.change = flat_button(short, self.name, lambda: None)
        self.menu = QMenu(self)
        for reading in part.alternatives or (part.reading,):
            self._offer(reading)
        self.menu.addSeparator()
        self.menu.addAction(self.tr("Remove"), partial(self.replaced.emit, ""))
        self.change.setMenu(self.menu)
        self.change.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        remove = partial(self.replaced.emit, "")
        self.remove = icon_button("x", self.tr("Remove {}").format(value), remove, tone="quiet")
        parts = [Glyph(ICONS[part.reading.sense], 14), said, self.change]
        if part.alternatives:
            icons.set_icon(self.change, "chevron-down", "quiet")
            self.change.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self.change.setLayoutDirection(Qt.LayoutDirection.RightToLeft)  # the arrow comes last
        row(*parts, self.remove, on=self, gap=3).setContentsMargins(10, 1, 4, 1)

    def _offer(self, reading: Reading) -> None:
        count = "" if reading.photos is None else f"\t{number(reading.photos)}"
        self.menu.addAction(
            icons.icon(ICONS[reading.sense], "quiet"),
            button_text(Wording().reading(reading)) + count,
            partial(self.replaced.emit, reading.query),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colours().warning if self._blamed else colours().raised)
            painter.setBrush(colours().raised)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)


class QuerySummary(QWidget):
    query_changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[PartChip] = []
        self.notes, strip = label(tone="quiet"), QWidget()
        self._flow, self._shown = Flow(strip), object()
        strip.setAccessibleName(self.tr("How the search was understood"))
        self._respelled = ""
        self.respell = flat_button("", "", self._respell, tone="accent")
        remarks = row(self.notes, self.respell)
        remarks.setStretchFactor(self.notes, 1)
        column(strip, remarks, on=self, gap=6).setContentsMargins(12, 4, 12, 8)
        self.hide()

    def show_results(self, query: str, results: Results) -> None:
        parts = results.parts
        blamed = results.dead_end.part if results.dead_end else None
        if (query, parts, blamed) != self._shown:  # or an open menu would close at every refresh
            self._shown = (query, parts, blamed)
            clear(self._flow)
            self.chips = [PartChip(part, blamed=part == blamed) for part in parts]
            for chip, part in zip(self.chips, parts, strict=True):
                chip.replaced.connect(partial(self._replace, query, part))
                self._flow.addWidget(chip)
        self._remark_on(results)
        self.setVisible(bool(parts or results.remarks))

    def _remark_on(self, results: Results) -> None:
        """Where look-alikes are all that is found, it says what an empty page would."""
        wording, dead_end = Wording(), results.dead_end if results.photos else None
        said = [wording.dead_end(dead_end, len(results.parts))] if dead_end else []
        said += [wording.note(one, found_none=bool(dead_end)) for one in results.remarks]
        self.notes.setText(" ".join(said))
        self.notes.setToolTip(tooltip(" ".join(one.cause for one in results.remarks).strip()))
        self.notes.setVisible(bool(said))
        self._respelled = (dead_end.respelled or "") if dead_end else ""
        offer = self.tr("Search for “{}”").format(self._respelled)
        self.respell.setText(button_text(offer))
        self.respell.setAccessibleName(offer)
        self.respell.setVisible(bool(self._respelled))

    def _respell(self) -> None:
        self.query_changed.emit(self._respelled)

    def _replace(self, query: str, part: Part, text: str) -> None:
        self.query_changed.emit(rewritten(query, part, text))
