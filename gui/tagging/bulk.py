"""Accept every suggestion above a confidence, for the keywords that the user ticks."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QSpinBox, QTreeWidgetItem, QWidget

from engine.records.events import Work
from engine.records.suggestions import Confident
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import Table, flat_button, label
from gui.look.layouts import MARGIN, column, row
from gui.look.text import number, readable

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class BulkDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, photos: list[int]) -> None:
        super().__init__(parent, session, self.tr("Accept in Bulk"))
        self._photos = photos
        self._found: dict[str, Confident] = {}
        self._choices: dict[str, bool] = {}  # they outlast a change of the confidence
        self._all_ticked: bool | None = None  # at first, only the user's own keywords are
        self.confidence = QSpinBox(minimum=5, maximum=99, value=90, singleStep=5, suffix="%")
        self.confidence.setAccessibleName(self.tr("Confidence needed"))
        self.nest, self.parent_keyword = QCheckBox(self.tr("Put them under")), QLineEdit("Auto")
        self.parent_keyword.setAccessibleName(self.tr("Parent keyword"))
        headings = [self.tr("Keyword"), "", self.tr("Files")]
        self.table = Table(self.tr("Keywords to accept"), headings)
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.total = label()
        self.tick_all = flat_button(
            self.tr("All"), self.tr("Tick all"), partial(self._tick_all, True), tone="accent"
        )
        self.tick_none = flat_button(
            self.tr("None"), self.tr("Tick none"), partial(self._tick_all, False), tone="accent"
        )
        self.accept_button = self.add_action(self.tr("Accept"), self._accept, main=True)
        question = label(self.tr("For %Ln photo(s), accept suggestions from", "", len(photos)))
        question.setWordWrap(False)
        advice = self.tr(
            "These keywords are marked as the machine's. They never teach it, and "
            "Keywords › Remove Bulk Keywords takes them all off again."
        )
        foot = row(self.total, self.tick_all, self.tick_none)
        foot.setStretchFactor(self.total, 1)
        column(
            *(row(question, self.confidence, None), self.table, foot),
            *(row(self.nest, self.parent_keyword), label(advice, tone="quiet"), self.buttons),
            on=self,
            margin=MARGIN,
        )
        self.resize(500, 560)
        self.confidence.valueChanged.connect(self._preview)
        self.table.itemChanged.connect(self._note_choice)
        self._preview()

    def _preview(self) -> None:
        self.accept_button.setEnabled(False)
        self.total.setText(self.tr("Counting…"))
        needed, library, photos = self.confidence.value() / 100, self.library, self._photos
        self.run(
            Work.COUNT,
            lambda: library.suggestions.confident(library.photos.files_of(photos), needed),
            self._show,
        )

    def _show(self, found: dict[str, Confident]) -> None:
        self._found = found
        self.table.clear()
        for keyword, one in found.items():
            origin = "" if one.own else self.tr("new word")
            item = QTreeWidgetItem([readable(keyword), origin, number(len(one.photos))])
            item.setData(0, Qt.ItemDataRole.UserRole, keyword)
            item.setCheckState(0, _TICKED if self._is_ticked(keyword) else _UNTICKED)
            self.table.addTopLevelItem(item)
        self._count()

    def _is_ticked(self, keyword: str) -> bool:
        at_first = self._found[keyword].own if self._all_ticked is None else self._all_ticked
        return self._choices.get(keyword, at_first)

    def _chosen(self) -> dict[str, list[int]]:
        return {word: one.photos for word, one in self._found.items() if self._is_ticked(word)}

    def _note_choice(self, item: QTreeWidgetItem) -> None:
        self._choices[item.data(0, Qt.ItemDataRole.UserRole)] = item.checkState(0) == _TICKED
        self._count()

    def _tick_all(self, ticked: bool) -> None:
        self._choices, self._all_ticked = {}, ticked
        self._show(self._found)

    def _count(self) -> None:
        chosen = self._chosen()
        words = self.tr("%Ln keyword(s)", "", len(chosen))
        files = self.tr("%Ln file(s)", "", len(set[int]().union(*chosen.values())))
        self.total.setText(self.tr("{} for {}").format(words, files))
        self.accept_button.setEnabled(bool(chosen))

    def _accept(self) -> None:
        parent = self.parent_keyword.text().strip() if self.nest.isChecked() else ""
        work = partial(self.library.tags.accept_in_bulk, self._chosen(), parent)
        self.session.edit(self.tr("Accept in Bulk"), work)
        self.accept()
