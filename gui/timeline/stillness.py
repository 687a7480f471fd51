"""Holds back changes that would move tiles while the user is aiming at one."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer

from gui.tiles.grid import Grid

_PAUSE_MILLISECONDS = 2000


class Stillness(QObject):
    """Of the changes that are held, only the newest is made."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._grid = grid
        self._held: Callable[[], object] | None = None
        self._until_pointer_leaves = False
        self._in_use = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._in_use.timeout.connect(self._release)
        grid.touched.connect(self.note_use)
        grid.installEventFilter(self)

    def note_use(self) -> None:
        self._in_use.start()

    def hold(self, change: Callable[[], object], *, until_pointer_leaves: bool) -> None:
        """Make it at the next pause in the user's work."""
        self._held, self._until_pointer_leaves = change, until_pointer_leaves
        self._release()

    def drop(self) -> None:
        self._held = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self._held:
            self.note_use()
        return False

    def _release(self) -> None:
        is_aiming = self._until_pointer_leaves and self._grid.underMouse()
        if self._held and not (self._in_use.isActive() or is_aiming):
            change, self._held = self._held, None
            change()
