import shutil
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QInputDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
)

from engine.common.records import ListedKeyword
from engine.features.neural.model import NeuralModel
from gui.app import ErrorReporter
from gui.dialogs.bulk import BulkDialog
from gui.dialogs.export import ExportDialog
from gui.dialogs.preferences import PreferencesDialog
from gui.dialogs.problems import ProblemsDialog
from gui.dialogs.train import TrainDialog
from gui.dialogs.why import WhyDialog
from gui.widgets.sidebar_lines import Entry, Kind
from tests.helpers import fake_image_vector, make_photo, run_tagloom, write_sidecar

CONTROL = Qt.KeyboardModifier.ControlModifier


def agree(user):
    box = user.dialog(QMessageBox)
    text = box.text()
    user.click(
        next(b for b in box.buttons() if box.buttonRole(b) == QMessageBox.ButtonRole.AcceptRole)
    )
    return text


def test_drop_click_search_export_and_reopen(fake_model, start, folder):
    user = start()
    assert "Drop a folder" in user.window.browser.title.text()
    for number, subject in enumerate(["cat", "dog", "dog"]):
        make_photo(folder / f"{number}.png", subject, number)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(folder))])
    drop = QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, CONTROL)
    user.window.dropEvent(drop)
    user.until(lambda: len(user.window.grid.photos) == 3)
    user.until(lambda: all(map(user.window.tiles.thumbnail, user.window.grid.photos)))
    first, second, third = user.window.grid.photos

    user.click_tile(2)
    user.until(user.suggestions)
    user.click(user.window.panel.suggestions.rows[0].yes)
    assert user.keywords() == [[], [], ["dog"]]
    user.search("dog")
    assert (user.window.grid.photos, user.window.grid.painter.uncertain) == (
        [third, second],
        {second},
    )

    user.click(user.window.toolbar.export)
    dialog = user.dialog(ExportDialog)
    assert dialog.table.topLevelItem(0).text(1) == "new file:  +dog"
    assert not list(folder.glob("*.xmp"))
    user.click(dialog.export)
    assert [path.name for path in folder.glob("*.xmp")] == ["2.png.xmp"]

    user.window.toolbar.tile_size.setValue(260)
    user.click_entry(Entry(Kind.STATE, "untagged"))
    user.close()
    user.open()
    assert (user.window.grid.photos, user.window.toolbar.tile_size.value()) == (
        [first, second],
        260,
    )
    assert len(fake_model) == 3


def test_by_keyboard_alone_with_numbers_that_stay(fake_model, start):
    user = start("dog", "cat", "beach")
    user.focus(user.window.grid)
    user.press("Home")
    before = user.suggestions()
    user.press("Alt+Shift+1")
    assert user.suggestions()[: len(before)] == before
    assert user.window.panel.selection.rejected == {"dog": 1}
    user.press("Alt+1")
    user.press("Ctrl+K")
    user.type('Pets|Rex, "Smith, Jo"')
    user.press("Return")
    assert user.keywords()[0] == ["Pets|Rex", "Smith, Jo", "dog"]
    user.press("Ctrl+C")
    user.press("Ctrl+J")
    user.press("Ctrl+V")
    assert user.keywords()[1] == user.keywords()[0]
    user.press("Right")
    user.press("Ctrl+Return")
    assert "beach" in user.keywords()[2]
    user.press("Space")
    assert user.window.pages.currentWidget() is user.window.loupe
    user.press("Left")
    user.press("Esc")
    assert user.window.grid.isVisible()
    assert user.window.grid.current == user.window.grid.photos[1]


def test_many_photos_are_one_undo_step(fake_model, start):
    user = start("dog", "cat", "beach")
    user.click_tile(0)
    user.window.panel.add(["Pets|Rex"])
    user.click_tile(1, modifier=CONTROL)
    assert (user.window.panel.selection.size, user.window.panel.selection.applied) == (
        2,
        {"Pets|Rex": 1},
    )
    user.press("Ctrl+K")
    user.type("rex, trip")
    user.press("Return")
    assert user.keywords() == [["Pets|Rex", "trip"], ["Pets|Rex", "trip"], []]
    user.window.panel.add(["trip"])  # changes nothing, so it is no step
    user.settle()
    user.press("Ctrl+Z")
    assert user.keywords() == [["Pets|Rex"], [], []]
    user.press("Ctrl+Shift+Z")
    user.click(user.window.panel.chips.chips[0].buttons[-1])
    assert user.keywords() == [["trip"], ["trip"], []]


def test_review_accepts_rejects_and_skips(fake_model, start):
    user = start(*["dog"] * 30)
    user.click_tile(0)
    user.press("Alt+1")
    user.until(lambda: user.window.sidebar.items[Entry(Kind.KEYWORD, "dog")].text(2) == "+29")
    user.click_entry(Entry(Kind.KEYWORD, "dog"), column=2)
    review = user.window.review
    wrong = review.grid.photos[1]
    user.click_tile(1, review.grid)
    user.click(review.confirm_button)
    assert user.keywords().count(["dog"]) == 24
    assert user.library.photos.get([wrong])[0].rejected == ["dog"]
    assert len(review.grid.photos) == 5
    user.click(review.skip_button)
    assert (review.grid.photos, len(user.library.photos.in_state("rejected"))) == ([], 1)


def test_the_tree_counts_narrows_and_edits(fake_model, start):
    user = start("dog", "cat", "beach")
    user.click_tile(0)
    user.window.panel.add(["Rex", "Pets", "park"])
    user.settle()
    user.window.sidebar.keyword_dropped.emit("Rex", "Pets")
    assert "changes: 1" in agree(user)
    user.window.keywords.rename("Pets")
    prompt = user.dialog(QInputDialog)
    prompt.setTextValue("<b>Animals")
    prompt.accept()
    agree(user)
    assert user.keywords()[0] == ["<b>Animals", "<b>Animals|Rex", "park"]
    user.click_entry(Entry(Kind.KEYWORD, "<b>Animals"))
    assert len(user.window.grid.photos) == 1
    user.click_entry(Entry(Kind.WITHIN, "park"))
    assert user.window.toolbar.search.text() == 'tag:"park"'
    user.window.finder.save_search()
    user.dialog(QInputDialog).accept()
    user.until(lambda: Entry(Kind.SEARCH, 'tag:"park"') in user.window.sidebar.items)
    user.press("Ctrl+Z")
    assert user.keywords()[0] == ["Pets", "Pets|Rex", "park"]


def test_search_completes_forgives_and_offers_the_closest(fake_model, start):
    user = start("dog", "cat")
    box = user.window.toolbar.search
    assert box.completions("dog is:unt") == (4, ["is:untagged"])
    assert box.completions("-tag:northern")[1][0] == 'tag:"northern lights"'
    user.search('(cat OR "')
    assert len(user.window.grid.photos) == 1
    user.search("nobody's here")
    assert user.window.browser.title.text() == "No matches"
    user.click(user.window.browser.show_closest)
    assert len(user.window.grid.photos) == 2


def test_bulk_why_and_preferences(fake_model, start):
    user = start("dog", "dog", "cat")
    user.click_tile(0)
    user.press("Alt+1")
    user.click_tile(1)
    user.press("Ctrl+I")
    why = user.dialog(WhyDialog)
    assert why.words.topLevelItem(0).text(1) == "dog"
    assert why.photos.topLevelItem(0).text(1) == "000.png\ndog"
    why.reject()
    user.window.accept_in_bulk()
    user.click(user.dialog(BulkDialog).accept_button)
    assert len(user.library.photos.in_state("automatic")) >= 2
    user.press("Ctrl+Z")
    assert user.keywords() == [["dog"], [], []]
    user.window.show_preferences()
    user.dialog(PreferencesDialog).switches["only_my_keywords"].click()
    user.settle()
    assert user.library.settings().only_my_keywords


def test_without_the_model_it_asks_once_and_all_else_works(start):
    user = start("dog")
    assert "1.5 GB" in agree(user)
    user.click_tile(0)
    assert "tagloom model --from" in user.window.panel.note.text()
    assert user.window.panel.get_model.isVisible()
    user.window.panel.add(["dog"])
    user.search("dog")
    assert len(user.window.grid.photos) == 1
    user.close()
    user.open()
    assert not user.window.findChildren(QMessageBox)


def test_commands_and_other_programs_are_noticed(fake_model, start, folder):
    user = start("dog")
    user.click_tile(0)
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


def test_a_failed_export_is_listed_and_stays_pending(fake_model, start, folder):
    user = start("dog")
    user.click_tile(0)
    user.press("Alt+1")
    (folder / "000.png.xmp").write_text("<broken")
    user.press("Ctrl+S")
    dialog = user.dialog(ExportDialog)
    user.click(dialog.export)
    assert "not XMP" in dialog.table.topLevelItem(0).text(1)
    assert user.window.toolbar.export.text() == "Export 1"


def test_it_pauses_and_closes_in_mid_work_with_edits_kept(fake_model, start, folder, monkeypatch):
    threads = set()

    def slowly(picture):
        threads.add(threading.current_thread())
        threading.Event().wait(0.05)
        return fake_image_vector(picture)

    monkeypatch.setattr(NeuralModel, "image_encoder", lambda *_: slowly)
    user = start()
    for number in range(400):
        make_photo(folder / f"{number:03}.png")
    user.window.watch.add([folder])
    user.until(lambda: "left" in user.window.status.activity.text())
    user.window.status.pause.click()
    user.until(lambda: not user.window.session.scans.busy)
    user.qtbot.wait(500)
    waiting = user.library.model.count_waiting()
    user.qtbot.wait(300)
    assert 0 < waiting == user.library.model.count_waiting()
    user.window.grid.selectAll()
    user.window.panel.add(["last"])
    user.window.close()
    assert user.keywords() == [["last"]] * 400
    assert threading.main_thread() not in threads


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged(fake_model, start, tmp_path, monkeypatch):
    user = start("dog")
    monkeypatch.setattr("sys.excepthook", ErrorReporter(user.window, tmp_path / "log"))
    user.window.session.reads.submit(lambda: 1 / 0)
    assert "division by zero" in user.dialog(QMessageBox).text()
    assert "Traceback" in (tmp_path / "log").read_text()


def test_every_control_has_a_name_and_no_key_is_taken_twice(fake_model, start):
    user = start("dog")
    user.click_tile(0)
    for kind in (QAbstractButton, QLineEdit, QAbstractItemView):
        for control in user.window.findChildren(kind):
            if control.isVisible() and control.focusPolicy() != Qt.FocusPolicy.NoFocus:
                assert control.accessibleName() or (kind is QAbstractButton and control.text())
    actions = {
        action for menu in user.window.menuBar().findChildren(QMenu) for action in menu.actions()
    }
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 30


def test_training_without_any_download_and_going_back(start):
    user = start(*["dog", "beach"] * 12)
    user.dialog(QMessageBox).reject()
    user.window.models.train()
    dialog = user.dialog(TrainDialog)
    dialog.features.setCurrentIndex(1)
    user.click(dialog.train)
    assert "at least 20" in dialog.note.text()
    for first, word in enumerate(("Rex", "Holiday")):
        user.library.tags.edit(user.window.grid.photos[first:22:2], add=[word])
    user.click(dialog.train)
    user.until(lambda: user.window.status.model.text() == "Model: MSC, classic")
    user.window.grid.go_to(user.window.grid.photos[-1])
    user.until(lambda: user.suggestions() == ["Holiday"])
    user.window.models.use_built_in()
    user.until(lambda: user.window.status.model.text() == "Model: built-in")


def test_enter_takes_what_was_typed_unless_a_completion_was_chosen(fake_model, start):
    user = start("dog", "cat")
    user.library.keywords.create([ListedKeyword("Carol")])
    user.until(lambda: user.window.panel.entry.matches("car")[:1] == ["Carol"])
    for row, keys in enumerate(([Qt.Key.Key_Return], [Qt.Key.Key_Down, Qt.Key.Key_Return])):
        user.click_tile(row)
        user.focus(user.window.panel.entry)
        user.type("Car" if row == 0 else "Caro")
        for key in keys:
            user.qtbot.keyClick(QApplication.activePopupWidget(), key)
        user.settle()
    assert user.keywords() == [["Car"], ["Carol"]]


def test_a_stack_is_tagged_as_one_and_opens(fake_model, start, folder):
    user = start("dog", "cat")
    for name in ("copy 1.png", "copy 2.png"):
        shutil.copy(folder / "000.png", folder / name)
    user.press("F5")
    grid, (first, cat, *copies) = user.window.grid, user.window.grid.photos
    user.press("Ctrl+G")
    assert (grid.photos, grid.painter.stacks) == ([first, cat], {first: "×3"})
    user.click_tile(0)
    user.press("Alt+1")
    assert user.keywords() == [["dog"], [], ["dog"], ["dog"]]
    user.press("S")
    assert (grid.photos, grid.selected()) == ([first, *copies, cat], [first, *copies])
    user.click_tile(2)
    user.window.panel.add(["best"])
    user.press("S")
    assert (grid.current, user.window.panel.selection.applied) == (first, {"best": 1, "dog": 3})
    user.close()
    user.open()
    user.until(lambda: user.window.grid.photos == [first, cat])
    user.press("Ctrl+G")
    assert len(user.window.grid.photos) == 4


def test_keys_act_on_what_the_tile_shows_while_the_model_is_busy(fake_model, start):
    user = start("dog", "cat")
    user.until(lambda: len(user.window.tiles.suggestions) == 2)
    busy = threading.Event()
    user.window.session.suggestions.submit(busy.wait)
    user.window.grid.step(1)
    user.window.pages.accept_and_go_on()
    busy.set()
    user.settle()
    assert "cat" in user.keywords()[1]


def test_the_sidebar_follows_a_change_of_theme(fake_model, start):
    user, dark = start("dog"), QPalette(QColor(45, 45, 48))
    count = user.window.sidebar.items[Entry(Kind.STATE, "all")]
    assert count.foreground(1).color() != dark.placeholderText().color()
    user.window.sidebar.setPalette(dark)
    assert count.foreground(1).color() == dark.placeholderText().color()


def test_a_slow_search_says_that_it_is_searching(fake_model, start, monkeypatch):
    user, go_on = start("dog", "cat"), threading.Event()
    search, summary = user.library.search, user.window.browser.summary
    monkeypatch.setattr(user.library, "search", lambda *a, **k: go_on.wait(30) and search(*a, **k))
    user.window.toolbar.search.setText("dog")
    user.until(lambda: summary.text() == "Searching…")
    go_on.set()
    user.until(lambda: summary.text().startswith("1 photo"))
