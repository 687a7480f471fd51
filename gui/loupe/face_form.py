"""The strip under a face that is being edited: its name, and buttons to keep or delete it."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gui.inputs.entry import NameBox
from gui.look.controls import icon_button, set_surface
from gui.look.layouts import row
from gui.look.text import tooltip
from gui.loupe.picture import DIRECTIONS

_NAME_WIDTH = 170
_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


class FaceForm(QWidget):
    accepted = Signal()
    cancelled = Signal()
    deleted = Signal()
    nudged = Signal(QPointF, bool)  # a direction, and whether it resizes

    def __init__(self, picture: QWidget) -> None:
        super().__init__(picture)
        self.name = NameBox()
        self.name.setFixedWidth(_NAME_WIDTH)
        keys = self.tr("Drag the box or its corners. Alt+arrows move it, and with Shift resize it.")
        self.name.setToolTip(tooltip(keys))
        self.name.setAccessibleDescription(keys)
        self.keep = icon_button("check", self.tr("Keep (Enter)"), self.accepted.emit)
        self.delete = icon_button("trash-2", self.tr("Delete the box (Alt+Del)"), self.deleted.emit)
        self.cancel = icon_button("x", self.tr("Cancel (Esc)"), self.cancelled.emit)
        set_surface(self, "card")
        row(self.name, self.keep, self.delete, self.cancel, on=self, margin=4, gap=2)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()
        # Queued, so that the completer has put its choice in the box.
        self.name.returnPressed.connect(self.accepted, Qt.ConnectionType.QueuedConnection)
        for control in (self.name, self.keep, self.delete, self.cancel):
            control.installEventFilter(self)

    def open(self, name: str) -> None:
        self.name.setText(name)
        self.show()
        self.raise_()
        self.name.setFocus()
        self.name.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        key, modifiers = event.key(), event.modifiers()
        is_for_the_box = modifiers & _Modifier.AltModifier and key in (*DIRECTIONS, _Key.Key_Delete)
        if not (key == _Key.Key_Escape or is_for_the_box):
            return False
        event.accept()  # or the window would take it for a shortcut
        if event.type() == QEvent.Type.KeyPress:
            if key in DIRECTIONS:
                self.nudged.emit(DIRECTIONS[key], bool(modifiers & _Modifier.ShiftModifier))
            else:
                (self.deleted if is_for_the_box else self.cancelled).emit()
        return True
