"""A restart comes back to the same place."""

from PySide6.QtCore import QByteArray

from gui.base.entries import PHOTOS
from gui.search.finder import Question
from gui.shell.menus import Menus
from gui.shell.workspace import Workspace
from gui.timeline.page import Spot

_MOST_SELECTED = 1000  # beyond this, only the current photo is remembered


def restore(window: Workspace, menus: Menus) -> None:
    state, bar = window.state, window.toolbar
    if isinstance(geometry := state.value("geometry"), QByteArray):
        window.restoreGeometry(geometry)
    if isinstance(panes := state.value("panes"), QByteArray):
        window.panes.restore_widths(panes)
    bar.order.setCurrentIndex(max(0, bar.order.findData(state.value("order"))))
    bar.tile_size.setValue(next(iter(state.numbers("size")), bar.tile_size.value()))
    bar.stack.setChecked(state.flag("stack"))
    bar.hide_rejected.setChecked(state.flag("hide rejected"))
    window.pages.photos.header.filter.setChecked(state.flag("filters"))
    menus.photo.advancing.setChecked(state.flag("advance"))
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


def save(window: Workspace, menus: Menus) -> None:
    bar, pages = window.toolbar, window.pages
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
        "hide rejected": bar.hide_rejected.isChecked(),
        "filters": pages.photos.header.filter.isChecked(),
        "advance": menus.photo.advancing.isChecked(),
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
