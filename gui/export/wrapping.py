"""Rows of a table that grow to show all of their text."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeView

_PADDING = QSize(20, 8)


class _Wrapping(QStyledItemDelegate):
    def __init__(self, table: QTreeView) -> None:
        super().__init__(table)
        self._table = table

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        """A tree view does not tell its delegate how wide the column is."""
        room = QRect(0, 0, self._table.columnWidth(index.column()) - _PADDING.width(), 0)
        text = self._table.fontMetrics().boundingRect(
            room, Qt.TextFlag.TextWordWrap, index.data() or ""
        )
        return text.size() + _PADDING


def wrap_rows(table: QTreeView) -> None:
    table.setWordWrap(True)
    table.setUniformRowHeights(False)
    table.setItemDelegate(_Wrapping(table))
    table.header().sectionResized.connect(lambda *_: table.scheduleDelayedItemsLayout())
