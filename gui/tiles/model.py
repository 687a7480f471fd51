"""What a tile shows of its photo, loaded in the background for the visible ones alone."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPixmap

from engine.records.events import Work
from engine.records.library import Photo
from engine.records.suggestions import Suggestion
from gui.base.session import Session
from gui.tiles.thumbnails import Thumbnails

_RECORDS_KEPT = 2000
_MOST_URGENT = 50  # of the selected photos, which are analysed before the visible ones
_RESTING_MILLISECONDS = 100  # suggestions and sharp pictures wait for a pause in scrolling


class Tiles(QObject):
    """Everything is keyed by photo id, so a late answer can never land on another photo."""

    loaded = Signal(object)  # a photo's id

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self._thumbnails = Thumbnails(session)
        self.visible: Sequence[int] = ()
        self.records: dict[int, Photo] = {}
        self.suggestions: dict[int, list[Suggestion]] = {}
        self.failures = self._thumbnails.failures
        self._selected: Sequence[int] = ()
        self._height = 0
        # The photos whose records and suggestions hold. A change starts a new set.
        self._have_records, self._have_suggestions = set[int](), set[int]()
        self._resting = QTimer(self, singleShot=True, interval=_RESTING_MILLISECONDS)
        self._resting.timeout.connect(self._rest)
        self._thumbnails.loaded.connect(self.loaded)
        for signal in (
            *(session.photos_changed, session.keywords_changed, session.tags_changed),
            *(session.settings_changed, session.faces_changed),
        ):
            signal.connect(self._load_again)
        session.learned.connect(self._suggest_again)
        session.finished.connect(self._sharpen_after)

    def thumbnail(self, photo: int) -> QPixmap | None:
        return self._thumbnails.pixmaps.get(photo)

    def show(self, photos: Sequence[int], height: int) -> None:
        """`height` is that of their pictures, in the screen's own pixels."""
        if (photos, height) != (self.visible, self._height):
            self.visible, self._height = photos, height
            self.set_selected(self._selected)
            self._load_records()
            self._resting.start()

    def set_selected(self, photos: Sequence[int]) -> None:
        self._selected = photos[:_MOST_URGENT]
        self._session.scheduler.show([*self._selected, *self.visible])

    def _visible_records(self) -> list[Photo]:
        return [self.records[photo] for photo in self.visible if photo in self.records]

    def _load_again(self) -> None:
        self._have_records = set()
        self._load_records()

    def _suggest_again(self) -> None:
        self._have_suggestions = set()
        if not self._resting.isActive():
            self._load_suggestions()

    def _rest(self) -> None:
        self._load_suggestions()
        if not self._session.scheduler.is_busy(Work.THUMBNAIL):
            self._sharpen_after(Work.THUMBNAIL)

    def _sharpen_after(self, finished: Work) -> None:
        if finished is Work.THUMBNAIL and not self._resting.isActive():
            self._thumbnails.sharpen(self._visible_records(), self._height)

    def _load_records(self) -> None:
        have = self._have_records
        work = partial(self._library.photos.tiles, [p for p in self.visible if p not in have])
        done = partial(self._take_records, have)
        self._session.submit(Work.READ, work, done, key="tiles", interrupt=False)

    def _take_records(self, have: set[int], photos: list[Photo]) -> None:
        if len(self.records) > _RECORDS_KEPT + len(self.visible):
            self.records = {record.id: record for record in self._visible_records()}
            self._have_records.intersection_update(self.records)
        for photo in photos:
            have.add(photo.id)
            if self.records.get(photo.id) != photo:
                self.records[photo.id] = photo
                self.loaded.emit(photo.id)
        self._thumbnails.load(self._visible_records())

    def _load_suggestions(self) -> None:
        have, library = self._have_suggestions, self._library
        photos = [photo for photo in self.visible if photo not in have]
        if photos and self._session.has_learned:
            self._session.submit(
                Work.SUGGESTIONS,
                lambda: library.suggestions.so_far(photos),
                partial(self._take_suggestions, have),
                key="tiles",
                interrupt=False,
            )

    def _take_suggestions(self, have: set[int], found: dict[int, list[Suggestion]]) -> None:
        before = self.suggestions
        self.suggestions = {p: before[p] for p in self.visible if p in before} | found
        have.update(found)
        have.intersection_update(self.suggestions)
        for photo in found:
            if found[photo] != before.get(photo):
                self.loaded.emit(photo)
