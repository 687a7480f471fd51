"""A row of photos under the map, from which they are dragged onto it."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.base.session import Session
from gui.cards.card import Picture
from gui.cards.pictures import CardPictures
from gui.cards.styles import fill, fill_with
from gui.look.theme import colours

PHOTOS_TYPE = "application/x-tagloom-photos"
_SIDE = 76

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


def photos_in(data: QMimeData) -> list[int]:
    return list(map(int, bytes(data.data(PHOTOS_TYPE).data()).split()))


class _Photos(QAbstractListModel):
    photos: Sequence[int] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.photos)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.tr("Photo {}").format(index.row() + 1)
        return self.photos[index.row()] if role == Qt.ItemDataRole.UserRole else None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsDragEnabled

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(PHOTOS_TYPE, b" ".join(b"%d" % self.photos[one.row()] for one in indexes))
        return data


class _Thumbnails(QStyledItemDelegate):
    def __init__(self, tray: QListView, pictures: CardPictures) -> None:
        super().__init__(tray)
        self._tray, self._pictures = tray, pictures

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(_SIDE, _SIDE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        frame, side = QRectF(option.rect), round(_SIDE * self._tray.devicePixelRatio())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            fill(painter, frame, 8, colours().accent)
        elif option.state & QStyle.StateFlag.State_HasFocus:
            fill(painter, frame, 8, colours().quiet)
        picture = self._pictures.get(Picture(index.data(Qt.ItemDataRole.UserRole), side=side))
        fill_with(painter, frame.adjusted(3, 3, -3, -3), 6, picture)


class Tray(QListView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._photos, pictures = _Photos(self), CardPictures.of(session)
        self.setModel(self._photos)
        self.setItemDelegate(_Thumbnails(self, pictures))
        self.setAccessibleName(self.tr("Photos without a position"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QListView.DragDropMode.DragOnly)
        self.setHorizontalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setFixedHeight(_SIDE + self.horizontalScrollBar().sizeHint().height() + 2)
        pictures.loaded.connect(self._repaint)

    @property
    def photos(self) -> Sequence[int]:
        return self._photos.photos

    def selected(self) -> list[int]:
        return [self.photos[index.row()] for index in self.selectedIndexes()]

    def show_photos(self, photos: Sequence[int]) -> None:
        """The keys go on from where the photos were that have left."""
        if photos != self.photos:
            first = min((index.row() for index in self.selectedIndexes()), default=0)
            scrolled = self.horizontalScrollBar().value()
            self._photos.beginResetModel()
            self._photos.photos = photos
            self._photos.endResetModel()
            self.setCurrentIndex(self._photos.index(min(first, len(photos) - 1)))
            self.horizontalScrollBar().setValue(scrolled)

    def _repaint(self) -> None:
        self.viewport().update()
