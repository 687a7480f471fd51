"""States, saved searches, folders and keywords, each of which narrows the grid."""

from collections import Counter

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from engine.common import keywords
from gui.session import Session
from gui.widgets.common import tooltip
from gui.widgets.grid import Grid
from gui.widgets.sidebar_lines import EVERYTHING, KEYWORDS, Entry, Kind, LineSource, TreeLine
from gui.widgets.tile_painter import Index

_ENTRY = Qt.ItemDataRole.UserRole
_NAME, _COUNT, _SUGGESTED = range(3)


class _RoomyRows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(4, 7)


class Sidebar(QTreeWidget):
    chosen = Signal(object)
    review_asked = Signal(str)
    menu_asked = Signal(object, QPoint)
    keyword_dropped = Signal(str, str)  # a keyword, and its new parent
    photos_dropped = Signal(str)
    counted = Signal(object)  # tiles by state

    def __init__(self, session: Session) -> None:
        super().__init__(columnCount=3)
        self.items: dict[Entry, QTreeWidgetItem] = {}
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setItemDelegate(_RoomyRows(self))
        self.setUniformRowHeights(True)
        self._session, self._source = session, LineSource(session.library, self)
        self._lines: list[TreeLine] = []
        self._within: list[TreeLine] = []
        self._shown: list[TreeLine] = []
        self._suggested: dict[str, int] = {}
        self._filter = ""
        self._scope = EVERYTHING
        self.setAccessibleName(self.tr("Library"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setDragDropMode(QTreeWidget.DragDropMode.DragDrop)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)
        self.itemClicked.connect(self._choose)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._load)
        for signal in (session.photos_changed, session.keywords_changed, session.edit_shown):
            signal.connect(self._soon.start)
        session.settings_changed.connect(self._soon.start)
        session.scans.idle.connect(self._soon.start)
        self._load()

    def set_scope(self, scope: Entry) -> None:
        self._scope = scope
        if scope in self.items:
            self.setCurrentItem(self.items[scope])

    def set_suggested(self, counts: dict[str, int]) -> None:
        self._suggested = counts
        for entry, item in self.items.items():
            if entry.kind is Kind.KEYWORD:
                count = counts.get(entry.value)
                item.setText(_SUGGESTED, f"+{count:,}" if count else "")

    def set_within(self, counts: dict[str, int]) -> None:
        self._within = self._source.within(counts)
        self._rebuild()

    def set_filter(self, text: str) -> None:
        self._filter = keywords.fold(text)
        paths = [entry.value for entry in self.items if entry.kind is Kind.KEYWORD]
        kept = {s for p in paths if self._filter in keywords.fold(p) for s in keywords.lineage(p)}
        for path in paths:
            item = self.items[Entry(Kind.KEYWORD, path)]
            item.setHidden(path not in kept)
            item.setExpanded(item.isExpanded() or bool(self._filter))

    def _load(self) -> None:
        self._session.counts.submit(self._source.gather, self._take, key="sidebar", interrupt=False)

    def _take(self, gathered: tuple[dict[str, int], list[TreeLine]]) -> None:
        self._lines = gathered[1]
        self.counted.emit(gathered[0])
        self._rebuild()

    def _rebuild(self) -> None:
        """Only what differs is touched, so that the tree keeps its state and stays quick."""
        lines = self._lines + self._within
        old, wanted = set(self._shown), {line.entry for line in lines}
        for entry in [entry for entry in reversed(self.items) if entry not in wanted]:
            item = self.items.pop(entry)
            (item.parent() or self.invisibleRootItem()).removeChild(item)
        places = Counter[Entry | None]()
        for line in lines:
            if line.entry not in self.items:
                self._insert(line, places[line.parent])
            if line not in old:
                item = self.items[line.entry]
                item.setText(_COUNT, "" if line.count is None else f"{line.count:,}")
                item.setToolTip(_NAME, tooltip(line.tip))
            places[line.parent] += 1
        self._shown = lines
        if self._filter:
            self.set_filter(self._filter)
        if not self.hasFocus() or not self.selectedItems():
            self.selectionModel().clearSelection()
            if self._scope in self.items:
                self.items[self._scope].setSelected(True)

    def _insert(self, line: TreeLine, place: int) -> None:
        item = self.items[line.entry] = QTreeWidgetItem([line.text])
        item.setData(_NAME, _ENTRY, line.entry)
        parent = self.items.get(line.parent) if line.parent else None
        (parent or self.invisibleRootItem()).insertChild(place, item)
        for column in (_COUNT, _SUGGESTED):
            item.setTextAlignment(
                column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
        self._dim(line.entry, item)
        font = self.font()
        if line.entry.kind is Kind.HEADING:
            font.setBold(True)
            font.setPointSizeF(font.pointSizeF() * 0.85)
            item.setFont(_NAME, font)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsDropEnabled)
            item.setExpanded(True)
        elif line.entry.kind is Kind.KEYWORD:
            font.setItalic(True)
            font.setUnderline(True)
            item.setFont(_SUGGESTED, font)
            item.setToolTip(_SUGGESTED, self.tr("Review the photos that this is suggested for"))
            count = self._suggested.get(line.entry.value)
            item.setText(_SUGGESTED, f"+{count:,}" if count else "")
        else:
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsDragEnabled)

    def _dim(self, entry: Entry, item: QTreeWidgetItem) -> None:
        column = _NAME if entry.kind is Kind.HEADING else _COUNT
        item.setForeground(column, self.palette().placeholderText())

    def _entry_at(self, position: QPoint) -> Entry | None:
        item = self.itemAt(position)
        return item.data(_NAME, _ENTRY) if item else None

    def _choose(self, item: QTreeWidgetItem, column: int) -> None:
        entry = item.data(_NAME, _ENTRY)
        if column == _SUGGESTED and item.text(_SUGGESTED):
            self.review_asked.emit(entry.value)
        elif entry.kind is not Kind.HEADING:
            self.chosen.emit(entry)

    def _ask_for_menu(self, position: QPoint) -> None:
        self.menu_asked.emit(self._entry_at(position), self.viewport().mapToGlobal(position))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            for entry, item in self.items.items():
                self._dim(entry, item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._choose(item, _NAME)
        else:
            super().keyPressEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        super().startDrag(Qt.DropAction.CopyAction)  # after a move Qt would delete the row itself

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.source() is self or isinstance(event.source(), Grid))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # scrolls at the edges
        target = self._entry_at(event.position().toPoint())
        to_top = target == KEYWORDS and event.source() is self
        event.setAccepted(to_top or (target is not None and target.kind is Kind.KEYWORD))

    def dropEvent(self, event: QDropEvent) -> None:
        target = self._entry_at(event.position().toPoint())
        if target and (target.kind is Kind.KEYWORD or target == KEYWORDS):
            keyword = "" if target == KEYWORDS else target.value
            if event.source() is not self:
                self.photos_dropped.emit(keyword)
            elif (dragged := self.currentIndex().siblingAtColumn(_NAME).data(_ENTRY)) != target:
                self.keyword_dropped.emit(dragged.value, keyword)
            event.accept()
