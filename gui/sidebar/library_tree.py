"""The states, folders and keywords. Keywords can be dragged, and photos dropped on them."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QTreeWidget

from engine.text import albums, keywords
from gui.base.entries import ALBUMS, KEYWORDS, Entry, Role
from gui.sidebar.tree import Tree
from gui.tiles.grid import Grid

_HOVER_TO_OPEN_MILLISECONDS = 700


class LibraryTree(Tree):
    menu_asked = Signal(object, QPoint)  # the entries
    keywords_dropped = Signal(object, str)  # and their new parent
    photos_dropped = Signal(str)

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Folders and keywords"))
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)
        self.setAutoExpandDelay(_HOVER_TO_OPEN_MILLISECONDS)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)

    def selected_keywords(self) -> list[str]:
        return [entry.value for entry in self.selected_entries() if entry.role is Role.KEYWORD]

    def filter_keywords(self, text: str) -> None:
        """While there is a text, only the keywords that hold it are listed, with their parents."""
        wanted = keywords.fold(text)
        paths = (entry.value for entry in self.items if entry.role is Role.KEYWORD)
        found = (path for path in paths if wanted in keywords.fold(path))
        kept = {keywords.key(step) for path in found for step in keywords.lineage(path)}
        for entry, item in self.items.items():
            if entry.role is Role.KEYWORD:
                item.setHidden(keywords.key(entry.value) not in kept)
                item.setExpanded(item.isExpanded() or bool(wanted and not item.isHidden()))
            elif entry.role is Role.HEADING:
                item.setHidden(bool(wanted) and entry not in (KEYWORDS, ALBUMS))

    def startDrag(self, actions: Qt.DropAction) -> None:
        super().startDrag(Qt.DropAction.CopyAction)  # after a move Qt would delete the row itself

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.setState(QTreeWidget.State.DraggingState)
        event.setAccepted(event.source() is self or isinstance(event.source(), Grid))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # scrolls at the edges
        self._aim_at(self._target(event))
        event.setAccepted(self.drop_target is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._aim_at(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.setState(QTreeWidget.State.NoState)
        self._aim_at(None)
        if target := self._target(event):
            keyword = {KEYWORDS: "", ALBUMS: albums.ALBUMS}.get(target, target.value)
            if event.source() is self:
                self.keywords_dropped.emit(self.selected_keywords(), keyword)
            else:
                self.photos_dropped.emit(keyword)
            event.accept()

    def _target(self, event: QDropEvent) -> Entry | None:
        entry, from_here = self.entry_at(event.position().toPoint()), event.source() is self
        if entry in (KEYWORDS, ALBUMS) and from_here:
            return entry
        if entry is None or entry.role is not Role.KEYWORD:
            return None
        dragged = self.selected_keywords() if from_here else []
        return None if any(keywords.is_within(entry.value, one) for one in dragged) else entry

    def _aim_at(self, target: Entry | None) -> None:
        self.drop_target = target
        self.viewport().update()

    def _ask_for_menu(self, position: QPoint) -> None:
        entry, selected = self.entry_at(position), self.selected_entries()
        alike = [one for one in selected if entry and one.role is entry.role]
        entries = alike if entry in alike else [entry] if entry else []
        self.menu_asked.emit(entries, self.viewport().mapToGlobal(position))
