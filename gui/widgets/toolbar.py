"""The row above the grid: add, search, sort, size and export."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QSlider, QToolBar

from engine.common.results import Order
from engine.library import QUERY_FIELDS, QUERY_STATES
from gui.widgets.completion import QueryBox


class Toolbar(QToolBar):
    def __init__(self) -> None:
        super().__init__(movable=False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.add_folder, self.export = QPushButton(self.tr("Add Folder")), QPushButton()
        self.search = QueryBox(QUERY_FIELDS, QUERY_STATES)
        self.search.setPlaceholderText(self.tr("Search by keyword, or describe the picture"))
        self.search.setAccessibleName(self.tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.order = QComboBox()
        self.order.setAccessibleName(self.tr("Sort"))
        self.order.addItem(self.tr("Best match"), Order.RELEVANCE.value)
        self.order.addItem(self.tr("Newest first"), Order.DATE.value)
        self.order.addItem(self.tr("By name"), Order.NAME.value)
        self.tile_size = QSlider(Qt.Orientation.Horizontal)
        self.tile_size.setRange(110, 320)
        self.tile_size.setSingleStep(30)
        self.tile_size.setValue(180)
        self.tile_size.setFixedWidth(100)
        self.tile_size.setAccessibleName(self.tr("Thumbnail size"))
        self.tile_size.setToolTip(self.tr("Thumbnail size"))
        self.stack = QCheckBox(self.tr("Stack"))
        self.stack.setToolTip(self.tr("Show each burst or set of near-duplicates as one photo"))
        for control in (
            self.add_folder,
            self.search,
            self.order,
            self.stack,
            self.tile_size,
            self.export,
        ):
            self.addWidget(control)
        if layout := self.layout():
            layout.setSpacing(8)
            layout.setContentsMargins(8, 6, 8, 6)
        self.set_unsaved(0)

    def resize_tiles(self, steps: int) -> None:
        self.tile_size.setValue(self.tile_size.value() + steps * self.tile_size.singleStep())

    def set_unsaved(self, count: int) -> None:
        self.export.setText(self.tr("Export {:,}").format(count) if count else self.tr("Export"))
