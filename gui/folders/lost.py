"""What the user can do about photos whose files are missing or out of reach."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.controls import Banner, button
from gui.tiles.grid import Grid


class LostBanner(Banner):
    """Below the timeline, while the current photo has no file."""

    def __init__(self, session: Session, grid: Grid) -> None:
        super().__init__("unplug", "warning")
        self._session, self._grid, self._library = session, grid, session.library
        self.locate = button(self.tr("Locate…"), self._locate)
        self.dismiss = button(self.tr("Stop Showing"), self._dismiss)
        self.add_controls(self.locate, self.dismiss)
        grid.selection_changed.connect(self._follow)
        grid.laid_out.connect(self._follow)
        grid.tiles.loaded.connect(self._follow)

    def _lost_photo(self) -> Photo | None:
        photo = self._grid.tiles.records.get(self._grid.current or 0)
        return photo if photo and photo.offline else None

    def _follow(self) -> None:
        photo = self._lost_photo()
        self.setVisible(photo is not None)
        if photo:
            missing = self.tr("{} is no longer where it was. Its keywords are kept.")
            offline = self.tr("{} cannot be reached. Its drive is away, or it is in the cloud.")
            self.text.setText((missing if photo.missing else offline).format(photo.path.name))

    def _locate(self) -> None:
        if photo := self._lost_photo():
            title = self.tr("Where Is {} Now?").format(photo.path.name)
            name, _ = QFileDialog.getOpenFileName(self, title, str(photo.path.parent))
            if name:
                work = partial(self._library.files.relocate_photo, photo.id, Path(name))
                self._session.submit(Work.SCAN, work, None, self._session.failed.emit)

    def _dismiss(self) -> None:
        library, tiles = self._library, self._grid.selected()

        def report(_: Edit) -> None:
            self._session.told.emit(self.tr("If a file comes back, so do its keywords."))

        self._session.edit(
            self.tr("Stop Showing"),
            lambda: library.files.dismiss(library.photos.files_of(tiles)),
            report,
        )
