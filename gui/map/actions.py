"""What the menu offers for the place of the selected photos."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.menus import add
from gui.map.place_dialog import PlaceDialog
from gui.map.track_dialog import TrackDialog
from gui.tiles.grid import Grid


class PlaceActions(QObject):
    def __init__(self, window: QWidget, session: Session, grid: Grid) -> None:
        super().__init__(window)
        self._window, self._session, self._grid = window, session, grid
        self._library = session.library
        self._copied: int | None = None

    def fill_menu(self, menu: QMenu) -> QMenu:
        add(menu, self.tr("&Set the Place…"), self.choose, "L")
        add(menu, self.tr("From a GPX &Track…"), self.load_track)
        menu.addSeparator()
        add(menu, self.tr("&Copy the Position"), self.copy, "Ctrl+Alt+C")
        add(menu, self.tr("&Paste the Position"), self.paste, "Ctrl+Alt+V")
        add(menu, self.tr("&Remove the Position"), self.remove)
        return menu

    def choose(self) -> None:
        self._with_selection(lambda photos: PlaceDialog(self._window, self._session, photos).open())

    def load_track(self) -> None:
        """For the selection, or for all that are shown unless several are selected."""
        selected, kinds = self._grid.selected(), self.tr("GPX tracks (*.gpx *.GPX);;All files (*)")
        names, _ = QFileDialog.getOpenFileNames(self._window, self.tr("Load a Track"), "", kinds)
        if names:
            photos = selected if len(selected) > 1 else list(self._grid.photos)
            TrackDialog(self._window, self._session, photos, list(map(Path, names))).open()

    def copy(self) -> None:
        def keep(photos: list[Photo]) -> None:
            if placed := next((one for one in photos if one.facts.place or one.facts.gps), None):
                self._copied = placed.id
                self._session.told.emit(
                    self.tr("Copied the position of {}.").format(placed.path.name)
                )
            else:
                self._session.told.emit(self.tr("This photo has no position."))

        if (current := self._grid.current) is not None:
            self._session.submit(Work.EDIT, partial(self._library.photos.get, [current]), keep)

    def paste(self) -> None:
        def paste(source: int, photos: list[int]) -> None:
            door, files_of = self._library.places, self._library.photos.files_of
            self._session.edit(self.tr("Set Position"), lambda: door.copy(files_of(photos), source))

        if self._copied is None:
            self._session.told.emit(self.tr("Copy the position of a photo first."))
        else:
            self._with_selection(partial(paste, self._copied))

    def remove(self) -> None:
        def remove(photos: list[int]) -> None:
            work = partial(self._library.tile_details.set_positions, dict.fromkeys(photos))
            self._session.edit(self.tr("Remove Position"), work)

        self._with_selection(remove)

    def _with_selection(self, act: Callable[[list[int]], object]) -> None:
        if photos := self._grid.selected():
            act(photos)
        else:
            self._session.told.emit(self.tr("Select the photos to place."))
