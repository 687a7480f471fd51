"""The strip above the loupe's picture."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.records.library import Photo
from gui.inputs.stars import Stars
from gui.look.controls import Line, flat_button, icon_button, label
from gui.look.layouts import row
from gui.look.text import number

_LEAST_FOR_NAME = 300  # pixels, with Back, the position and the arrows


class LoupeBar(QWidget):
    back_asked = Signal()
    stepped = Signal(int)
    rotated = Signal(int)  # quarter turns clockwise
    face_asked = Signal()
    zoom_asked = Signal()
    compare_asked = Signal()
    full_screen_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        back = self.tr("Back")
        self.back = flat_button(back, back, self.back_asked.emit, icon="arrow-left")
        self.name, self.position, self.stars = Line(tone="quiet"), label(tone="quiet"), Stars()
        self.position.setWordWrap(False)
        self.previous = icon_button(
            "chevron-left", self.tr("Previous photo"), lambda: self.stepped.emit(-1)
        )
        self.next = icon_button(
            "chevron-right", self.tr("Next photo"), lambda: self.stepped.emit(1)
        )
        self.left = icon_button("rotate-ccw", self.tr("Rotate left"), lambda: self.rotated.emit(-1))
        self.right = icon_button("rotate-cw", self.tr("Rotate right"), lambda: self.rotated.emit(1))
        self.faces = icon_button("scan-face", self.tr("Show faces"), tuple)
        self.faces.setCheckable(True)
        self.faces.setChecked(True)
        self.add_face = icon_button("user-plus", self.tr("Add a face"), self.face_asked.emit)
        zoom = icon_button("zoom-in", self.tr("Zoom in or out"), self.zoom_asked.emit)
        compare = icon_button("columns-2", self.tr("Side by side"), self.compare_asked.emit)
        full = icon_button("maximize", self.tr("Full screen"), self.full_screen_asked.emit)
        place = row(self.back, self.name, self.position, self.previous, self.next, gap=6)
        place.setStretchFactor(self.name, 1)
        tools = (self.left, self.right, self.faces, self.add_face, zoom, compare, full)
        self._tools = row(self.stars, None, *tools, gap=6)
        self._both = row(place, self._tools, on=self, gap=6)
        self._both.setContentsMargins(8, 8, 8, 0)
        self._both.setStretchFactor(place, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A narrow window has the tools on a row of their own."""
        fits = self._tools.sizeHint().width() + _LEAST_FOR_NAME <= self.width()
        way = QBoxLayout.Direction
        self._both.setDirection(way.LeftToRight if fits else way.TopToBottom)

    def add_control(self, control: QWidget) -> None:
        """Beside the one for faces."""
        self._tools.insertWidget(self._tools.indexOf(self.faces), control)

    def show_photo(self, photo: Photo) -> None:
        self.name.setText(photo.path.name)
        self.stars.show_rating(photo.facts.rating)

    def show_position(self, tile: int, tiles: int) -> None:
        self.position.setText(self.tr("{} of {}").format(number(tile + 1), number(tiles)))
        self.previous.setEnabled(tile > 0)
        self.next.setEnabled(tile + 1 < tiles)
