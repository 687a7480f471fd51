"""A tree of the sidebar's lines."""

from collections import Counter
from collections.abc import Collection, Sequence

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from gui.base.entries import Entry, Role, TreeLine
from gui.look.text import number, tooltip
from gui.sidebar.rows import INDENT, Row

_ENTRY = Qt.ItemDataRole.UserRole
_ROW_PADDING = 11
_CHEVRON_REACH = 8  # pixels past the indentation, since a row's ground is inset


class Tree(QTreeWidget):
    chosen = Signal(object)  # the selected entries
    settled = Signal()  # the choice is final, so the focus may move on
    review_asked = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: dict[Entry, QTreeWidgetItem] = {}
        self.lines: dict[Entry, TreeLine] = {}
        self.suggested: dict[str, int] = {}
        self.drop_target: Entry | None = None
        self.row_height = self.fontMetrics().height() + _ROW_PADDING
        self._opened: dict[Entry, bool] = {}  # also of entries that have not arrived yet
        self._marked: Sequence[Entry] = ()
        self._pressed_at = QPoint()
        self.setAccessibleName(name)
        self.setObjectName("sidebar")
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setIndentation(INDENT)
        self.setUniformRowHeights(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QTreeWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.itemClicked.connect(self._click)

    def entry_at(self, position: QPoint) -> Entry | None:
        item = self.itemAt(position)
        return item.data(0, _ENTRY) if item else None

    def selected_entries(self) -> list[Entry]:
        return [entry for entry, item in self.items.items() if item.isSelected()]

    def opened(self) -> dict[Entry, bool]:
        """Whether each branch is expanded."""
        branches = {e: item.isExpanded() for e, item in self.items.items() if item.childCount()}
        return self._opened | branches

    def set_opened(self, opened: dict[Entry, bool]) -> None:
        """For lines that are yet to be shown."""
        self._opened = opened

    def mark(self, entries: Sequence[Entry]) -> None:
        """Select these, now or when they arrive."""
        self._marked = entries
        present = [self.items[entry] for entry in entries if entry in self.items]
        if set(self.selectedItems()) != set(present):
            self.clearSelection()
            for item in present:
                item.setSelected(True)
            if present:
                self.setCurrentItem(present[0], 0, QItemSelectionModel.SelectionFlag.NoUpdate)
                self.scrollToItem(present[0])

    def set_suggested(self, counts: dict[str, int]) -> None:
        if counts != self.suggested:
            self.viewport().update()
        self.suggested = counts

    def show_lines(self, lines: Sequence[TreeLine]) -> None:
        """Only what differs is touched, so that the tree keeps its state and stays quick."""
        if lines == list(self.lines.values()):
            return
        old, self.lines = self.lines, {line.entry: line for line in lines}
        self._remove({entry for entry, line in old.items() if not self._stays(line)})
        positions, arrived = Counter[Entry | None](), False
        for line in lines:
            if line.entry not in self.items:
                self._insert(line, positions[line.parent])
                arrived |= line.entry in self._marked
            if line != old.get(line.entry) or not self.items[line.entry].text(0):
                self._describe(line)
            positions[line.parent] += 1
        if arrived:
            self.mark(self._marked)
        self.viewport().update()

    def row_of(self, entry: Entry) -> Row:
        item, depth, line = self.items[entry], 0, self.lines[entry]
        parent = line.parent
        while parent:
            depth, parent = depth + 1, self.lines[parent].parent
        shown = self.visualItemRect(item)
        area = QRect(0, shown.top(), self.viewport().width(), shown.height())
        suggested = self.suggested.get(entry.value, 0) if entry.role is Role.KEYWORD else 0
        return Row(line, area, depth, self.font(), suggested)

    def drawRow(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        entry = index.data(_ENTRY)
        item, row = self.items[entry], self.row_of(entry)
        view = self.viewport()
        hovered = view.underMouse() and row.area.contains(view.mapFromGlobal(self.cursor().pos()))
        focused = self.hasFocus() and item is self.currentItem()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        row.paint_ground(
            painter,
            selected=item.isSelected(),
            hovered=hovered and entry.role is not Role.HEADING,
            ringed=focused or entry == self.drop_target,
        )
        is_open = item.isExpanded() if item.childCount() else None
        row.paint(painter, selected=item.isSelected(), is_open=is_open)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        item = self.itemAt(self._pressed_at)
        if item and event.button() == Qt.MouseButton.LeftButton and self._is_on_fold(item):
            item.setExpanded(not item.isExpanded())
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.selected_entries()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and before:
            self.chosen.emit(before)
            self.settled.emit()
            return
        super().keyPressEvent(event)
        now = self.selected_entries()
        if now and now != before and all(e.narrows or e.role is Role.PAGE for e in now):
            self.chosen.emit(now)

    def _is_on_fold(self, item: QTreeWidgetItem) -> bool:
        if item.data(0, _ENTRY).role is Role.HEADING:
            return True
        edge = self.visualItemRect(item).left() + _CHEVRON_REACH
        return item.childCount() > 0 and self._pressed_at.x() < edge

    def _click(self, item: QTreeWidgetItem) -> None:
        entry = item.data(0, _ENTRY)
        if self._is_on_fold(item):
            return
        if self.row_of(entry).suggested_area().contains(self._pressed_at):
            self.review_asked.emit(entry.value)
        else:
            self.chosen.emit(self.selected_entries())
            self.settled.emit()

    def _stays(self, line: TreeLine) -> bool:
        return line.entry in self.lines and self.lines[line.entry].parent == line.parent

    def _remove(self, entries: Collection[Entry]) -> None:
        def forget(item: QTreeWidgetItem) -> None:
            del self.items[item.data(0, _ENTRY)]
            for child in filter(None, map(item.child, range(item.childCount()))):
                forget(child)

        for entry in entries:
            if item := self.items.get(entry):
                forget(item)
                (item.parent() or self.invisibleRootItem()).removeChild(item)

    def _insert(self, line: TreeLine, position: int) -> None:
        entry, flag = line.entry, Qt.ItemFlag
        item = self.items[entry] = QTreeWidgetItem()
        item.setData(0, _ENTRY, entry)
        item.setSizeHint(0, QSize(0, self.row_height))
        if entry.role is Role.HEADING:
            item.setFlags(flag.ItemIsEnabled | flag.ItemIsDropEnabled)
        elif entry.role is not Role.KEYWORD:
            item.setFlags(item.flags() & ~flag.ItemIsDragEnabled)
        parent = self.items[line.parent] if line.parent else self.invisibleRootItem()
        parent.insertChild(position, item)
        item.setExpanded(self._opened.pop(entry, entry.role is Role.HEADING))

    def _describe(self, line: TreeLine) -> None:
        item = self.items[line.entry]
        item.setText(0, line.text)
        item.setToolTip(0, tooltip(line.tip))
        count = "" if line.count is None else number(line.count)
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, count)
