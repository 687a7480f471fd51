"""The row above everything: add, search, sort, size and export."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QToolBar, QWidget

from gui.base.session import Session
from gui.look.controls import Glyph, button, icon_button
from gui.look.layouts import row
from gui.look.text import number
from gui.search.box import SearchBox
from gui.search.order_box import OrderBox
from gui.tiles.view import DEFAULT_TILE_HEIGHT

_SMALLEST_TILE, _LARGEST_TILE, _TILE_STEP = 80, 440, 30
_WIDEST_SEARCH = 720
_COUNT_WITH_ROOM = 888


class Toolbar(QToolBar):
    folder_asked = Signal()
    export_asked = Signal()
    share_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(movable=False)
        self.setAccessibleName(self.tr("Toolbar"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.add_folder = icon_button(
            "folder-plus", self.tr("Add a folder"), self.folder_asked.emit
        )
        self.search = SearchBox(session)
        self.search.setMaximumWidth(_WIDEST_SEARCH)
        self.order, self.tile_size = OrderBox(), self._size_slider()
        stack = self.tr("Show each burst and its copies as one photo")
        self.stack = icon_button("layers", stack, tuple)
        self.stack.setCheckable(True)
        self.hide_rejected = icon_button("eye-off", self.tr("Hide rejected photos"), tuple)
        self.hide_rejected.setCheckable(True)
        self.share = icon_button("share-2", self.tr("Share copies"), self.share_asked.emit)
        self.export = button("", self.export_asked.emit)
        self._for_timeline, whole = QWidget(), QWidget()
        switches = (self.stack, self.hide_rejected)
        row(self.order, *switches, Glyph("image", 14), self.tile_size, on=self._for_timeline)
        policy = self._for_timeline.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the search box stays where it is
        self._for_timeline.setSizePolicy(policy)
        parts = (self.add_folder, None, self.search, None, self._for_timeline)
        layout = row(*parts, self.share, self.export, on=whole, gap=12)
        layout.setContentsMargins(6, 2, 8, 5)
        for index, stretch in enumerate((0, 1, 20, 1)):
            layout.setStretch(index, stretch)
        self.addWidget(whole)
        self.set_not_exported(_COUNT_WITH_ROOM)
        self.export.setMinimumWidth(self.export.sizeHint().width())  # so that no button moves
        self.set_not_exported(0)

    def resize_tiles(self, steps: int) -> None:
        self.tile_size.setValue(self.tile_size.value() + steps * _TILE_STEP)

    def show_timeline_controls(self, shown: bool) -> None:
        self._for_timeline.setVisible(shown)

    def set_not_exported(self, count: int) -> None:
        many = self.tr("Export {}").format(number(count))
        self.export.setText(many if count else self.tr("Export"))

    def _size_slider(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(_SMALLEST_TILE, _LARGEST_TILE)
        slider.setSingleStep(_TILE_STEP)
        slider.setPageStep(2 * _TILE_STEP)
        slider.setValue(DEFAULT_TILE_HEIGHT)
        slider.setFixedWidth(90)
        slider.setAccessibleName(self.tr("Thumbnail size"))
        slider.setToolTip(self.tr("Thumbnail size"))
        return slider
