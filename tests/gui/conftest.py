import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.common.results import Order
from gui.main_window import MainWindow
from tests.helpers import make_photo


class User:
    """Drives the real window by mouse and keyboard."""

    def __init__(self, qtbot, library):
        self.qtbot, self.library = qtbot, library
        self.open()

    def open(self):
        self.window = MainWindow(self.library)
        self.window.show()
        self.focus(self.window.grid)
        self.settle()

    def close(self):
        self.window.close()
        self.window.deleteLater()
        self.qtbot.wait(1)

    def settle(self):
        """Until nothing has been going on for a moment."""
        quiet = 0
        for _ in range(3000):
            self.qtbot.wait(10)
            quiet = 0 if self.window.session.busy else quiet + 1
            if quiet == 5:
                return
        raise TimeoutError("the window never came to rest")

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)

    def focus(self, widget):
        widget.window().activateWindow()
        widget.setFocus()
        self.until(widget.window().isActiveWindow)

    def press(self, keys):
        if not QApplication.activeWindow():
            self.focus(self.window.grid)
        QTest.keySequence(QApplication.focusWidget() or self.window, keys)
        self.settle()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def click(self, widget, position=None, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.mouseClick(
            widget, Qt.MouseButton.LeftButton, modifier, position or widget.rect().center()
        )
        self.settle()

    def click_tile(self, row, grid=None, modifier=Qt.KeyboardModifier.NoModifier):
        grid = grid or self.window.grid
        self.click(grid.viewport(), grid.visualRect(grid.model().index(row)).center(), modifier)

    def click_entry(self, entry, column=0):
        tree = self.window.sidebar
        place = tree.visualRect(tree.indexFromItem(tree.items[entry], column))
        self.click(tree.viewport(), place.center())

    def dialog(self, kind):
        self.until(lambda: [one for one in self.window.findChildren(kind) if one.isVisible()])
        self.settle()
        return next(one for one in self.window.findChildren(kind) if one.isVisible())

    def search(self, text):
        self.press("Ctrl+F")
        self.type(text)
        self.press("Return")

    def keywords(self):
        """Of each photo, by name."""
        photos = self.library.photos.get(self.library.photos.everything(Order.NAME).photos)
        return [photo.keywords for photo in photos]

    def suggestions(self):
        return [row.keyword for row in self.window.panel.suggestions.rows]


@pytest.fixture
def start(qtbot, library, folder):
    """Opens the window on a folder of photos of these subjects."""
    users = []

    def started(*subjects):
        for number, subject in enumerate(subjects):
            make_photo(folder / f"{number:03}.png", subject)
        users.append(User(qtbot, library))
        if subjects:
            users[-1].window.watch.add([folder])
            users[-1].settle()
        return users[-1]

    yield started
    for user in users:
        user.close()
