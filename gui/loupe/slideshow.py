"""The photos one after another, on the whole screen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.session import Session
from gui.base.state import State
from gui.look import icons
from gui.look.controls import icon_button, set_surface
from gui.look.layouts import MARGIN, column, row
from gui.loupe.picture import Picture
from gui.loupe.previews import Previews

_SECONDS, _USUAL_SECONDS = (2, 4, 8, 15), 4
_CONTROLS_STAY_MILLISECONDS = 2500


class Slideshow(QWidget):
    """It starts again after the last photo. Its controls show while the mouse moves."""

    def __init__(
        self, window: QWidget, session: Session, state: State, photos: Sequence[int], first: int
    ) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._session, self._state, self._previews = session, state, Previews(session)
        self._photos, self._index, self._direction = photos, first, 1
        self._near: list[Photo] = []  # the wanted photo and its neighbours
        self.photo: Photo | None = None  # on the screen
        self.is_paused = False
        self.picture = Picture(margin=0)
        self._next = QTimer(self, singleShot=True)
        self._still = QTimer(self, singleShot=True, interval=_CONTROLS_STAY_MILLISECONDS)
        self.setWindowTitle(self.tr("Slideshow"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._previews.setParent(self)
        self._lay_out()
        self._next.timeout.connect(partial(self.step, 1))
        self._still.timeout.connect(self._hide_controls)
        self._previews.loaded.connect(self._show)
        self.picture.stepped.connect(self.step)
        self.picture.moved.connect(self._load)
        for keys, run in (("Space", self.toggle_pause), ("Esc", self.close)):
            QShortcut(QKeySequence(keys), self).activated.connect(run)
        self._cancel = self._read()

    def step(self, by: int) -> None:
        self._index, self._direction = (self._index + by) % len(self._photos), by
        self._next.stop()
        self._cancel()
        self._cancel = self._read()

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused
        icons.set_icon(self.pause, "play" if self.is_paused else "pause")
        self._show_controls()
        self._wait()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove:
            self._show_controls()
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        self._cancel()
        self._next.stop()
        self._previews.want([])

    def _lay_out(self) -> None:
        self.pause = icon_button("pause", self.tr("Pause or go on"), self.toggle_pause)
        self.seconds, self._controls = QComboBox(), QWidget()
        self.seconds.setAccessibleName(self.tr("Time for each photo"))
        for seconds in _SECONDS:
            self.seconds.addItem(self.tr("%Ln second(s)", "", seconds), seconds)
        chosen = next(iter(self._state.numbers("slide seconds")), _USUAL_SECONDS)
        self.seconds.setCurrentIndex(max(0, self.seconds.findData(chosen)))
        self.seconds.currentIndexChanged.connect(self._choose_seconds)
        back = icon_button("chevron-left", self.tr("Previous photo"), partial(self.step, -1))
        forth = icon_button("chevron-right", self.tr("Next photo"), partial(self.step, 1))
        end = icon_button("x", self.tr("End the slideshow"), self.close)
        set_surface(self._controls, "card")
        row(back, self.pause, forth, self.seconds, end, on=self._controls, margin=6)
        column(None, row(None, self._controls, None), on=self.picture, margin=2 * MARGIN)
        column(self.picture, on=self)
        self.picture.setMouseTracking(True)
        self.picture.installEventFilter(self)
        self.picture.setFocus()
        self._show_controls()

    def _choose_seconds(self) -> None:
        self._state.setValue("slide seconds", self.seconds.currentData())
        self._wait()

    def _read(self) -> Callable[[], None]:
        steps, count = (0, self._direction, -self._direction), len(self._photos)
        near = [self._photos[(self._index + by) % count] for by in steps]
        work = partial(self._session.library.photos.get, near)
        return self._session.submit(Work.READ, work, self._take).cancel

    def _take(self, near: list[Photo]) -> None:
        self._near = near
        self._load()
        self._show()

    def _load(self) -> None:
        self._previews.want([(photo, self.picture.side_for(photo)) for photo in self._near])

    def _show(self) -> None:
        """The last photo stays until the next is ready."""
        if self._near and (preview := self._previews.get(self._near[0])) is not None:
            if self.photo is not self._near[0]:
                self.photo = self._near[0]
                self.picture.start(self.photo)
                self._wait()
            self.picture.set_pixmap(preview, failed=preview.isNull())

    def _wait(self) -> None:
        if self.is_paused:
            self._next.stop()
        else:
            self._next.start(1000 * self.seconds.currentData())

    def _show_controls(self) -> None:
        self._controls.show()
        self.unsetCursor()
        self._still.start()

    def _hide_controls(self) -> None:
        if self._controls.underMouse() or not self.picture.hasFocus():
            self._still.start()
        else:
            self._controls.hide()
            self.setCursor(Qt.CursorShape.BlankCursor)
