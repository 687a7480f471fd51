"""How a page plugs into the main window."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.look.controls import set_surface


class Navigator(QObject):
    """Where a page may send the user. The main window listens, so pages need not know it."""

    search_asked = Signal(str)
    photos_asked = Signal(object, str)
    loupe_asked = Signal(object)
    review_asked = Signal(str)
    back_asked = Signal()

    def search(self, query: str) -> None:
        """The timeline of the whole library, with this query in the search box."""
        self.search_asked.emit(query)

    def show_photos(self, photos: Sequence[int], title: str) -> None:
        """The timeline of just these photos, for a set that no query names."""
        self.photos_asked.emit(list(photos), title)

    def enlarge(self, photo: int) -> None:
        """The loupe, on this photo alone."""
        self.loupe_asked.emit(photo)

    def review(self, keyword: str) -> None:
        self.review_asked.emit(keyword)

    def back(self) -> None:
        """The page that the user came from."""
        self.back_asked.emit()


class Page(QWidget):
    """What the middle of the window shows. It loads only while it can be seen.

    The window gives it the focus on arrival, so set a focus proxy.
    """

    def __init__(self) -> None:
        super().__init__()
        set_surface(self, "ground")
        self._stale = True

    def refresh(self) -> None:
        """Start loading what the page shows."""

    def refresh_on(self, *signals: SignalInstance) -> None:
        """Refresh at each of these signals or, if the page is hidden, when it is next shown."""
        for signal in signals:
            signal.connect(self._refresh_if_visible)

    def step_back(self) -> bool:
        """For Esc: leave an inner view, and say whether there was one."""
        return False

    def _refresh_if_visible(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._refresh_if_visible()
