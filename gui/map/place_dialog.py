"""Give photos one place: by its name, by a click on the map, or as other photos have it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.maps import Area, unproject
from engine.records.places import NamedPlace, Place, Position
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import Line
from gui.look.layouts import MARGIN, column, row
from gui.map.canvas import zoom_buttons
from gui.map.marker import Marker
from gui.map.placing_canvas import PlacingCanvas

_CHOICES = 30
_LIST_WIDTH = 320


class PlaceDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, photos: list[int]) -> None:
        super().__init__(parent, session, self.tr("Set the Place"))
        self._photos, self._named = photos, list[NamedPlace]()
        self._work: Callable[[], Edit] | None = None
        self.name = QLineEdit(placeholderText=self.tr("A town, a region or a country"))
        self.name.setAccessibleName(self.tr("The place's name"))
        self.choices = QListWidget()
        self.choices.setAccessibleName(self.tr("Places of that name"))
        self.choices.setWordWrap(True)
        self.choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for part in (self.name, self.choices):
            part.setFixedWidth(_LIST_WIDTH)
        self.canvas = PlacingCanvas(session)
        self.canvas.set_aiming(True)
        self.outcome = Line(
            self.tr("Type a name, or click on the map. There, Enter takes the cross.")
        )
        self.apply = self.add_action(self.tr("Set the Place"), self._apply, main=True)
        self.apply.setEnabled(False)
        body, foot = row(column(self.name, self.choices), self.canvas), row(self.outcome)
        body.setStretchFactor(self.canvas, 1)
        foot.setStretchFactor(self.outcome, 1)
        foot.addLayout(row(*zoom_buttons(self.canvas)))
        column(body, foot, self.buttons, on=self, margin=MARGIN).setStretchFactor(body, 1)
        self.resize(1040, 640)
        self.name.textEdited.connect(self._look_up)
        self.choices.currentRowChanged.connect(self._choose_name)
        self.choices.itemDoubleClicked.connect(self._apply)
        self.canvas.spot_chosen.connect(self._choose_spot)
        self.canvas.marker_chosen.connect(self._choose_marker)
        self.run(Work.READ, self._start_area, self.canvas.set_extent)

    def _start_area(self) -> Area | None:
        """Where the photos are or probably are, else where all photos are."""
        return self.library.map.area_of(self._photos) or self.library.map.extent()[1]

    def _look_up(self, text: str) -> None:
        self._plan(None, "")
        self.run(Work.READ, partial(self.library.places.beginning, text, _CHOICES), self._offer)

    def _offer(self, named: list[NamedPlace]) -> None:
        self.choices.clear()
        self._named = named
        self.choices.addItems([one.label for one in named])
        self.choices.setCurrentRow(0)
        if not named and self.name.text().strip():
            self._plan(None, self.tr("No place has that name. Try a town near it, or the map."))

    def _choose_name(self, number: int) -> None:
        if number >= 0:
            named, library = self._named[number], self.library
            self._plan(
                lambda: library.places.put(library.photos.files_of(self._photos), named),
                named.label,
                named.position,
            )
            if named.position:
                self.canvas.go_to(Area.at(named.position))

    def _choose_marker(self, marker: Marker) -> None:
        self._choose_spot(Position(*unproject(marker.cluster.x, marker.cluster.y)))

    def _choose_spot(self, position: Position) -> None:
        def name(place: Place | None) -> None:
            self._plan(work, f"{place} ({numbers})" if place else numbers, position)

        work = partial(
            self.library.tile_details.set_positions, dict.fromkeys(self._photos, position)
        )
        numbers = "{:.5f}, {:.5f}".format(*position)
        self.choices.setCurrentRow(-1)
        name(None)
        self.run(Work.READ, partial(self.library.places.at, position), name)

    def _plan(
        self, work: Callable[[], Edit] | None, text: str, position: Position | None = None
    ) -> None:
        self._work = work
        self.apply.setEnabled(work is not None)
        planned = self.tr("%Ln photo(s) will be in {}.", "", len(self._photos))
        self.outcome.setText(planned.format(text) if work else text)
        self.canvas.show_plan({self._photos[0]: position} if position else {})

    def _apply(self) -> None:
        if self._work:
            self.session.edit(self.tr("Set Position"), self._work)
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows choose among the names while one is typed."""
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.name.hasFocus() and self._named:
            self.choices.setCurrentRow((self.choices.currentRow() + step) % len(self._named))
        else:
            super().keyPressEvent(event)
