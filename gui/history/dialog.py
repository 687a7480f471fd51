"""The history list: every edit, also of earlier days and of commands, and a button to undo it."""

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem, QWidget
from shiboken6 import isValid

from engine.common.progress import finish
from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.history import HistoryEntry
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.history.wording import HistoryWording
from gui.look.controls import Table, label
from gui.look.layouts import MARGIN, column
from gui.look.text import number, tooltip
from gui.look.theme import colours

_WHAT = 1  # the column


class HistoryDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("History"))
        self._entries: list[HistoryEntry] = []
        self._standing_undos: dict[int, int] = {}  # by the edit that each took back
        self._wording = HistoryWording(self)
        headers = [self.tr("When"), self.tr("Edit"), self.tr("Photos")]
        self.table = Table(self.tr("Edits"), headers, 150)
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(_WHAT, QHeaderView.ResizeMode.Stretch)
        self.table.setTextElideMode(Qt.TextElideMode.ElideRight)
        advice = self.tr("An undo takes back only what nobody has changed since.")
        self.outcome = label(advice, tone="quiet")
        self.undo = self.add_action(self.tr("Undo This Edit"), self._undo, main=True)
        self.undo.setEnabled(False)
        column(self.table, self.outcome, self.buttons, on=self, margin=MARGIN)
        self.resize(760, 480)
        self.table.currentItemChanged.connect(self._follow_choice)
        for signal in (session.tags_changed, session.keywords_changed, session.photos_changed):
            signal.connect(self._load)
        self._load()

    @property
    def _chosen(self) -> HistoryEntry | None:
        row = self.table.currentIndex().row()
        return self._entries[row] if 0 <= row < len(self._entries) else None

    def _load(self) -> None:
        self.run(Work.EDIT, self.library.history.entries, self._show)  # behind the queued edits

    def _show(self, entries: list[HistoryEntry]) -> None:
        """An undo gets no line of its own, so none moves. It strikes its edit out."""
        edits = [entry for entry in entries if not entry.undoes]
        self._standing_undos = {e.undoes: e.id for e in entries if e.undoes and not e.undone}
        if edits != self._entries:
            chosen, scrolled = self._chosen, self.table.verticalScrollBar().value()
            self._entries = edits
            self.table.clear()
            self.table.addTopLevelItems(list(map(self._line, edits)))
            row = next((n for n, one in enumerate(edits) if chosen and one.id == chosen.id), 0)
            self.table.setCurrentIndex(self.table.model().index(row, 0))
            self.table.verticalScrollBar().setValue(scrolled)
        if not edits:
            self.outcome.setText(self.tr("Nothing has been edited yet."))
        self._follow_choice()

    def _line(self, entry: HistoryEntry) -> QTreeWidgetItem:
        when = QDateTime.fromSecsSinceEpoch(int(entry.when.timestamp()))
        summary = self._wording.summary(entry)
        time = QLocale().toString(when, QLocale.FormatType.ShortFormat)
        item = QTreeWidgetItem([time, summary, number(entry.photos) if entry.photos else ""])
        item.setToolTip(_WHAT, tooltip(summary))
        if entry.undone:
            font = self.font()
            font.setStrikeOut(True)
            item.setFont(_WHAT, font)
            item.setForeground(_WHAT, colours().quiet)
            spoken = self.tr("Undone: {}").format(summary)
            item.setData(_WHAT, Qt.ItemDataRole.AccessibleTextRole, spoken)
        return item

    def _follow_choice(self) -> None:
        entry = self._chosen
        self.undo.setEnabled(bool(entry))
        is_undone = entry and entry.undone
        self.undo.setText(self.tr("Redo This Edit") if is_undone else self.tr("Undo This Edit"))

    def _undo(self) -> None:
        if entry := self._chosen:
            history, target = self.library.history, self._standing_undos.get(entry.id, entry.id)
            title = self.tr("Change from the History")
            self.session.edit(title, lambda: finish(history.undo(target)), self._report)

    def _report(self, edit: Edit) -> None:
        if isValid(self):  # an undo goes on when the list is closed
            changed = self.tr("Changed %Ln photo(s).", "", len(edit.photos))
            left = self.tr("Left %Ln value(s) that someone has changed since.", "", edit.left_alone)
            self.outcome.setText(f"{changed} {left}" if edit.left_alone else changed)
            self._load()
