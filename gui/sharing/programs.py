"""Opening photos in other programs, and noticing what those did to them."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from engine.library import write_output
from engine.records.events import Work
from engine.records.facts import Media
from engine.records.library import Photo
from gui.base import desktop
from gui.base.session import Session
from gui.base.state import State
from gui.look.menus import add, add_choice
from gui.look.messages import warn
from gui.look.text import button_text

_MOST_OPENED = 10
_MOST_SHOWN = 500  # files in the file manager, whose names must fit on a command line
_PROGRAMS_REMEMBERED = 5
_FILES_WATCHED = 100


class OtherPrograms(QObject):
    """Each method takes a function that gives the photos, which is called on a worker."""

    def __init__(self, window: QWidget, session: Session, state: State) -> None:
        super().__init__(window)
        self._window, self._session, self._library = window, session, session.library
        self._state = state
        self._opened: list[Path] = []

    @property
    def program(self) -> Path | None:
        """The one chosen last. None stands for the system's."""
        return next(map(Path, self._state.lines("program to open")), None)

    def open(self, tiles: Sequence[int]) -> None:
        def prepare() -> list[Photo]:
            self._library.files.remember_looks(tiles)  # to know them after an editor saved them
            return self._library.photos.get(tiles)

        tiles = tiles[:_MOST_OPENED]
        self._session.submit(Work.READ, prepare, self._open)

    def fill_menu(self, menu: QMenu, tiles: Callable[[], Sequence[int]]) -> None:
        def use(program: Path | None) -> None:
            self._remember(program)
            self.open(tiles())

        def choose() -> None:
            title, start = self.tr("Choose a Program"), _programs_folder()
            if name := QFileDialog.getOpenFileName(self._window, title, start)[0]:
                use(Path(name))

        menu.clear()
        for one in map(Path, self._state.lines("programs")):
            add_choice(menu, button_text(one.stem), partial(use, one), one == self.program)
        add_choice(menu, self.tr("The System's Program"), partial(use, None), not self.program)
        add(menu, self.tr("Choose a Program…"), choose)

    def notice_edits(self) -> None:
        """For coming back to the window."""

        def scan() -> object:
            return self._library.files.add([path for path in opened if path.exists()])

        if opened := self._opened:
            self._session.submit(Work.SCAN, scan, key="opened", interrupt=False)

    def show_files(self, photos: Callable[[], Sequence[int]]) -> None:
        def show(paths: list[Path]) -> None:
            text = self.tr("No file manager was found. The folder is {}.").format(paths[0].parent)
            desktop.show_in_file_manager(paths[:_MOST_SHOWN], partial(warn, self._window, text))

        self._with_paths(photos, show)

    def show_folder(self, folder: str) -> None:
        text = self.tr("No file manager was found. The folder is {}.").format(folder)
        desktop.open_on_desktop(Path(folder), partial(warn, self._window, text))

    def copy_paths(self, photos: Callable[[], Sequence[int]]) -> None:
        def copy(paths: list[Path]) -> None:
            QApplication.clipboard().setText("\n".join(map(str, paths)))
            self._session.told.emit(self.tr("Copied %Ln path(s).", "", len(paths)))

        self._with_paths(photos, copy)

    def save_paths(self, photos: Callable[[], Sequence[int]]) -> None:
        """One on each line, for a script."""

        def save(paths: list[Path]) -> None:
            text = "".join(f"{path}\n" for path in paths)
            self._session.change(partial(write_output, Path(name), text))

        name, _ = QFileDialog.getSaveFileName(self._window, self.tr("Save the List"), "photos.txt")
        if name:
            self._with_paths(photos, save)

    def _with_paths(
        self, photos: Callable[[], Sequence[int]], use: Callable[[list[Path]], object]
    ) -> None:
        """Behind the edits that are still queued."""

        def paths() -> list[Path]:
            return sorted(self._library.photos.paths(photos()).values())

        self._session.submit(Work.EDIT, paths, lambda found: found and use(found))

    def _remember(self, program: Path | None) -> None:
        self._state.setValue("program to open", str(program or ""))
        if program:
            recent = list(dict.fromkeys([str(program), *self._state.lines("programs")]))
            self._state.setValue("programs", "\n".join(recent[:_PROGRAMS_REMEMBERED]))

    def _open(self, photos: list[Photo]) -> None:
        """A video goes to the system's player, whatever edits the photos."""
        here, program = [photo for photo in photos if not photo.offline], self.program
        if len(here) < len(photos):
            away = self.tr("%Ln photo(s) are offline or missing.", "", len(photos) - len(here))
            self._session.told.emit(away)
        edited = [one.path for one in here if program and one.facts.media is Media.PHOTO]
        if program and edited:
            text = self.tr("{} could not be started. Choose another under Photo › Open With.")
            desktop.open_with(program, edited, partial(warn, self._window, text.format(program)))
        others = [photo.path for photo in here if photo.path not in edited]
        for number, path in enumerate(others):
            text = self.tr("No program opens {}. Choose one under Photo › Open With.")
            told = partial(warn, self._window, text.format(path.name))
            desktop.open_on_desktop(path, tuple if number else told)
        self._opened = list(dict.fromkeys(edited + others + self._opened))[:_FILES_WATCHED]


def _programs_folder() -> str:
    if sys.platform == "linux":
        return "/usr/bin"
    return QStandardPaths.standardLocations(QStandardPaths.StandardLocation.ApplicationsLocation)[
        -1
    ]
