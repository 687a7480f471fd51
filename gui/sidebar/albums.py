"""Albums, of which one is the current one: a key puts the selected photos in it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.library import Keyword, ListedKeyword
from engine.text import keywords
from engine.text.albums import ALBUMS, is_album
from gui.base.session import Session
from gui.base.state import State
from gui.look.menus import add, add_choice
from gui.look.messages import prompt
from gui.look.text import button_text, readable


def album_name(album: str) -> str:
    return readable(album.partition(keywords.SEPARATOR)[2])


class Albums(QObject):
    changed = Signal()  # which is the current one

    def __init__(self, window: QWidget, session: Session, state: State) -> None:
        super().__init__(window)
        self._window, self._session, self._library = window, session, session.library
        self._state = state
        self._all: list[str] = []
        session.keywords_changed.connect(self._load)
        self._load()

    @property
    def current(self) -> str:
        """Empty if there is none, as after it was deleted."""
        chosen = keywords.key(str(self._state.value("album", "")))
        return next((album for album in self._all if keywords.key(album) == chosen), "")

    def make_current(self, album: str) -> None:
        self._state.setValue("album", album)
        self.changed.emit()

    def create(self, tiles: Sequence[int] = ()) -> None:
        """With these photos in it. The name of an album that exists chooses that one."""

        def answered(name: str) -> None:
            if keywords.clean(name):
                album = keywords.join(ALBUMS, keywords.clean(name))
                self._all = keywords.distinct([*self._all, album])
                self.make_current(album)
                steps = (
                    partial(self._library.keywords.create, [ListedKeyword(album)]),
                    partial(self._library.tile_tags.edit, tiles, add=[album]),
                )
                self._session.edit(self.tr("New Album"), partial(self._library.as_one_edit, steps))

        names = list(map(album_name, self._all)) if tiles else []
        title = self.tr("Add to an Album") if tiles else self.tr("New Album")
        prompt(self._window, title, self.tr("Name:"), answered, choices=names)

    def toggle(self, tiles: Sequence[int]) -> None:
        """Into the current album, or out of it if they all are in it."""

        def work() -> Edit:
            if self._library.photos.selection(tiles).applied.get(album) == len(tiles):
                return self._library.tile_tags.edit(tiles, remove=[album])
            return self._library.tile_tags.edit(tiles, add=[album])

        def report(edit: Edit) -> None:
            added = any(new for *_, new in edit.tags)
            text = self.tr("Added to “{}”.") if added else self.tr("Taken out of “{}”.")
            self._session.told.emit(text.format(album_name(album)))

        if tiles and (album := self.current):
            self._session.edit(self.tr("Change Album"), work, report)
        elif tiles:
            self.create(tiles)

    def fill_menu(self, menu: QMenu, tiles: Callable[[], Sequence[int]]) -> None:
        def add_to(album: str) -> None:
            self.make_current(album)
            self._session.tag(tiles(), self.tr("Change Album"), add=[album])

        menu.clear()
        for album in self._all:
            name = button_text(album_name(album))
            add_choice(menu, name, partial(add_to, album), album == self.current)
        add(menu, self.tr("New Album…"), lambda: self.create(tiles()))

    def _load(self) -> None:
        self._session.submit(Work.READ, self._library.keywords.all, self._take, key="albums")

    def _take(self, found: list[Keyword]) -> None:
        paths = (one.path for one in found if one.listed and keywords.parent(one.path))
        albums = sorted(filter(is_album, paths), key=keywords.fold)
        if albums != self._all:
            self._all = albums
            self.changed.emit()
