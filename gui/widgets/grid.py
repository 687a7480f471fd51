"""A grid of photos that stays quick at 100,000."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QMimeData,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
    QUrl,
    Signal,
)
from PySide6.QtGui import QDrag, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QListView, QWidget

from gui.stacks import Arrangement
from gui.tiles import Tiles
from gui.widgets.common import readable, tooltip
from gui.widgets.tile_painter import Index, TilePainter

_Select = QItemSelectionModel.SelectionFlag


class _Model(QStringListModel):
    """Qt's own list counts the rows: a `rowCount` in Python would be called twice for each."""

    def __init__(self, tiles: Tiles, parent: QWidget) -> None:
        super().__init__(parent)
        self._tiles = tiles
        self.photos: list[int] = []

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        if not (record := self._tiles.records.get(self.photos[index.row()])):
            return None
        lines = [record.path.name, ", ".join(map(readable, record.keywords)), record.error]
        text = "\n".join(filter(None, lines))
        return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class Grid(QListView):
    selection_changed = Signal()
    drag_wanted = Signal()

    def __init__(self, tiles: Tiles) -> None:
        super().__init__()
        self._tiles, self._side = tiles, 180
        self._model = _Model(tiles, self)
        self.painter = TilePainter(tiles, lambda row: self._model.photos[row], self)
        self._rows: dict[int, int] = {}
        self.closed_stacks: dict[int, list[int]] = {}
        self.setModel(self._model)
        self.setItemDelegate(self.painter)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setDragEnabled(True)
        self.setAccessibleName(self.tr("Photos"))
        self._after_paint = QTimer(self, singleShot=True, interval=15)
        self._after_paint.timeout.connect(self._report_visible)
        tiles.loaded.connect(self._repaint)

    @property
    def photos(self) -> list[int]:
        return self._model.photos

    @property
    def current(self) -> int | None:
        index = self.currentIndex()
        return self.photos[index.row()] if index.isValid() else None

    def selected(self) -> list[int]:
        """With all the photos of each selected stack."""
        ranges = self.selectionModel().selection().toList()
        spans = sorted((span.top(), span.bottom()) for span in ranges)
        tiles = dict.fromkeys(p for top, end in spans for p in self.photos[top : end + 1])
        return [photo for tile in tiles for photo in self.closed_stacks.get(tile, (tile,))]

    def arrange(self, shown: Arrangement, *, keep_place: bool = False) -> None:
        """Photos that stay keep their selection."""
        photos, self.painter.stacks = shown.tiles, shown.labels
        if (photos, shown.closed) == (self.photos, self.closed_stacks):
            self.viewport().update()
            return
        selected, current = self.selected(), self.current
        scrolled = self.verticalScrollBar().value()
        top_of = {photo: top for top, stack in shown.closed.items() for photo in stack}
        self.closed_stacks = shown.closed
        self.blockSignals(True)
        self.selectionModel().clear()
        self._model.photos, self._rows = photos, {photo: row for row, photo in enumerate(photos)}
        self._model.setStringList([""] * len(photos))
        self.executeDelayedItemsLayout()
        self.select({top_of.get(p, p) for p in selected}, top_of.get(current or 0, current))
        self.blockSignals(False)
        if keep_place:
            self.verticalScrollBar().setValue(scrolled)
        else:
            self.scrollToTop()
        self.selection_changed.emit()

    def go_to(self, photo: int) -> None:
        if photo in self._rows:
            index = self._model.index(self._rows[photo])
            self.selectionModel().setCurrentIndex(index, _Select.ClearAndSelect)
            self.scrollTo(index)

    def step(self, by: int) -> None:
        if self.photos:
            row = self.currentIndex().row() + by
            self.go_to(self.photos[max(0, min(row, len(self.photos) - 1))])

    def set_side(self, side: int) -> None:
        self._side = side
        self._fit()

    def start_dragging(self, files: list[Path]) -> None:
        if not QApplication.mouseButtons():  # let go while the paths were being fetched
            return
        data, drag = QMimeData(), QDrag(self)
        data.setUrls([QUrl.fromLocalFile(str(file)) for file in files])
        drag.setMimeData(data)
        if self.current and (thumbnail := self._tiles.thumbnail(self.current)):
            drag.setPixmap(thumbnail.scaledToHeight(64, Qt.TransformationMode.SmoothTransformation))
        drag.exec(Qt.DropAction.CopyAction)  # a move would let another program take the photo

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.drag_wanted.emit()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self.viewport().update()  # Qt's own version visits every selected row
        self.selection_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._after_paint.isActive():
            self._after_paint.start()

    def select(self, photos: set[int], current: int | None) -> None:
        rows, selection = sorted(self._rows[p] for p in photos if p in self._rows), QItemSelection()
        taken = set(rows)
        tops = (row for row in rows if row - 1 not in taken)
        for top, end in zip(tops, (row for row in rows if row + 1 not in taken), strict=True):
            selection.select(self._model.index(top), self._model.index(end))
        self.selectionModel().select(selection, _Select.ClearAndSelect)
        if current in self._rows:
            self.selectionModel().setCurrentIndex(
                self._model.index(self._rows[current]), _Select.NoUpdate
            )

    @property
    def _columns(self) -> int:
        return max(1, round(self.viewport().width() / self._side))

    def _fit(self) -> None:
        """Stretch the tiles to fill the width."""
        width = max(60, (self.viewport().width() - 2) // self._columns)
        self.painter.size = QSize(width, self._side * 4 // 5 + 2 * self.fontMetrics().height())
        self.setGridSize(self.painter.size)

    def _report_visible(self) -> None:
        if self.isVisible():
            height = self.painter.size.height()
            top = self.verticalOffset() // height
            end = top + self.viewport().height() // height + 3
            self._tiles.show(self.photos[top * self._columns : end * self._columns])

    def _repaint(self, photo: int) -> None:
        if photo in self._rows:
            self.update(self._model.index(self._rows[photo]))
