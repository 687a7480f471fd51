"""The loupe shows the grid's current photo."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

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
from gui.loupe.text import TextLight
from gui.tagging.facts import with_place_translated
from gui.tiles.grid import Grid

_NEAR = (0, 1, -1, 2)  # steps to the photos that are kept ready, the most urgent first
_PLAY_SIDE = 72


class LoupePage(Page):
    """`facts` is for the window to put in the side panel."""

    play_asked = Signal()

    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__()
        self._session, self._grid, self._tiles = session, grid, grid.tiles
        self._previews = Previews(session)
        self.photo: Photo | None = None
        self._near: list[Photo] = []
        self._tile, self._direction = 0, 1
        self.bar, self.picture, self.filmstrip = LoupeBar(), Picture(), Filmstrip(grid)
        self.facts, self.faces = FactSheet(), FaceLabels(session, self.picture)
        self.text = TextLight(session, self.picture)
        self.bar.add_control(self.text.copy_button)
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
            source.stepped.connect(grid.step)
        self.bar.zoom_asked.connect(self.picture.toggle_zoom)
        self.bar.face_asked.connect(self.draw_face)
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
        self._read_near(grid.selection.current)

    def draw_face(self) -> None:
        self.bar.faces.setChecked(True)
        self.faces.draw()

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
        self._previews.want([])
        self.picture.show_whole()
        self.faces.leave()

    def _read(self, photo: int) -> list[Photo]:
        library = self._session.library
        return [with_place_translated(library, one) for one in library.photos.tiles([photo])]

    def _read_near(self, tile: int) -> None:
        if tile != self._tile:
            self._tile, self._direction = tile, 1 if tile > self._tile else -1
        photos, tiles = self._grid.photos, (tile + by * self._direction for by in _NEAR)
        near = [photos[one] for one in tiles if 0 <= one < len(photos)]
        work = partial(self._session.library.photos.get, near)
        self._session.submit(Work.READ, work, self._take_near, key="near the loupe")

    def _take_near(self, near: list[Photo]) -> None:
        self._near = near
        self._follow_picture()

    def _show(self, photos: list[Photo]) -> None:
        if not photos or photos[0].id != self._grid.current:
            return
        before, photo = self.photo, photos[0]
        self.photo = photo
        self.bar.show_photo(photo)
        self.picture.set_marks(photo.facts, stars=self.bar.isHidden())
        self.facts.show_photo(photo)
        self.play.setVisible(photo.facts.media is Media.VIDEO and not photo.offline)
        if before is None or picture_key(before) != picture_key(photo):
            self.picture.start(photo)
            self.text.show_photo(photo.id)
            self._show_picture()
            self._show_faces()

    def _show_faces(self) -> None:
        self.faces.show_photo(self.photo.id if self.photo and self.bar.faces.isChecked() else None)

    def _show_if_current(self, photo: int) -> None:
        if photo == self._grid.current and self.isVisible():
            self._show_picture()

    def _show_picture(self) -> None:
        if photo := self.photo:
            self.picture.show_best(self._previews.get(photo), self._tiles.thumbnail(photo.id))

    def _follow_picture(self) -> None:
        self.play.move(self.picture.rect().center() - self.play.rect().center())
        if self.photo and self.isVisible():
            near = [self.photo, *self._near]
            self._previews.want([(photo, self.picture.side_for(photo)) for photo in near])
