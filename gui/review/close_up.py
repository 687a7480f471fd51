"""One candidate, enlarged."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.look.controls import button, icon_button
from gui.look.layouts import MARGIN, column, row
from gui.tagging.light import Light
from gui.tagging.preview import Preview

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CloseUp(QWidget):
    stepped = Signal(int)
    toggled = Signal()
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.preview = session, Preview(session)
        self._light = Light(session, self)
        self._light.changed.connect(self.preview.set_shade)
        self._shown: tuple[int | None, str] = (None, "")
        self.where = button(self.tr("Show Where"), self._point)
        self.where.setCheckable(True)
        self.answer = QCheckBox(self.tr("Yes, it is"))
        self.answer.clicked.connect(self.toggled)
        controls = row(
            None,
            icon_button("chevron-left", self.tr("Previous photo"), partial(self.stepped.emit, -1)),
            self.answer,
            icon_button("chevron-right", self.tr("Next photo"), partial(self.stepped.emit, 1)),
            self.where,
            button(self.tr("Back to the Page"), self.closed.emit),
            None,
        )
        layout = column(self.preview, controls, on=self)
        layout.setStretchFactor(self.preview, 1)
        layout.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Enlarged photo"))

    def show_photo(self, photo: int, keyword: str) -> None:
        self._shown = (photo, keyword)
        self._session.submit(
            Work.READ,
            partial(self._session.library.photos.tiles, [photo]),
            self._show,
            key="close-up",
        )

    def _show(self, found: list[Photo]) -> None:
        self.preview.show_photo(next(iter(found), None))
        self._point()

    def _point(self) -> None:
        photo, keyword = self._shown
        self._light.point_at(photo, keyword if self.where.isChecked() else "")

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
