"""The Map page."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.records.events import Work
from engine.records.maps import Area
from engine.records.places import Position
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.header import Header
from gui.look.controls import EmptyState, Line, button, flat_button, icon_button
from gui.look.layouts import MARGIN, column, row
from gui.look.text import scaled
from gui.map.canvas import zoom_buttons
from gui.map.marker import Marker
from gui.map.placing_canvas import PlacingCanvas
from gui.map.tray import Tray


class MapPage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        canvas = self.canvas = PlacingCanvas(session)
        self.placing = flat_button(
            self.tr("Place Photos"),
            self.tr("Show the photos without a position, to drop them on the map"),
            self.refresh,
            icon="map-pin",
        )
        self.placing.setCheckable(True)
        self.header = Header(
            self.tr("Map"),
            self.placing,
            *zoom_buttons(canvas),
            icon_button("maximize", self.tr("Show all photos"), canvas.fit),
        )
        self.empty = EmptyState("map", button(self.tr("Place Photos"), self.placing.click))
        self.empty.say(
            self.tr("No photo has a position yet"),
            self.tr(
                "Phones and some cameras record where a photo was taken. Such photos appear here."
            ),
        )
        self.empty.hide()
        credit = Line(self.tr("Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0."), tone="quiet")
        credit.setFont(scaled(self.font(), 0.85))
        foot, self._body = row(credit), QWidget()
        foot.setContentsMargins(MARGIN, 0, MARGIN, 4)
        parts = (self.header, canvas, self._make_tray(), foot)
        column(*parts, on=self._body, gap=4).setStretchFactor(canvas, 1)
        column(self._body, self.empty, on=self)
        self.setFocusProxy(canvas)
        canvas.marker_chosen.connect(self._open)
        canvas.photos_dropped.connect(self._place)
        self.refresh_on(session.photos_changed, session.settings_changed, session.tags_changed)

    def _make_tray(self) -> QWidget:
        self.tray, self._tray_box, self._advice = Tray(self._session), QWidget(), Line(tone="quiet")
        self.to_cross = button(self.tr("Put the Selected at the Cross"), self._place_at_cross)
        top = row(self._advice, self.to_cross)
        top.setStretchFactor(self._advice, 1)
        layout = column(top, self.tray, on=self._tray_box, gap=4)
        layout.setContentsMargins(MARGIN, 4, MARGIN, 0)
        self._tray_box.hide()
        return self._tray_box

    def refresh(self) -> None:
        door, is_placing = self._session.library.map, self.placing.isChecked()

        def load() -> tuple[int, Area | None, list[int] | None]:
            return *door.extent(), door.without_position() if is_placing else None

        self._session.submit(Work.SEARCH, load, self._show, key="extent")

    def step_back(self) -> bool:
        if was_placing := self.placing.isChecked():
            self.placing.click()
        return was_placing

    def _show(self, loaded: tuple[int, Area | None, list[int] | None]) -> None:
        count, area, unplaced = loaded
        is_placing = unplaced is not None
        self.header.note.setText(self.tr("%Ln photo(s) on the map", "", count))
        self._body.setVisible(count > 0 or is_placing)
        self.empty.setVisible(count == 0 and not is_placing)
        self._tray_box.setVisible(is_placing)
        self.canvas.set_aiming(is_placing)
        self.canvas.set_extent(area)
        self.tray.show_photos(unplaced or [])
        text = self.tr(
            "%Ln photo(s) have no position. Drag them onto the map.", "", len(unplaced or ())
        )
        self._advice.setText(text)

    def _place_at_cross(self) -> None:
        self._place(self.tray.selected(), self.canvas.middle)

    def _place(self, photos: list[int], position: Position) -> None:
        if photos:
            self.canvas.hold_still()
            door = self._session.library.tile_details
            work = partial(door.set_positions, dict.fromkeys(photos, position))
            self._session.edit(self.tr("Set Position"), work)

    def _open(self, marker: Marker) -> None:
        title = marker.place or self.tr("From the map")
        self._session.submit(
            Work.READ,
            partial(self._session.library.map.photos_in, marker.cluster.area),
            lambda photos: self._navigator.show_photos(photos, title),
        )
