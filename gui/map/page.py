"""The Map page."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.records.events import Work
from engine.records.maps import Area
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.header import Header
from gui.look.controls import EmptyState, Line, icon_button
from gui.look.layouts import MARGIN, column, row
from gui.look.text import scaled
from gui.map.canvas import ZOOM_STEP, Canvas
from gui.map.marker import Marker


class MapPage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        canvas = self.canvas = Canvas(session)
        self.header = Header(
            self.tr("Map"),
            icon_button("zoom-out", self.tr("Zoom out"), partial(canvas.zoom, 1 / ZOOM_STEP)),
            icon_button("zoom-in", self.tr("Zoom in"), partial(canvas.zoom, ZOOM_STEP)),
            icon_button("maximize", self.tr("Show all photos"), canvas.fit),
        )
        self.empty = EmptyState("map")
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
        column(self.header, canvas, foot, on=self._body, gap=4).setStretchFactor(canvas, 1)
        column(self._body, self.empty, on=self)
        self.setFocusProxy(canvas)
        canvas.marker_chosen.connect(self._open)
        self.refresh_on(session.photos_changed, session.settings_changed)

    def refresh(self) -> None:
        self._session.submit(
            Work.SEARCH, self._session.library.map.extent, self._show, key="extent"
        )

    def _show(self, extent: tuple[int, Area | None]) -> None:
        count, area = extent
        self.header.note.setText(self.tr("%Ln photo(s) with a position", "", count))
        self._body.setVisible(count > 0)
        self.empty.setVisible(count == 0)
        self.canvas.set_extent(area)

    def _open(self, marker: Marker) -> None:
        title = marker.place or self.tr("From the map")
        self._session.submit(
            Work.READ,
            partial(self._session.library.map.photos_in, marker.cluster.area),
            lambda photos: self._navigator.show_photos(photos, title),
        )
