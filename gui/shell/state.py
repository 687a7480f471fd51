"""What the window remembers in window.ini, so that a restart comes back to the same place."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings

from gui.look.theme import Theme
from gui.sidebar.entries import PHOTOS, Entry
from gui.timeline.finder import Question
from gui.timeline.page import Spot

if TYPE_CHECKING:
    from gui.main_window import MainWindow

_MOST_SELECTED = 1000  # beyond this, only the current photo is remembered


class State(QSettings):
    """A value that is missing or makes no sense gives the default."""

    def __init__(self, library_folder: Path) -> None:
        super().__init__(str(library_folder / "window.ini"), QSettings.Format.IniFormat)

    @property
    def theme(self) -> Theme:
        return next((one for one in Theme if one.value == self.value("theme")), Theme.DARK)

    def flag(self, name: str, default: bool = False) -> bool:
        return bool(self.value(name, default, bool))

    def lines(self, name: str) -> list[str]:
        return str(self.value(name, "")).splitlines()

    def numbers(self, name: str) -> list[int]:
        return [int(word) for word in str(self.value(name, "")).split() if word.isdecimal()]

    def entries(self, name: str) -> list[Entry]:
        return list(filter(None, map(Entry.from_text, self.lines(name))))


def restore(window: "MainWindow") -> None:
    state, bar, menus = window.state, window.toolbar, window.menus
    if isinstance(geometry := state.value("geometry"), QByteArray):
        window.restoreGeometry(geometry)
    if isinstance(panes := state.value("panes"), QByteArray):
        window.panes.restore_widths(panes)
    bar.order.setCurrentIndex(max(0, bar.order.findData(state.value("order"))))
    bar.tile_size.setValue(next(iter(state.numbers("size")), bar.tile_size.value()))
    bar.stack.setChecked(state.flag("stack"))
    menus.captions.setChecked(state.flag("captions", True))
    menus.sidebar.setChecked(state.flag("sidebar", True))
    menus.panel.setChecked(state.flag("panel", True))
    window.panel.set_recent(state.lines("recent"))
    opened = dict.fromkeys(state.entries("opened"), True)
    window.sidebar.tree.set_opened(opened | dict.fromkeys(state.entries("closed"), False))

    scope = tuple(entry for entry in state.entries("scope") if entry.narrows)
    current, top = (next(iter(state.numbers(name)), None) for name in ("current", "top"))
    window.navigation.resume(
        next(iter(state.entries("page")), PHOTOS),
        Question(scope, " ".join(state.lines("search"))),
        Spot(state.numbers("selected"), current, top) if current else None,
    )


def save(window: "MainWindow") -> None:
    bar, menus, pages = window.toolbar, window.menus, window.pages
    question, spot, opened = (
        window.navigation.question,
        pages.photos.spot(),
        window.sidebar.tree.opened(),
    )
    selected = spot.selected if len(spot.selected) <= _MOST_SELECTED else [spot.current]
    for name, value in {
        "geometry": window.saveGeometry(),
        "panes": window.panes.saveState(),
        "order": bar.order.currentData(),
        "size": bar.tile_size.value(),
        "stack": bar.stack.isChecked(),
        "captions": menus.captions.isChecked(),
        "sidebar": menus.sidebar.isChecked(),
        "panel": menus.panel.isChecked(),
        "recent": "\n".join(window.panel.recent),
        "opened": "\n".join(entry.as_text() for entry in opened if opened[entry]),
        "closed": "\n".join(entry.as_text() for entry in opened if not opened[entry]),
        "page": pages.entry_of(pages.current).as_text(),
        "scope": "\n".join(entry.as_text() for entry in question.scope),
        "search": question.text,
        "selected": " ".join(map(str, selected)),
        "current": spot.current or "",
        "top": spot.top or "",
    }.items():
        window.state.setValue(name, value)
    window.state.sync()
