import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox

from engine.records.results import Order
from engine.text.languages import ENGLISH, SYSTEM
from gui import translation
from gui.export.dialog import ExportDialog
from gui.look.menus import submenu
from gui.main_window import MainWindow
from tests.helpers import make_photo

NO_KEY = Qt.KeyboardModifier.NoModifier
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def find_action(menu, *texts):
    """The texts are the starts of the entries that lead to it."""
    action = next(one for one in menu.actions() if one.iconText().startswith(texts[0]))
    return find_action(submenu(menu, action), *texts[1:]) if texts[1:] else action


class User:
    """Drives the real window by mouse and keyboard."""

    def __init__(self, qtbot, library):
        self.qtbot, self.library = qtbot, library
        self.open()

    def open(self, settled=True):
        language = self.library.settings().language
        translation.install(ENGLISH if language == SYSTEM else language)
        self.window = MainWindow(self.library)
        self.window.show()
        if settled:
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
        self.until(lambda: QApplication.activeWindow() is widget.window())

    def press(self, keys):
        self.qtbot.wait(1)
        active = QApplication.activeWindow()  # offscreen, a closed popup stays active
        if not (active and active.isVisible()):
            self.focus(self.window.focusWidget() or self.window.grid)
        QTest.keySequence(QApplication.focusWidget() or self.window, keys)
        self.settle()

    def type(self, text):
        for letter in text:  # the focus may move on the way
            QTest.keyClicks(QApplication.focusWidget(), letter)

    def click(self, widget, position=None, modifier=NO_KEY):
        QTest.mouseClick(
            widget, Qt.MouseButton.LeftButton, modifier, position or widget.rect().center()
        )
        self.settle()

    def click_tile(self, tile, modifier=NO_KEY):
        grid = self.window.grid
        grid.scroll_to(tile)
        self.click(grid.viewport(), grid.tile_rect(tile).center(), modifier)

    def click_entry(self, entry, modifier=NO_KEY):
        """A line of the sidebar."""
        sidebar = self.window.sidebar
        tree = sidebar.pages if entry in sidebar.pages.items else sidebar.tree
        tree.scrollToItem(tree.items[entry])
        self.click(tree.viewport(), tree.row_of(entry).area.center(), modifier)

    def choose_for_entry(self, entry, *texts):
        """From the menu of a line of the sidebar."""
        tree = self.window.sidebar.tree
        tree.scrollToItem(tree.items[entry])
        tree.customContextMenuRequested.emit(tree.row_of(entry).area.center())
        menu = QApplication.activePopupWidget()
        action = find_action(menu, *texts)
        menu.close()
        action.trigger()
        self.settle()

    def choose(self, *texts):
        """From the menu bar."""
        find_action(self.window.menuBar(), *texts).trigger()
        self.settle()

    def agree(self):
        """Returns the question."""
        box = self.dialog(QMessageBox)
        text, role = box.text(), QMessageBox.ButtonRole.AcceptRole
        self.click(next(one for one in box.buttons() if box.buttonRole(one) == role))
        return text

    def answer(self, text):
        prompt = self.dialog(QInputDialog)
        prompt.setTextValue(text)
        prompt.accept()
        self.settle()

    def dialog(self, kind):
        self.until(lambda: [one for one in self.window.findChildren(kind) if one.isVisible()])
        self.settle()
        return next(one for one in self.window.findChildren(kind) if one.isVisible())

    def search(self, text):
        self.press("Ctrl+F")
        self.type(text)
        self.press("Return")

    def export(self):
        self.press("Ctrl+S")
        dialog = self.dialog(ExportDialog)
        self.click(dialog.export)
        return dialog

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
            users[-1].window.folders.watch.add([folder])
            users[-1].settle()
        return users[-1]

    yield started
    for user in users:
        user.close()
