"""One candidate, enlarged."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.common.events import Work
from gui.look.controls import button, icon_button
from gui.look.layouts import MARGIN, column, row
from gui.session import Session
from gui.tagging.preview import Preview

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CloseUp(QWidget):
    stepped = Signal(int)
    toggled = Signal()
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.preview = session, Preview(session)
        self.answer = QCheckBox(self.tr("Yes, it is"))
        self.answer.clicked.connect(self.toggled)
        controls = row(
            None,
            icon_button("chevron-left", self.tr("Previous photo"), partial(self.stepped.emit, -1)),
            self.answer,
            icon_button("chevron-right", self.tr("Next photo"), partial(self.stepped.emit, 1)),
            button(self.tr("Back to the Page"), self.closed.emit),
            None,
        )
        layout = column(self.preview, controls, on=self)
        layout.setStretchFactor(self.preview, 1)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Enlarged photo"))

    def show_photo(self, photo: int) -> None:
        self._session.submit(
            Work.READ,
            partial(self._session.library.photos.tiles, [photo]),
            lambda found: self.preview.show_photo(next(iter(found), None)),
            key="close-up",
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key == Qt.Key.Key_Space:
            self.toggled.emit()
        elif key == Qt.Key.Key_E:
            self.closed.emit()
        else:
            super().keyPressEvent(event)
