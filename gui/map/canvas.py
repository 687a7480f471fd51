"""The map itself. As it is dragged or zoomed, the last scene stands in until the next comes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from engine.records.events import Work
from engine.records.maps import WORLD, Area, View
from gui.base.session import Session
from gui.cards.pictures import CardPictures
from gui.look.controls import icon_button
from gui.map.marker import MARKER_PIXELS, Marker, marker_box
from gui.map.scene import Scene, make_scene, map_colours

_ZOOM_STEP = 2.0
_LARGEST_SCALE = 2.0**24  # about two metres to a pixel, which tells houses apart
_LARGEST_FITTED_SCALE = 2.0**16  # a few towns, as the outlines have nothing finer to show
_NOTCH = 120  # of a mouse's wheel, in Qt's eighths of a degree
_NOTCHES_A_STEP = 2
_SPARE_PIXELS = 200  # drawn beyond each edge, for dragging
_KEY_PIXELS = 120
_MOVES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOMS = {
    Qt.Key.Key_Plus: _ZOOM_STEP,
    Qt.Key.Key_Equal: _ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / _ZOOM_STEP,
}


class Canvas(QWidget):
    marker_chosen = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._pictures = session, CardPictures.of(session)
        self.view = View(0.5, 0.5, 1, 1, 1)
        self.scene: Scene | None = None
        self.markers: list[Marker] = []
        self._everything, self._shows_markers = WORLD, True
        self._closest = _LARGEST_FITTED_SCALE
        self._is_fitted = True  # until the user moves it, the view follows the photos
        self._held_at: QPointF | None = None
        self.setAccessibleName(self.tr("Map"))
        self.setAccessibleDescription(self.tr("The arrows move the map, and + and − zoom it."))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._pictures.loaded.connect(self.update)

    def go_to(self, area: Area | None, *, closely: bool = False) -> None:
        """`closely` is for a track, which has its own detail to show."""
        self._closest = _LARGEST_SCALE / 4 if closely else _LARGEST_FITTED_SCALE
        self._everything = area or WORLD
        self.fit()

    def set_extent(self, everything: Area | None) -> None:
        self._everything = everything or WORLD
        self._keep_or_fit()

    def fit(self) -> None:
        self._go(self.view.around(self._everything, self._closest, MARKER_PIXELS + 20))
        self._is_fitted = True

    def hold_still(self) -> None:
        """Until it is fitted again, the view does not follow the photos."""
        self._is_fitted = False

    def show_markers(self, shown: bool) -> None:
        self._shows_markers = shown
        self._keep_or_fit()

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        self._go(self.view.scaled(self._allowed(self.view.scale * factor), at.x(), at.y()))

    def _keep_or_fit(self) -> None:
        if self._is_fitted:
            self.fit()
        else:
            self._go(self.view)

    def _allowed(self, scale: float) -> float:
        return min(max(scale, min(self.width(), self.height())), _LARGEST_SCALE)

    def _go(self, view: View) -> None:
        x, y = (min(max(share, 0), 1) for share in (view.x, view.y))
        self.view, self._is_fitted = replace(view, x=x, y=y, scale=self._allowed(view.scale)), False
        self._place_markers()
        self.update()
        spare, session = 2 * _SPARE_PIXELS, self._session
        wider = replace(self.view, width=view.width + spare, height=view.height + spare)
        work = partial(
            make_scene,
            session.library,
            wider,
            self.font(),
            self.devicePixelRatio(),
            self._shows_markers,
        )
        session.submit(Work.SEARCH, work, self._show, key=f"map {id(self)}", interrupt=False)

    def _show(self, scene: Scene) -> None:
        """A marker that stays keeps its button, and with that the focus."""
        if not isValid(self):  # its dialog has closed
            return
        self.scene, old = scene, {marker.cluster: marker for marker in self.markers}
        self.markers = []
        for cluster, place in scene.clusters.items():
            if (marker := old.pop(cluster, None)) is None:
                marker = Marker(self, self._pictures, cluster, place)
                marker.clicked.connect(partial(self._choose, marker))
            marker.lower()  # the largest come first, and lie on top
            self.markers.append(marker)
        for marker in old.values():
            if marker.hasFocus():
                self.setFocus()
            marker.hide()
            marker.deleteLater()
        self._place_markers()
        self.update()

    def _choose(self, marker: Marker, *_: object) -> None:
        self.marker_chosen.emit(marker)

    def _place_markers(self) -> None:
        for marker in self.markers:
            box = marker_box(QPointF(*self.view.to_screen(marker.cluster.x, marker.cluster.y)))
            marker.setGeometry(box)
            marker.setVisible(box.intersects(self.rect()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), map_colours().water)
            if self.scene:
                drawn = self.scene.view
                corners = (drawn.to_world(0, 0), drawn.to_world(drawn.width, drawn.height))
                area = QRectF(*(QPointF(*self.view.to_screen(*corner)) for corner in corners))
                painter.setRenderHint(
                    QPainter.RenderHint.SmoothPixmapTransform, drawn.scale != self.view.scale
                )
                painter.drawImage(area, self.scene.image)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view = replace(self.view, width=self.width(), height=self.height())
        self._keep_or_fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.scene:
            self._keep_or_fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(
            _ZOOM_STEP ** (event.angleDelta().y() / _NOTCH / _NOTCHES_A_STEP), event.position()
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is not None:
            moved, self._held_at = self._held_at - event.position(), event.position()
            self._go(self.view.moved(moved.x(), moved.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held_at = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(_ZOOM_STEP, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _MOVES:
            self._go(self.view.moved(*(_KEY_PIXELS * step for step in _MOVES[key])))
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == Qt.Key.Key_Home:
            self.fit()
        else:
            super().keyPressEvent(event)


def zoom_buttons(canvas: Canvas) -> list[QWidget]:
    smaller = QCoreApplication.translate("map", "Zoom out")
    larger = QCoreApplication.translate("map", "Zoom in")
    return [
        icon_button("zoom-out", smaller, partial(canvas.zoom, 1 / _ZOOM_STEP)),
        icon_button("zoom-in", larger, partial(canvas.zoom, _ZOOM_STEP)),
    ]
