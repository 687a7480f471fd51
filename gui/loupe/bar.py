"""The strip above the loupe's picture."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.records.library import Photo
from gui.inputs.stars import Stars
from gui.look.controls import Line, flat_button, icon_button, label
from gui.look.layouts import row
from gui.look.text import number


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
        layout = self._row = row(
            *(self.back, self.name, self.position, self.previous, self.next, self.stars),
            *(self.left, self.right, self.faces, self.add_face, zoom, compare, full),
            on=self,
            gap=6,
        )
        layout.setContentsMargins(8, 8, 8, 0)
        layout.setStretchFactor(self.name, 1)
        layout.insertSpacing(layout.indexOf(self.stars), 12)
        layout.insertSpacing(layout.indexOf(self.left), 12)

    def add_control(self, control: QWidget) -> None:
        """Beside the one for faces."""
        self._row.insertWidget(self._row.indexOf(self.faces), control)

    def show_photo(self, photo: Photo) -> None:
        self.name.setText(photo.path.name)
        self.stars.show_rating(photo.facts.rating)

    def show_position(self, tile: int, tiles: int) -> None:
        self.position.setText(self.tr("{} of {}").format(number(tile + 1), number(tiles)))
        self.previous.setEnabled(tile > 0)
        self.next.setEnabled(tile + 1 < tiles)
