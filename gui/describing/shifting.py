"""Mend a wrong clock: by a duration, or by two cameras' photos of one moment."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QComboBox, QSpinBox, QTabWidget, QWidget

from engine.common.errors import UsageError
from engine.records.dates import Dated, Shift, has_time, time_of
from engine.records.edits import Edit
from engine.records.events import Work
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.describing.moment import MomentChoice
from gui.look.controls import Table, label
from gui.look.dates import date_in_words
from gui.look.layouts import MARGIN, column, row

_MOST = 999  # of each unit
_PREVIEWED = 500


class ShiftDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, selected: list[int], shown: list[int]
    ) -> None:
        super().__init__(parent, session, self.tr("Shift the Dates"))
        self._selected: list[Dated] = []
        self._shown: list[Dated] = []
        self.ways = QTabWidget(documentMode=True)
        self.ways.setAccessibleName(self.tr("How to find the shift"))
        self.ways.addTab(self._by_duration(), self.tr("By a Duration"))
        self.ways.addTab(self._by_moment(), self.tr("By Two Photos of One Moment"))
        headers = [self.tr("File"), self.tr("Now"), self.tr("After the shift")]
        self.table, self.outcome = Table(self.tr("Preview"), headers, 200), label()
        self.table.setColumnWidth(1, 260)
        self.apply = self.add_action(self.tr("Shift"), self._apply, main=True)
        layout = column(self.ways, self.table, self.outcome, self.buttons, on=self, margin=MARGIN)
        layout.setStretchFactor(self.table, 1)
        self.resize(780, 600)
        self.ways.currentChanged.connect(self._preview)
        self._preview()
        dates = self.library.details.dates
        self.run(Work.EDIT, lambda: (dates(selected), dates(shown)), self._take)  # after the edits

    def _by_duration(self) -> QWidget:
        names = (self.tr("Years"), self.tr("Days"), self.tr("Hours"), self.tr("Minutes"))
        self.amounts, columns = list[QSpinBox](), []
        for name in (*names, self.tr("Seconds")):
            self.amounts.append(box := QSpinBox(minimum=-_MOST, maximum=_MOST))
            box.setAccessibleName(name)
            box.valueChanged.connect(self._preview)
            columns.append(column(label(name), box, gap=2))
        advice = label(self.tr("A negative number makes the photos earlier."), tone="quiet")
        column(row(*columns), advice, None, on=(page := QWidget())).setContentsMargins(0, 8, 0, 0)
        return page

    def _by_moment(self) -> QWidget:
        self.wrong = MomentChoice(self.session, self.tr("The photo whose time is wrong"))
        self.right = MomentChoice(
            self.session, self.tr("A photo of that moment, whose time is right")
        )
        self.scope = QComboBox()
        self.scope.setAccessibleName(self.tr("Which photos"))
        self.scope.addItem(self.tr("Shift the selected photos from its camera"))
        self.scope.addItem(self.tr("Shift all shown photos from its camera"))
        for box in (self.wrong.box, self.right.box, self.scope):
            box.currentIndexChanged.connect(self._preview)
        layout = column(row(self.wrong, self.right), row(self.scope, None), on=(page := QWidget()))
        layout.setContentsMargins(0, 8, 0, 0)
        return page

    def _take(self, loaded: tuple[list[Dated], list[Dated]]) -> None:
        self._selected, self._shown = loaded
        timed = [one for one in self._selected if has_time(one.date or "")]
        others = [one for one in timed if one.camera != timed[0].camera] or timed[-1:]
        self.wrong.offer(timed, next(iter(timed), None))
        self.right.offer(timed, next(iter(others), None))
        self._preview()

    def _plan(self) -> tuple[list[Dated], Shift, Callable[[list[int]], Edit]]:
        """The photos, how far they move, and the call that moves them."""
        door, wrong, right = self.library.tile_details, self.wrong.chosen, self.right.chosen
        if self.ways.currentIndex() == 0:
            years, days, hours, minutes, seconds = (box.value() for box in self.amounts)
            shift = Shift(12 * years, ((days * 24 + hours) * 60 + minutes) * 60 + seconds)
            return self._selected, shift, partial(door.shift, shift=shift)
        if not (wrong and right and wrong.date and right.date):
            return [], Shift(), partial(door.shift, shift=Shift())
        photos = self._shown if self.scope.currentIndex() else self._selected
        photos = [one for one in photos if one.camera == wrong.camera and one != right]
        shift = Shift(seconds=int((time_of(right.date) - time_of(wrong.date)).total_seconds()))
        return photos, shift, partial(door.shift_to_match, wrong=wrong.photo, right=right.photo)

    def _preview(self) -> None:
        def cells(photo: Dated) -> list[str]:
            after = self.tr("Stays without a date") if not photo.date else self.tr("Out of range")
            with suppress(UsageError):
                after = (
                    date_in_words(shift.applied(photo.date), seconds=True) if photo.date else after
                )
            return [photo.name, date_in_words(photo.date, seconds=True), after]

        photos, shift, _ = self._plan()
        self.table.fill(map(cells, photos[:_PREVIEWED]))
        dated = sum(bool(one.date) for one in photos)
        self.apply.setEnabled(bool(dated and any(shift)))
        if self.apply.isEnabled():
            self.outcome.setText(self.tr("%Ln photo(s) will move by {}.", "", dated).format(shift))
        elif self.ways.currentIndex():
            self.outcome.setText(self.tr("Select a photo from each camera, with different times."))
        else:
            self.outcome.setText(self.tr("%Ln selected photo(s) have a date.", "", dated))

    def _apply(self) -> None:
        photos, _, move = self._plan()
        self.session.edit(self.tr("Shift Dates"), partial(move, [one.photo for one in photos]))
        self.accept()
