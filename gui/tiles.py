"""What the grids show of each photo, loaded in the background for the visible ones alone."""

from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap

from engine.common.records import Photo, Pixels
from engine.common.suggestions import Suggestion
from gui.session import Session

_THUMBNAILS_KEPT = 900
_RESTING_MILLISECONDS = 100  # suggestions wait for a pause in scrolling


def to_image(pixels: Pixels) -> QImage:
    stride = 3 * pixels.width
    image = QImage(pixels.rgb, pixels.width, pixels.height, stride, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)  # a copy, which owns its memory


class Tiles(QObject):
    """Everything is keyed by photo id, so a late answer can never land on another photo."""

    loaded = Signal(object)  # a photo id

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self.visible: Sequence[int] = ()
        self.records: dict[int, Photo] = {}
        self.suggestions: dict[int, list[Suggestion]] = {}
        self.failures: dict[int, str] = {}
        self._thumbnails: OrderedDict[int, QPixmap] = OrderedDict()
        self._contents: dict[int, int | None] = {}  # what each thumbnail was asked for
        # The photos whose records and suggestions hold. A change starts a new set.
        self._have_records, self._have_suggestions = set[int](), set[int]()
        for signal in (session.photos_changed, session.keywords_changed, session.tags_changed):
            signal.connect(self._load_again)
        session.settings_changed.connect(self._load_again)
        session.model_changed.connect(self._suggest_again)
        self._resting = QTimer(self, singleShot=True, interval=_RESTING_MILLISECONDS)
        self._resting.timeout.connect(self._load_suggestions)

    def thumbnail(self, photo: int) -> QPixmap | None:
        return self._thumbnails.get(photo)

    def show(self, photos: Sequence[int]) -> None:
        if photos != self.visible:
            self.visible = photos
            self._load_records()
            self._resting.start()

    def _load_again(self) -> None:
        self._have_records = set()
        self._load_records()
        self._suggest_again()

    def _suggest_again(self) -> None:
        self._have_suggestions = set()
        if not self._resting.isActive():
            self._load_suggestions()

    def _load_records(self) -> None:
        have = self._have_records
        work = partial(
            self._library.photos.tiles, [photo for photo in self.visible if photo not in have]
        )
        self._session.reads.submit(
            work, partial(self._take_records, have), key="tiles", interrupt=False
        )

    def _load_suggestions(self) -> None:
        have = self._have_suggestions
        photos = [photo for photo in self.visible if photo not in have]

        def take(found: dict[int, list[Suggestion]]) -> None:
            before = self.suggestions
            self.suggestions = {p: before[p] for p in self.visible if p in before} | found
            have.update(found)
            have.intersection_update(self.suggestions)
            for photo in found:
                if found[photo] != before.get(photo):
                    self.loaded.emit(photo)

        if photos:
            self._session.suggestions.submit(
                lambda: self._library.model.suggest_now(photos), take, key="tiles", interrupt=False
            )

    def _take_records(self, have: set[int], photos: list[Photo]) -> None:
        if len(self.records) > _THUMBNAILS_KEPT:
            self.records = {p: self.records[p] for p in self.visible if p in self.records}
            self._have_records.intersection_update(self.records)
        for photo in photos:
            have.add(photo.id)
            if self.records.get(photo.id) != photo:
                self.records[photo.id] = photo
                self.loaded.emit(photo.id)
        for dropped in self._session.thumbnails.keep_only(set(self.visible)):
            self._contents.pop(cast(int, dropped), None)
        for photo in filter(None, map(self.records.get, self.visible)):
            if photo.id in self._thumbnails:
                self._thumbnails.move_to_end(photo.id)
            is_back = (
                photo.id in self.failures and photo in photos and not (photo.error or photo.offline)
            )
            if self._contents.get(photo.id, -1) != photo.identity or is_back:
                self._request_thumbnail(photo)

    def _request_thumbnail(self, photo: Photo) -> None:
        self._contents[photo.id] = photo.identity
        self.failures.pop(photo.id, None)
        self._session.thumbnails.submit(
            lambda: to_image(self._library.photos.thumbnail(photo)),
            partial(self._take_thumbnail, photo.id),
            partial(self._take_failure, photo.id),
            key=photo.id,
            interrupt=False,
        )

    def _take_thumbnail(self, photo: int, image: QImage) -> None:
        self._thumbnails[photo] = QPixmap.fromImage(image)
        while len(self._thumbnails) > _THUMBNAILS_KEPT:
            self._contents.pop(self._thumbnails.popitem(last=False)[0], None)
        self.loaded.emit(photo)

    def _take_failure(self, photo: int, message: str) -> None:
        self.failures[photo] = message
        self._thumbnails.pop(photo, None)
        self.loaded.emit(photo)
