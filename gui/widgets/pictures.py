"""One photo, large: the preview in the panel, and the loupe."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QStyle, QWidget

from engine.common.records import Photo
from gui.session import Session
from gui.tiles import Tiles, to_image

_LARGEST_SIDE = 6000  # the shorter side, at which the loupe stops asking for more pixels


class Preview(QWidget):
    def __init__(self, session: Session, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._tiles = session, tiles
        self._shown: tuple[int, int | None] | None = None
        self._pixmap: QPixmap | None = None
        self.setAccessibleName(self.tr("Preview"))

    def show_photo(self, photo: Photo | None) -> None:
        if (wanted := (photo.id, photo.identity) if photo else None) == self._shown:
            return
        self._shown, self._pixmap = wanted, self._tiles.thumbnail(photo.id) if photo else None
        self.update()
        if photo:
            side = round(max(self.height(), 300) * self.devicePixelRatio())
            self._session.previews.submit(
                lambda: to_image(self._session.library.photos.preview(photo, side)),
                partial(self._take, wanted),
                lambda _: None,  # the panel names the cause
                key="preview",
            )

    def _take(self, wanted: object, image: QImage) -> None:
        if wanted == self._shown:
            self._pixmap = QPixmap.fromImage(image)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap:
            size = self._pixmap.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
            centre = Qt.AlignmentFlag.AlignCenter
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                place = QStyle.alignedRect(self.layoutDirection(), centre, size, self.rect())
                painter.drawPixmap(place, self._pixmap)


class Loupe(QGraphicsView):
    """The wheel, + and - zoom; a double click or Z goes to full size and back; dragging pans."""

    stepped = Signal(int)

    def __init__(self, session: Session, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._tiles = session, tiles
        self._photo: Photo | None = None
        self._side = 0
        self._fitted = True
        self.setScene(QGraphicsScene(self))
        self.setSceneRect(QRectF(0, 0, 1, 1))
        self._item = self.scene().addPixmap(QPixmap())
        self._item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAcceptDrops(False)
        self.setAccessibleName(self.tr("Loupe"))

    def show_photo(self, photo: Photo | None) -> None:
        if (
            photo
            and self._photo
            and (photo.id, photo.identity) == (self._photo.id, self._photo.identity)
        ):
            return
        self._photo, self._side = photo, 0
        self.setSceneRect(QRectF(0, 0, (photo and photo.width) or 1, (photo and photo.height) or 1))
        self._place((photo and self._tiles.thumbnail(photo.id)) or QPixmap())
        self.fit()

    def fit(self) -> None:
        self._zoom_to(0)

    def zoom(self, factor: float) -> None:
        self._zoom_to(min(self.transform().m11() * factor, 8))

    def _zoom_to(self, scale: float) -> None:
        whole, view = self.sceneRect(), self.viewport()
        smallest = min(view.width() / whole.width(), view.height() / whole.height())
        self._fitted, scale = scale <= smallest, max(scale, smallest)
        self.setTransform(QTransform.fromScale(scale, scale))
        on_screen = min(whole.width(), whole.height()) * scale * self.devicePixelRatio()
        side = round(on_screen) if self._fitted else _LARGEST_SIDE
        if (photo := self._photo) and side > self._side:
            self._side = side
            self._session.previews.submit(
                lambda: to_image(self._session.library.photos.preview(photo, side)),
                partial(self._take, photo),
                lambda _: None,  # the panel names the cause
                key="loupe",
            )

    def _take(self, photo: Photo, image: QImage) -> None:
        if photo is self._photo:
            self._place(QPixmap.fromImage(image))

    def _place(self, pixmap: QPixmap) -> None:
        self._item.setPixmap(pixmap)
        self._item.setScale(self.sceneRect().width() / max(1, pixmap.width()))

    def _toggle(self) -> None:
        actual = max(1 / self.devicePixelRatio(), 2 * self.transform().m11())
        self._zoom_to(actual if self._fitted else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.25 ** (event.angleDelta().y() / 120))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(0.8 if key == Qt.Key.Key_Minus else 1.25)
        elif key == Qt.Key.Key_Z:
            self._toggle()
        elif self._fitted and key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if key == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)
