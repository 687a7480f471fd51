"""The choice of order, which has "Best match" only while a search ranks the photos."""

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QListView

from engine.records.results import Order

_RELEVANCE, _DATE = 0, 1  # rows


class OrderBox(QComboBox):
    """Where nothing ranks them, the first entry puts the newest first, and is called so."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Sort"))
        self._rows, self._entries, self._is_ranked = QListView(), QStandardItemModel(self), False
        self.setModel(self._entries)
        self.setView(self._rows)
        for order, name in (
            (Order.RELEVANCE, self.tr("Best match")),
            (Order.DATE, self.tr("Newest first")),
            (Order.OLDEST, self.tr("Oldest first")),
            (Order.NAME, self.tr("By name")),
        ):
            self.addItem(name, order.value)
        self.setMinimumWidth(self.sizeHint().width())
        self.currentIndexChanged.connect(lambda: self.set_ranked(self._is_ranked))
        self.set_ranked(False)

    def set_ranked(self, is_ranked: bool) -> None:
        self._is_ranked = is_ranked
        self.setItemText(_RELEVANCE, self.tr("Best match") if is_ranked else self.itemText(_DATE))
        twin = _RELEVANCE if self.currentIndex() == _DATE else _DATE
        for row in (_RELEVANCE, _DATE):
            is_offered = is_ranked or row != twin
            self._rows.setRowHidden(row, not is_offered)
            self._entries.item(row).setEnabled(is_offered)
