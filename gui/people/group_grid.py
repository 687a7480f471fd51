"""A face for each person or group: type to name one, and drag it onto another to merge them."""

from collections.abc import Hashable

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import (
    QDrag,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QWidget

from gui.base.session import Session
from gui.cards.grid import CardGrid
from gui.cards.styles import Portrait
from gui.inputs.entry import NameBox

STYLE = Portrait()
MIME_TYPE = "application/x-tagloom-face-groups"
_DRAGGED_SIDE = 64
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class GroupGrid(CardGrid):
    named = Signal(object, str)  # a card's key
    dropped = Signal(object)  # the selected cards were, on the card with this key

    _naming: Hashable | None = None  # the card whose name is being typed

    def __init__(self, session: Session, empty: QWidget) -> None:
        super().__init__(session, self.tr("People and unnamed groups"), selecting=True, empty=empty)
        self.setDragEnabled(True)
        self.setAcceptDrops(True)
        self.editor = NameBox()
        self.editor.setParent(self.viewport())
        self.editor.hide()
        self.editor.installEventFilter(self)
        # Queued, so that the completer has put its choice in the box.
        self.editor.returnPressed.connect(self._finish_naming, Qt.ConnectionType.QueuedConnection)

    def start_naming(self, key: Hashable, text: str = "") -> None:
        self._naming = key
        self.go_to(key)
        self._place_editor()
        self.editor.setText(text)
        self.editor.selectAll()
        self.editor.show()
        self.editor.setFocus()

    def _place_editor(self) -> None:
        box = STYLE.title_box(self.box_of(self._naming), self.font())
        box.setHeight(self.editor.sizeHint().height())
        self.editor.setGeometry(box.translated(0, -3))

    def _finish_naming(self) -> None:
        key, name = self._naming, self.editor.text().strip()
        self._stop_naming()
        if key is not None and name:
            self.named.emit(key, name)

    def _stop_naming(self) -> None:
        self._naming = None
        if self.editor.hasFocus():
            self.setFocus()
        self.editor.hide()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self._naming is not None:
            self._place_editor()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        if is_escape and watched is self.editor:
            event.accept()  # or the window would take it for going back
            if event.type() == QEvent.Type.KeyPress:
                self._stop_naming()
            return True
        return super().eventFilter(watched, event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and _is_letter(event):
            event.accept()  # a name may start with a letter that is a key of the window's
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._naming is not None:
            return  # the editor's own, passed on to its parent
        if _is_letter(event) and self.current is not None:
            self.start_naming(self.current)
            self.editor.event(event)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finish_naming()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        key, is_plain = self.key_at(position), not event.modifiers()
        super().mouseReleaseEvent(event)
        is_on_title = (
            key is not None and position.y() >= STYLE.title_box(self.box_of(key), self.font()).top()
        )
        if is_on_title and is_plain and self.selected() == [key] and self.card(key).inviting:
            self.start_naming(key)

    def startDrag(self, actions: Qt.DropAction) -> None:
        data, drag = QMimeData(), QDrag(self)
        data.setData(MIME_TYPE, b"selected")
        drag.setMimeData(data)
        face = STYLE.picture_box(self.box_of(self.current))[0].toRect()
        smoothly = Qt.TransformationMode.SmoothTransformation
        side = round(_DRAGGED_SIDE * self.devicePixelRatio())
        drag.setPixmap(self.viewport().grab(face).scaledToWidth(side, smoothly))
        drag.exec(Qt.DropAction.MoveAction)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(MIME_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # which scrolls at the edges
        self.mark(self._target(event))
        event.setAccepted(self._target(event) is not None)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self.mark(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.stopAutoScroll()
        self.mark(None)
        if (target := self._target(event)) is not None:
            event.accept()
            self.dropped.emit(target)

    def _target(self, event: QDropEvent) -> Hashable | None:
        key = self.key_at(event.position().toPoint())
        return None if key in self.selected() else key


def _is_letter(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.text().isalpha()
        and not event.modifiers() & _COMMAND_KEYS
    )
