"""Narrows what is shown by stars, label, type and camera. It only writes the search box's query."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from engine.records.details import LABELS
from engine.records.events import Work
from engine.text.filters import term_in, with_term
from engine.text.keywords import quoted
from gui.base.session import Session
from gui.look.controls import flat_button
from gui.look.labels import label_name
from gui.look.layouts import Flow, column

_UNTAGGED = "is:untagged"
_LETTERS_WIDE = 8  # whatever it lists, so that nothing moves


class Filter(QComboBox):
    """Its entries are terms of a query. It also shows any other that was typed with its prefix."""

    def __init__(self, name: str, choices: Mapping[str, str], prefix: str = "") -> None:
        super().__init__(minimumContentsLength=_LETTERS_WIDE)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(name)
        self.choices, self._prefix = choices, prefix

    def is_mine(self, term: str) -> bool:
        term = term.lower()
        return term.startswith(self._prefix) if self._prefix else term in self.choices

    def show_query(self, query: str) -> None:
        term = term_in(query, self.is_mine)
        entries = {term: term.partition(":")[2], **self.choices}
        wanted = list(dict.fromkeys([*self.choices, term]))
        if wanted != list(map(self.itemData, range(self.count()))):
            self.clear()
            for one in wanted:
                self.addItem(entries[one], one)
            self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        self.setCurrentIndex(self.findData(term))


class FilterBar(QWidget):
    query_changed = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._query = session, ""
        self.setAccessibleName(self.tr("Filters"))
        self.stars = Filter(self.tr("Rating"), self._ratings(), "rating:")
        self.label = Filter(self.tr("Label"), self._labels(), "label:")
        self.type = Filter(self.tr("Type"), self._types())
        self.camera = Filter(self.tr("Camera"), self._cameras([]), "camera:")
        only = self.tr("Show only the photos that have no keywords")
        self.untagged = flat_button(self.tr("Untagged"), only, self._switch, icon="circle-dashed")
        self.untagged.setCheckable(True)
        strip = QWidget()
        column(strip, on=self).setContentsMargins(12, 4, 12, 4)
        self._filters, flow = (self.stars, self.label, self.type, self.camera), Flow(strip)
        for one in self._filters:
            one.activated.connect(partial(self._choose, one))
        for control in (*self._filters, self.untagged):
            flow.addWidget(control)
        session.photos_changed.connect(self._load_cameras)
        self.show_query("")

    def show_query(self, query: str) -> None:
        self._query = query
        for one in self._filters:
            one.show_query(query)
        self.untagged.setChecked(bool(term_in(query, _UNTAGGED.__eq__)))

    def showEvent(self, event: QShowEvent) -> None:
        self._load_cameras()

    def _choose(self, chosen: Filter, _: int) -> None:
        self._write(chosen.is_mine, chosen.currentData())

    def _switch(self) -> None:
        self._write(_UNTAGGED.__eq__, _UNTAGGED if self.untagged.isChecked() else "")

    def _write(self, is_mine: Callable[[str], bool], term: str) -> None:
        self._query = with_term(self._query, is_mine, term)
        self.query_changed.emit(self._query)

    def _load_cameras(self) -> None:
        if self.isVisible():
            cameras = self._session.library.search.cameras
            self._session.submit(Work.READ, cameras, self._take_cameras, key="cameras")

    def _take_cameras(self, names: list[str]) -> None:
        self.camera.choices = self._cameras(names)
        self.camera.show_query(self._query)

    def _cameras(self, names: list[str]) -> dict[str, str]:
        """A name that is part of another, as an iPhone 12's is, must be asked for exactly."""
        choices = {"": self.tr("Any camera")}
        for name in names:
            is_part = sum(name.lower() in other.lower() for other in names) > 1
            choices[f"camera:{quoted('=' * is_part + name)}"] = name
        return choices

    def _ratings(self) -> dict[str, str]:
        return {
            "": self.tr("Any rating"),
            "rating:5": "★" * 5,
            **{f"rating:>={n}": self.tr("{} or more").format("★" * n) for n in (4, 3, 2, 1)},
            "rating:0": self.tr("No stars"),
            "rating:-1": self.tr("Rejected"),
        }

    def _labels(self) -> dict[str, str]:
        colours = {f"label:{label.lower()}": label_name(label) for label in LABELS}
        return {"": self.tr("Any label"), **colours}

    def _types(self) -> dict[str, str]:
        return {
            "": self.tr("Any type"),
            "is:photo": self.tr("Photos"),
            "is:video": self.tr("Videos"),
            "is:raw": self.tr("RAW files"),
            "is:screenshot": self.tr("Screenshots"),
            "is:panorama": self.tr("Panoramas"),
            "is:monochrome": self.tr("Black and white"),
            "is:blurry": self.tr("Blurry"),
        }
