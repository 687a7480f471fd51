"""A GPS track on the map, with the photos that it would place."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from zoneinfo import available_timezones

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QWidget

from engine.records.events import Work
from engine.records.maps import Area
from engine.records.places import Position
from engine.records.tracks import Placement, Track, Unplaced, typed_zone
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import Line, label
from gui.look.dates import date_in_words
from gui.look.layouts import MARGIN, column, row
from gui.map.canvas import zoom_buttons
from gui.map.placing_canvas import PlacingCanvas

_POINTS_DRAWN = 3000
_OUTCOME_LINES = 3


class TrackDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, photos: list[int], files: list[Path]
    ) -> None:
        super().__init__(parent, session, self.tr("Place Photos from a Track"))
        self._photos, self._placement = photos, Placement()
        self._track: Track | None = None
        self._lines: list[list[Position]] = []
        self.canvas, self.summary, self.outcome = PlacingCanvas(session), Line(), label()
        self.canvas.show_markers(False)
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.outcome.setFixedHeight(_OUTCOME_LINES * self.fontMetrics().lineSpacing())
        self.zone = QComboBox(editable=True)
        self.zone.setAccessibleName(self.tr("The time zone of the camera's clock"))
        self.zone.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.zone.addItems(
            [self.tr("The photo's own, or else the track's"), *sorted(available_timezones())]
        )
        if completer := self.zone.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.apply = self.add_action(self.tr("Place the Photos"), self._apply, main=True)
        self.apply.setEnabled(False)
        question = label(self.zone.accessibleName())
        question.setWordWrap(False)
        choice = row(question, self.zone, None, *zoom_buttons(self.canvas))
        parts = (self.summary, self.canvas, choice, self.outcome, self.buttons)
        column(*parts, on=self, margin=MARGIN).setStretchFactor(self.canvas, 1)
        self.resize(940, 680)
        self.zone.currentTextChanged.connect(self._match)
        self.run(
            Work.READ, partial(self.library.places.read_track, files), self._take, self._refuse
        )

    def _refuse(self, message: str) -> None:
        self.reject()
        self.session.failed.emit(message)

    def _take(self, track: Track) -> None:
        self._track, self._lines = track, track.lines(_POINTS_DRAWN)
        times = (datetime.fromtimestamp(track.instants[end], UTC) for end in (0, -1))
        ends = (date_in_words(f"{time:%Y-%m-%dT%H:%M:%S}") for time in times)
        text = self.tr("The track runs from {} to {} in UTC.").format(*ends)
        if track.zone_assumed:
            text += " " + self.tr("Its times state no zone, and were read as UTC.")
        self.summary.setText(text)
        self.canvas.go_to(Area.around(track.positions), closely=True)
        self._match()

    def _match(self) -> None:
        track, text, door = self._track, self.zone.currentText().strip(), self.library.places
        is_given = text not in ("", self.zone.itemText(0))
        self.apply.setEnabled(False)
        if track:
            self.run(
                Work.EDIT,  # after a shift of the dates that is still waiting
                lambda: door.along(track, self._photos, typed_zone(text) if is_given else None),
                self._show,
                self.outcome.setText,
            )

    def _show(self, placement: Placement) -> None:
        self._placement = placement
        self.canvas.show_plan(placement.positions, self._lines)
        self.apply.setEnabled(bool(placement.positions))
        placed = self.tr("%Ln photo(s) will be placed.", "", len(placement.positions))
        reasons = (self._why(reason, count) for reason, count in placement.left.items())
        self.outcome.setText(" ".join([placed, *reasons]))

    def _why(self, reason: Unplaced, count: int) -> str:
        return {
            Unplaced.HAS_POSITION: self.tr("%Ln photo(s) have a position already.", "", count),
            Unplaced.NO_TIME: self.tr("%Ln photo(s) have no time of day.", "", count),
            Unplaced.OUTSIDE: self.tr("%Ln photo(s) are outside the track's times.", "", count),
            Unplaced.IN_A_GAP: self.tr("%Ln photo(s) are in a gap of the track.", "", count),
            Unplaced.NO_ZONE: self.tr("%Ln photo(s) need the camera's time zone.", "", count),
            Unplaced.TWO_TIMES: self.tr(
                "%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.",
                "",
                count,
            ),
        }[reason]

    def _apply(self) -> None:
        work = partial(self.library.tile_details.set_positions, self._placement.positions)
        self.session.edit(self.tr("Place from a Track"), work)
        self.accept()
