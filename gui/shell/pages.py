"""What the middle of the window shows, and the way back."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from gui.base import entries
from gui.base.entries import Entry
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.base.state import State
from gui.duplicates.page import DuplicatesPage
from gui.explore.page import ExplorePage
from gui.loupe.compare import ComparePage
from gui.loupe.page import LoupePage
from gui.map.page import MapPage
from gui.people.page import PeoplePage
from gui.review.page import ReviewPage
from gui.review.waiting import ToReviewPage
from gui.tiles.model import Tiles
from gui.timeline.culling import LightTable
from gui.timeline.page import PhotosPage

_LISTED: Mapping[Entry, Callable[[Session, Navigator], Page]] = {
    entries.EXPLORE: ExplorePage,
    entries.PEOPLE: PeoplePage,
    entries.MAP: MapPage,
    entries.TO_REVIEW: ToReviewPage,
    entries.DUPLICATES: DuplicatesPage,
}


class Pages(QStackedWidget):
    turned = Signal()

    def __init__(self, session: Session, navigator: Navigator, tiles: Tiles, state: State) -> None:
        super().__init__()
        self.photos = PhotosPage(session, tiles, state)
        self.loupe = LoupePage(session, self.photos.grid)
        self.compare = ComparePage(session, tiles)
        self.review = ReviewPage(session, navigator)
        self.listed: dict[Entry, Page] = {entries.PHOTOS: self.photos}  # in the sidebar
        self.listed |= {entry: make(session, navigator) for entry, make in _LISTED.items()}
        for page in (*self.listed.values(), self.loupe, self.compare, self.review):
            self.addWidget(page)

    @property
    def current(self) -> Page:
        page = self.currentWidget()
        assert isinstance(page, Page)
        return page

    @property
    def shows_selection(self) -> bool:
        """Only then may a key edit the selected photos."""
        return self.current in (self.photos, self.loupe)

    @property
    def is_enlarged(self) -> bool:
        """Such a page wants all the room that it can get."""
        return self.current in (self.loupe, self.compare)

    def light_table(self) -> LightTable:
        return self.compare if self.current is self.compare else self.photos.grid

    def entry_of(self, page: Page) -> Entry:
        """The line of the sidebar that it belongs to."""
        if page is self.review:
            return entries.TO_REVIEW
        return next((entry for entry, one in self.listed.items() if one is page), entries.PHOTOS)

    def turn_to(self, page: Page, *, focus: bool = True) -> None:
        self.setCurrentWidget(page)
        self.turned.emit()
        if focus:
            page.setFocus()
