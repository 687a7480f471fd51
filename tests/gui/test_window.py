"""The whole window: first steps, keys, restarts, and what goes on in the background."""

import threading

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

from engine.library import Library
from engine.records.events import Work
from engine.records.library import ListedKeyword
from gui.app import ErrorReporter, open_library
from gui.base.entries import EXPLORE, MAP, PHOTOS, Entry, Role
from gui.export.dialog import ExportDialog
from gui.folders.problems import ProblemsDialog
from gui.shell.help import KeysDialog
from tests.fake_model import fake_image_vector
from tests.gui.conftest import SHIFT
from tests.helpers import add, make_photo, run_tagloom, write_sidecar

RELEASED_KEYS = [
    *("Ctrl+O", "F5", "Ctrl+S", "Ctrl+Q", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V"),
    *("Ctrl+A", "Ctrl+,", "E", "Space", "G", "Esc", "Ctrl+G", "Ctrl++", "Ctrl+=", "Ctrl+-"),
    *("Ctrl+F", "Ctrl+J", "S", "Ctrl+L", "Ctrl+I", "Ctrl+Shift+C", "Ctrl+K", "Ctrl+R"),
    *("Alt+1", "Alt+9", "Alt+Shift+1", "Alt+Shift+9", "Ctrl+Return", "Ctrl+Enter"),
]


def test_drop_click_search_and_export(fake_model, start, folder):
    user = start()
    assert user.window.pages.photos.welcome.isVisible()
    for number, subject in enumerate(["cat", "dog", "dog"]):
        make_photo(folder / f"{number}.png", subject, number)
    (folder / "notes.pdf").touch()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(folder))])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    drop = QDropEvent(QPointF(), actions, data, Qt.MouseButton.LeftButton, SHIFT)
    user.window.dropEvent(drop)
    assert drop.dropAction() == Qt.DropAction.CopyAction
    grid = user.window.grid
    user.until(lambda: len(grid.photos) == 3 and all(map(user.window.tiles.thumbnail, grid.photos)))
    _, second, third = grid.photos
    assert "Passed over 1 other file" in user.window.status.message.text()

    user.click_tile(2)
    user.until(user.suggestions)
    user.click(user.window.panel.suggestions.rows[0].yes)
    assert user.keywords() == [[], [], ["dog"]]
    assert "Not exported yet" in grid.painter.describe(third)
    user.search("dog")
    assert (grid.photos, grid.painter.uncertain) == ([third, second], {second})

    user.click(user.window.toolbar.export)
    dialog = user.dialog(ExportDialog)
    assert "+dog" in dialog.table.topLevelItem(0).text(1)
    assert not list(folder.glob("*.xmp"))
    user.click(dialog.export)
    assert [path.name for path in folder.glob("*.xmp")] == ["2.png.xmp"]


def test_by_keyboard_alone(fake_model, start):
    user = start("dog", "cat", "beach")
    user.press("Home")
    user.press("Alt+Shift+1")
    assert user.window.panel.selection.rejected == {"dog": 1}
    user.press("Alt+1")
    user.press("Ctrl+K")
    user.type('Pets|Rex, "Smith, Jo", [5]')
    user.press("Return")
    assert user.keywords()[0] == ["Pets|Rex", "Smith, Jo", "[5]", "dog"]
    user.press("Ctrl+C")
    user.press("Ctrl+J")
    user.press("Ctrl+V")
    assert user.keywords()[1] == user.keywords()[0]
    user.press("Right")
    user.press("Ctrl+Return")
    assert "Pets|Rex" in user.keywords()[2]
    user.press("Ctrl+Z")
    assert user.keywords()[2] == []


def test_no_key_edits_photos_from_another_page(fake_model, start):
    user = start("dog")
    user.press("Ctrl+4")
    assert user.window.pages.current is user.window.pages.listed[MAP]
    for key in ("Alt+1", "3", "]", "Ctrl+Return"):
        user.press(key)
    assert user.window.session.undo_stack.count() == 0
    user.press("Ctrl+1")
    user.press("Alt+1")
    assert user.keywords() == [["dog"]]


def test_a_character_typed_with_alt_is_typed(fake_model, start):
    user = start("dog")
    user.press("Ctrl+K")
    box, alt = user.window.panel.entry, Qt.KeyboardModifier.AltModifier

    def is_kept_from_shortcuts(text):
        event = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_1, alt, text)
        event.ignore()
        QApplication.sendEvent(box, event)
        return event.isAccepted()

    assert (is_kept_from_shortcuts("|"), is_kept_from_shortcuts("1")) == (True, False)
    QTest.sendKeyEvent(QTest.KeyAction.Click, box, Qt.Key.Key_1, "|", alt)
    user.settle()
    assert (box.text(), user.keywords()) == ("|", [[]])


def test_a_restart_comes_back_to_the_same_place(fake_model, start, library, folder):
    for name in ("a/deep/1.png", "a/deep/2.png", "b/3.png"):
        make_photo(folder / name, "dog", look=int(name[-5]))
    add(library, folder)
    user, deep = start(), Entry(Role.FOLDER, str(folder / "a" / "deep"))
    user.click_entry(deep)
    user.click_tile(1)
    user.window.toolbar.tile_size.setValue(260)
    user.press("Ctrl+G")
    user.press("J")
    photos = user.window.grid.photos
    user.close()

    user.open(settled=False)
    assert user.window.status.activity.text() == "Loading suggestions…"
    user.settle()
    window, tree = user.window, user.window.sidebar.tree
    assert (window.grid.photos, window.grid.selected()) == (photos, photos[1:])
    assert tree.selected_entries() == [deep]
    assert tree.items[deep].parent().isExpanded()
    assert (window.toolbar.tile_size.value(), window.toolbar.stack.isChecked()) == (260, True)
    assert not window.grid.painter.captions
    assert (user.suggestions()[0], len(fake_model)) == ("dog", 3)


@pytest.mark.parametrize(("scope", "shown"), [("STATE all", 2), ("KEYWORD Rex", 1)])
def test_the_released_windows_settings_still_count(start, library, folder, scope, shown):
    photos = add(library, make_photo(folder / "a.png"), make_photo(folder / "b.png"))
    library.tags.edit(photos[:1], add=["Rex"])
    (library.folder / "window.ini").write_text(
        "[General]\ndownload_offered=true\norder=name\nsize=260\nstack=true\n"
        f"recent=Rex\\nbeach\nscope={scope}\n"
    )
    window = start().window
    bar = window.toolbar
    assert (bar.order.currentData(), bar.tile_size.value(), bar.stack.isChecked()) == (
        "name",
        260,
        True,
    )
    assert (window.panel.recent, len(window.grid.photos)) == (["Rex", "beach"], shown)
    assert not window.findChildren(QMessageBox)


def test_back_leads_from_a_page_s_photos_to_the_page(fake_model, start):
    user = start("dog", "cat")
    pages, navigation = user.window.pages, user.window.navigation
    user.click_entry(EXPLORE)
    navigation.show_photos(user.window.grid.photos[1:], "<b>Oslo")
    user.settle()
    assert (len(user.window.grid.photos), pages.photos.header.title.text()) == (1, "<b>Oslo")
    user.press("Space")
    user.press("Esc")
    assert pages.current is pages.photos
    user.press("Esc")
    assert pages.current is pages.listed[EXPLORE]
    user.click_entry(PHOTOS)
    assert len(user.window.grid.photos) == 2


def test_commands_and_other_programs_are_noticed(fake_model, start, folder):
    user = start("dog")
    assert run_tagloom("tag", folder, "--add", "by command").returncode == 0
    user.until(lambda: user.window.panel.selection.applied == {"by command": 1})
    write_sidecar(folder / "000.png", dc_subject=["theirs"])
    make_photo(folder / "new.png")
    user.until(lambda: user.keywords() == [["by command", "theirs"], []])
    write_sidecar(folder / "000.png", dc_subject=[])
    user.press("F5")
    user.click(user.window.status.problems)
    user.click(user.dialog(ProblemsDialog).restore)
    assert user.keywords()[0] == ["by command", "theirs"]


def test_it_pauses_and_closes_in_mid_work_with_edits_kept(fake_encoder, start, folder):
    threads = set()

    def slowly(picture):
        threads.add(threading.current_thread())
        threading.Event().wait(0.1)
        return fake_image_vector(picture)

    fake_encoder.whole, user = slowly, start()
    for number in range(120):
        make_photo(folder / f"{number:03}.png")
    user.window.folders.watch.add([folder])
    user.until(lambda: "left" in user.window.status.activity.text())
    user.window.status.pause.click()
    user.qtbot.wait(400)
    seen = len(fake_encoder.seen)
    user.qtbot.wait(300)
    assert seen == len(fake_encoder.seen) < 120
    user.until(lambda: len(user.window.grid.photos) == 120)
    user.window.select_all()
    user.window.panel.add(["last"])
    user.window.close()
    assert user.keywords() == [["last"]] * 120
    assert threading.main_thread() not in threads


def test_keys_act_on_what_the_tile_shows_while_the_model_is_busy(fake_model, start):
    user = start("dog", "cat")
    user.until(lambda: len(user.window.tiles.suggestions) == 2)
    busy = threading.Event()
    user.window.session.submit(Work.SUGGESTIONS, busy.wait)
    user.window.grid.step(1)
    user.window.accept_and_go_on()
    busy.set()
    user.settle()
    assert "cat" in user.keywords()[1]


def test_an_idle_window_runs_no_repeating_timer(fake_model, start):
    window = start("dog").window
    assert not [t for t in window.findChildren(QTimer) if t.isActive() and not t.isSingleShot()]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged(start, tmp_path, monkeypatch):
    user = start()
    monkeypatch.setattr("sys.excepthook", ErrorReporter(user.window, tmp_path / "log"))
    user.window.session.submit(Work.READ, lambda: 1 / 0)
    assert "division by zero" in user.dialog(QMessageBox).text()
    assert "Traceback" in (tmp_path / "log").read_text()


@pytest.mark.parametrize(("answer", "kept"), [("Restore", ["Rex"]), ("Start an Empty", [])])
def test_a_damaged_library_is_restored_or_started_afresh(qtbot, tmp_path, answer, kept):
    with Library(tmp_path / "library") as library:
        library.keywords.create([ListedKeyword("Rex")])
        library.files.back_up_daily()
    (library.folder / "library.sqlite").write_bytes(b"rubbish" * 1000)

    def choose():
        buttons = QApplication.activeModalWidget().buttons()
        next(one for one in buttons if one.text().startswith(answer)).click()

    QTimer.singleShot(0, choose)
    with open_library(library.folder) as mended:
        assert [keyword.path for keyword in mended.keywords.all()] == kept


def test_it_fits_a_small_screen_at_200_percent(fake_model, start):
    user, size = start("dog"), QSize(800, 470)
    user.window.resize(size)
    user.settle()
    first = user.window.panel.suggestions.rows[0]
    assert (user.window.size(), first.visibleRegion().isEmpty()) == (size, False)
    user.press("C")
    assert (user.window.size(), user.window.pages.loupe.facts.caption.hasFocus()) == (size, True)


def test_every_control_has_a_name(fake_model, start):
    user, nameless = start("dog"), []
    for page in (user.window.pages.loupe, *user.window.pages.listed.values()):
        user.window.pages.turn_to(page)
        user.settle()
        for control in user.window.findChildren(QWidget):
            takes_focus = (
                control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy()
            )
            name = control.accessibleName() or (control.inherits("QPushButton") and control.text())
            if control.isVisible() and takes_focus and not name:
                nameless.append(control)
    assert nameless == []


def test_the_released_keys_remain_and_help_lists_them(start):
    user = start()
    menus = user.window.menuBar().findChildren(QMenu)
    actions = {action for menu in menus for action in menu.actions()}
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    assert set(RELEASED_KEYS) <= set(keys)

    user.choose("Help", "Keys")
    dialog = user.dialog(KeysDialog)
    rows = map(dialog.table.topLevelItem, range(dialog.table.topLevelItemCount()))
    listed = {row.text(0): row.text(1) for row in rows}
    assert (listed["Next Untagged"], listed["Accept Suggestion"]) == ("Ctrl+J", "Alt+1 … Alt+9")
    dialog.reject()
