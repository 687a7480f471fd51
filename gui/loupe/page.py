"""The loupe shows the grid's current photo."""

from functools import partial

from PySide6.QtCore import QSize, QSizeF, Signal
from PySide6.QtGui import QHideEvent, QPixmap, QShowEvent

from engine.records.events import Work
from engine.records.facts import Media
from engine.records.library import Photo
from gui.base.page import Page
from gui.base.session import Session
from gui.look import icons
from gui.look.controls import icon_button
from gui.look.layouts import column
from gui.look.pictures import picture_key
from gui.loupe.bar import LoupeBar
from gui.loupe.faces import FaceLabels
from gui.loupe.facts import FactSheet
from gui.loupe.filmstrip import Filmstrip
from gui.loupe.picture import Picture
from gui.loupe.previews import Previews
from gui.tagging.facts import with_place_translated
from gui.tiles.grid import Grid

_LARGEST_SIDE = 6000  # the shorter side, at which the loupe stops asking for more pixels
_SIDE_STEP = 256  # so that resizing the window does not decode the photo at every pixel
_PLAY_SIDE = 72


class LoupePage(Page):
    """`facts` is for the window to put in the side panel."""

    play_asked = Signal()

    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__()
        self._session, self._grid, self._tiles = session, grid, grid.tiles
        self._previews = Previews(session)
        self.photo: Photo | None = None
        self._direction = 1
        self.bar, self.picture, self.filmstrip = LoupeBar(), Picture(), Filmstrip(grid)
        self.facts, self.faces = FactSheet(), FaceLabels(session, self.picture)
        self.play = icon_button("play", self.tr("Play in your video player"), self.play_asked.emit)
        icons.set_icon(self.play, "play", "on_photo")
        self.play.setParent(self.picture)
        self.play.setObjectName("play")
        self.play.setFixedSize(_PLAY_SIDE, _PLAY_SIDE)
        self.play.setIconSize(QSize(2 * icons.SIDE, 2 * icons.SIDE))
        self.play.hide()
        column(self.bar, self.picture, self.filmstrip, on=self, gap=0).setStretch(1, 1)
        self.setFocusProxy(self.picture)

        for source in (self.bar, self.picture):
            source.stepped.connect(self._step)
        self.bar.zoom_asked.connect(self.picture.toggle_zoom)
        self.bar.faces.toggled.connect(self._show_faces)
        self.filmstrip.chosen.connect(grid.go_to)
        self.facts.caption.finished.connect(self.setFocus)
        self.picture.moved.connect(self._follow_picture)
        self._previews.loaded.connect(self._show_picture)
        self._tiles.loaded.connect(self._show_if_current)
        self.refresh_on(grid.selection_changed, grid.laid_out, session.photos_changed)

    def refresh(self) -> None:
        grid = self._grid
        if grid.current is None or grid.selection.current is None:
            return
        self.bar.show_position(grid.selection.current, len(grid.photos))
        self.filmstrip.follow()
        if not self.photo or self.photo.id != grid.current:
            self._show(
                [self._tiles.records[grid.current]] if grid.current in self._tiles.records else []
            )
        self._session.submit(Work.READ, partial(self._read, grid.current), self._show, key="loupe")

    def set_bare(self, bare: bool) -> None:
        """Nothing but the picture."""
        self.bar.setVisible(not bare)
        self.filmstrip.setVisible(not bare)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_picture()
        self._show_faces()

    def hideEvent(self, event: QHideEvent) -> None:
        self.facts.caption.save()
        self._previews.clear()

    def _read(self, photo: int) -> list[Photo]:
        library = self._session.library
        return [with_place_translated(library, one) for one in library.photos.tiles([photo])]

    def _step(self, by: int) -> None:
        self._direction = by
        self._grid.step(by)

    def _show(self, photos: list[Photo]) -> None:
        if not photos or photos[0].id != self._grid.current:
            return
        before, photo = self.photo, photos[0]
        self.photo = photo
        self.bar.show_photo(photo)
        self.facts.show_photo(photo)
        self.play.setVisible(photo.facts.media is Media.VIDEO and not photo.offline)
        if before is None or picture_key(before) != picture_key(photo):
            self.picture.start(QSizeF(photo.width or 1, photo.height or 1), QPixmap())
            self._show_picture()
            self._show_faces()

    def _show_faces(self) -> None:
        self.bar.faces.setVisible(self._session.settings.faces)
        self.faces.show_photo(self.photo.id if self.photo and self.bar.faces.isChecked() else None)

    def _show_if_current(self, photo: int) -> None:
        if photo == self._grid.current and self.isVisible():
            self._show_picture()

    def _show_picture(self) -> None:
        """The thumbnail stands in while the preview loads, and for an offline photo."""
        if not (photo := self.photo):
            return
        preview, thumbnail = self._previews.get(photo), self._tiles.thumbnail(photo.id)
        is_wide = (photo.width or 0) > (photo.height or 0)
        if thumbnail and is_wide != (thumbnail.width() > thumbnail.height()):
            thumbnail = None  # from before the photo was rotated
        self.picture.failed = preview is not None and preview.isNull()
        self.picture.set_pixmap(preview or thumbnail or QPixmap())
        if preview is not None:
            self._load_ahead()

    def _follow_picture(self) -> None:
        self.play.move(self.picture.rect().center() - self.play.rect().center())
        if self.photo and self.isVisible():
            frame = self.picture.frame()
            side = _LARGEST_SIDE if self.picture.is_zoomed else min(frame.width(), frame.height())
            self._previews.load(self.photo, self._in_pixels(side))

    def _load_ahead(self) -> None:
        photos, tile = self._grid.photos, (self._grid.selection.current or 0) + self._direction
        if 0 <= tile < len(photos) and (photo := self._tiles.records.get(photos[tile])):
            side = min(self.picture.width(), self.picture.height())
            self._previews.load(photo, self._in_pixels(side), ahead=True)

    def _in_pixels(self, side: float) -> int:
        steps = int(side * self.devicePixelRatio()) // _SIDE_STEP + 1
        return min(steps * _SIDE_STEP, _LARGEST_SIDE)
