from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QFileDialog

from engine.records.library import Kind
from gui.base.entries import Entry, Role, TreeLine
from gui.sidebar.rows import Row
from tests.gui.conftest import CONTROL


def keyword(path):
    return Entry(Role.KEYWORD, path)


def tag(user, *words_of_each):
    user.library.tags.add_each(dict(zip(user.window.grid.photos, words_of_each, strict=False)))
    user.until(lambda: keyword(words_of_each[0][0]) in user.window.sidebar.tree.items)
    user.settle()


def test_the_tree_narrows_and_a_search_can_be_saved(fake_model, start):
    user = start("dog", "cat", "beach")
    tag(user, ["Pets|Rex", "park"], ["Pets|Mimi"], ["park"])
    window, tree = user.window, user.window.sidebar.tree
    assert tree.lines[keyword("Pets")].count == 2
    user.click_entry(keyword("Pets|Mimi"))
    user.click_entry(keyword("Pets|Rex"), CONTROL)
    assert (len(window.grid.photos), window.pages.photos.summary.isVisible()) == (2, False)
    user.click_entry(Entry(Role.WITHIN, "park"))
    assert (window.toolbar.search.text(), len(window.grid.photos)) == ('tag:"park"', 1)

    user.choose("Go", "Save This Search")
    user.answer("walks")
    user.press("Ctrl+1")
    user.click_entry(Entry(Role.SEARCH, "walks"))
    assert len(window.grid.photos) == 1
    user.choose_for_entry(Entry(Role.SEARCH, "walks"), "Forget")
    assert user.library.settings().searches == {}

    window.sidebar.filter.setText("MIM")
    shown = [
        e.value for e, item in tree.items.items() if e.role is Role.KEYWORD and not item.isHidden()
    ]
    assert sorted(shown) == ["Pets", "Pets|Mimi"]


def test_several_keywords_are_edited_in_one_undo_step(fake_model, start):
    user = start("dog", "cat")
    tag(user, ["Rex", "Pets"], ["Mimi"])
    user.window.sidebar.tree.keywords_dropped.emit(["Rex", "Mimi"], "Pets")
    assert "changes 2 photo" in user.agree()
    user.choose_for_entry(keyword("Pets"), "Rename")
    user.answer("<b>Animals")
    user.agree()
    nested = [["<b>Animals", "<b>Animals|Rex"], ["<b>Animals|Mimi"]]
    assert user.keywords() == nested

    user.click_entry(keyword("<b>Animals|Rex"))
    user.click_entry(keyword("<b>Animals|Mimi"), CONTROL)
    user.choose_for_entry(keyword("<b>Animals|Rex"), "Delete")
    user.agree()
    assert user.keywords() == [["<b>Animals"], []]
    user.press("Ctrl+Z")
    assert user.keywords() == nested


def test_a_keywords_kind_is_shown_and_changed(fake_model, start):
    user, oslo = start("dog"), keyword("Places|Oslo")
    tag(user, ["Places|Oslo"])
    tree = user.window.sidebar.tree
    assert tree.lines[oslo].icon == "map-pin"
    user.choose_for_entry(oslo, "Kind", "Event")
    assert (user.library.keywords.find("Oslo").kind, tree.lines[oslo].icon) == (
        Kind.EVENT,
        "calendar",
    )
    user.choose_for_entry(oslo, "Kind", "Let Tagloom Decide")
    assert tree.lines[oslo].icon == "map-pin"


def test_a_keywords_built_in_word_is_shown_and_changed(fake_model, start):
    user, mine = start("dog"), keyword("dogs")
    tag(user, ["dogs"])
    tree = user.window.sidebar.tree
    assert "Built-in word: dog (" in tree.lines[mine].tip
    user.choose_for_entry(mine, "Built-in Word", "Choose")
    user.answer("cat")
    assert "Built-in word: cat (" in tree.lines[mine].tip
    user.choose_for_entry(mine, "Built-in Word", "None")
    assert "Built-in word" not in tree.lines[mine].tip


def test_the_count_of_suggestions_leads_to_their_review(fake_model, start):
    user = start("dog", "dog", "dog")
    user.press("Alt+1")
    tree = user.window.sidebar.tree
    user.until(lambda: tree.row_of(keyword("dog")).suggested == 2)
    user.click(tree.viewport(), tree.row_of(keyword("dog")).suggested_area().center())
    assert user.window.pages.current is user.window.pages.review


def test_numbers_give_way_to_the_name(qapp):
    line, font = (
        TreeLine(keyword("lighthouse"), None, "lighthouse", "tag", 123_456),
        QApplication.font(),
    )
    name = QFontMetrics(font).horizontalAdvance(line.text)
    wide, narrow = (Row(line, QRect(0, 0, name + room, 24), 1, font, 65_432) for room in (250, 70))
    assert wide.suggested_area().isValid()
    assert not narrow.suggested_area().isValid()


def test_a_folder_is_relocated_and_removed(fake_model, start, folder, monkeypatch):
    user = start("dog")
    user.press("Alt+1")
    moved = folder.rename(folder.with_name("elsewhere"))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(moved))
    user.choose_for_entry(Entry(Role.FOLDER, str(folder)), "It Has Moved")
    (photo,) = user.library.photos.get(user.window.grid.photos)
    assert (photo.path.parent, photo.keywords, photo.offline) == (moved, ["dog"], False)
    user.choose_for_entry(Entry(Role.FOLDER, str(moved)), "Remove")
    user.agree()
    user.until(user.window.pages.photos.welcome.isVisible)
    assert photo.path.exists()
