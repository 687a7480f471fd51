"""Filling menus."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget


def add(menu: QMenu, text: str, run: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: run())
    return action


def add_to_view(view: QWidget, text: str, run: Callable[[], object], *keys: str) -> None:
    """To its context menu, with keys that work while it has the focus."""
    action = view.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(lambda: run())
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)


def submenu(owner: QWidget, action: QAction) -> QMenu | None:
    """In place of `action.menu()`, after which PySide 6.8 deletes the menu."""
    return next((one for one in owner.findChildren(QMenu) if one.menuAction() is action), None)


def add_choice(menu: QMenu, text: str, run: Callable[[], object], chosen: bool) -> QAction:
    action = add(menu, text, run)
    action.setCheckable(True)
    action.setChecked(chosen)
    return action


def add_switch(menu: QMenu, text: str, switched: Callable[[bool], object], *keys: str) -> QAction:
    action = add(menu, text, tuple, *keys)
    action.setCheckable(True)
    action.toggled.connect(switched)
    return action
