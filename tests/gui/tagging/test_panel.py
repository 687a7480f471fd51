import threading

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication, QLabel

from engine.records.events import Work
from engine.records.library import ListedKeyword
from engine.records.suggestions import Heat
from gui.inputs.entry import Words
from gui.tagging.bulk import BulkDialog
from gui.tagging.run_dialog import RunDialog
from gui.tagging.why import WhyDialog
from tests.helpers import make_photo, write_sidecar


def row_of(user, keyword):
    return next(row for row in user.window.panel.suggestions.rows if row.keyword == keyword)


def test_a_row_follows_its_word_into_the_users_tree(fake_model, start, library):
    user = start("dog", "dog", "cat")
    user.click_tile(0)
    row = row_of(user, "dog")
    other = user.window.grid.photos[1]
    library.tags.edit([other], add=["Mine|dog"])
    user.until(lambda: "Mine|dog" in user.suggestions())
    assert row_of(user, "Mine|dog") is row and "dog" not in user.suggestions()
    user.click(row.yes)
    assert user.keywords()[0] == ["Mine|dog"]


def test_a_suggestion_for_some_photos_goes_to_those_unless_the_user_says_all(fake_model, start):
    user = start("mountain", "dog", "mountain", "cat")
    user.press("Ctrl+A")
    assert row_of(user, "mountain").figure.text() == "2 of 4"
    user.click(row_of(user, "mountain").yes)
    assert user.keywords() == [["mountain"], [], ["mountain"], []]
    assert row_of(user, "mountain").figure.text() == "accepted"
    user.press("Ctrl+Z")
    user.click(row_of(user, "mountain").all)
    assert user.keywords() == [["mountain"]] * 4
    user.press("Ctrl+Z")
    user.click(user.window.panel.accept_all_button)
    assert [words.count("mountain") for words in user.keywords()] == [1, 0, 1, 0]
    assert "cat" in user.keywords()[3]


def test_a_decided_suggestion_keeps_its_number_and_its_place(fake_model, start):
    user = start("dog", "cat")
    user.click_tile(0)
    panel, before = user.window.panel, user.suggestions()
    spot = row_of(user, "dog").yes.mapTo(panel, QPointF())
    panel.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, True)
    user.press("Alt+Shift+1")
    assert user.suggestions()[: len(before)] == before
    assert (panel.selection.rejected, row_of(user, "dog").figure.text()) == ({"dog": 1}, "rejected")
    user.press("Alt+1")
    user.press("Ctrl+K")
    user.type(", ".join(f"keyword {number}" for number in range(20)))
    user.press("Return")
    assert len(user.keywords()[0]) == 21
    assert row_of(user, "dog").yes.mapTo(panel, QPointF()) == spot
    lowest = panel.chips.height()
    panel.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    QApplication.sendEvent(panel, QEvent(QEvent.Type.Leave))
    assert panel.chips.height() > 2 * lowest


def test_keys_act_on_what_the_tile_shows_while_the_model_is_busy(fake_model, start):
    user, busy = start("dog", "cat"), threading.Event()
    user.until(lambda: len(user.window.tiles.suggestions) == 2)
    user.window.session.submit(Work.SUGGESTIONS, busy.wait)
    user.window.grid.step(1)
    user.window.accept_and_go_on()
    busy.set()
    user.settle()
    assert "cat" in user.keywords()[1]


def test_typed_keywords_become_plain_chips_and_recent_ones(fake_model, start):
    user = start("dog", "cat")
    panel = user.window.panel
    user.click_tile(0)
    user.press("Ctrl+K")
    user.type('Pets|<b>Rex, "Smith, Jo"')
    user.press("Return")
    assert user.keywords()[0] == ["Pets|<b>Rex", "Smith, Jo"]
    name = panel.chips.chips[0].findChild(QLabel)
    assert (name.text(), name.textFormat()) == ("<b>Rex", Qt.TextFormat.PlainText)
    user.click(panel.chips.chips[0].buttons[-1])
    user.click_tile(1)
    user.click(panel.recent_buttons.chips[0])
    assert user.keywords() == [["Smith, Jo"], ["Pets|<b>Rex"]]


def test_enter_takes_what_was_typed_unless_a_completion_was_chosen(fake_model, start):
    user = start("dog", "cat")
    user.library.keywords.create([ListedKeyword("Carol"), ListedKeyword("Jolanda")])
    entry = user.window.panel.entry
    for tile, keys in enumerate(([Qt.Key.Key_Return], [Qt.Key.Key_Down, Qt.Key.Key_Return])):
        user.focus(user.window.grid)
        user.click_tile(tile)
        user.press("Ctrl+K")
        user.type(("Caro", "Jola")[tile])
        assert entry.choices[0].name == ("Carol", "Jolanda")[tile]
        for key in keys:
            user.qtbot.keyClick(QApplication.activePopupWidget(), key)
        user.settle()
    assert user.keywords() == [["Caro"], ["Jolanda"]]


def test_completion_matches_the_start_of_any_word_in_a_keyword():
    words = Words(["Places|São Paulo", "People|Paul", "epaulette"])
    assert words.matching("paul") == ["Places|São Paulo", "People|Paul"]
    assert words.matching(" ") == []


def test_stars_rate_the_selection_and_a_caption_stays_with_its_photo(fake_model, start):
    user = start("dog", "cat")
    facts, photos = user.window.panel.facts, user.window.grid.photos
    user.press("Ctrl+A")
    user.click(facts.stars, facts.stars.star_rect(4).center())
    user.click_tile(0)
    user.focus(facts.caption)
    user.type("First day")
    user.click_tile(1)
    stored = [(one.facts.rating, one.facts.caption) for one in user.library.photos.get(photos)]
    assert stored == [(4, "First day"), (4, None)]
    assert (facts.stars.rating, facts.caption.toPlainText()) == (4, "")


def test_the_pointer_on_a_suggestion_shades_all_but_its_place(fake_model, start, monkeypatch):
    user = start("dog")
    top_left = Heat(2, bytes([255, 0, 0, 0]), (0, 0, 0.5, 0.5))
    monkeypatch.setattr(type(user.library.suggestions), "where", lambda *_: top_left)
    preview, row = user.window.panel.preview, row_of(user, "dog")
    QApplication.sendEvent(row, QEnterEvent(QPointF(), QPointF(), QPointF()))
    user.until(lambda: preview.shade)
    last = preview.shade.width() - 1
    darkness = [preview.shade.pixelColor(x, y).alpha() for x, y in ((0, 0), (last, 0), (0, last))]
    assert darkness[0] == 0 and min(darkness[1:]) > 128
    QApplication.sendEvent(row, QEvent(QEvent.Type.Leave))
    user.until(lambda: preview.shade is None)


def test_suggestions_are_grouped_by_kind_and_why_gives_each_kinds_evidence(
    fake_model, start, folder
):
    date = "<exif:DateTimeOriginal>{}</exif:DateTimeOriginal>".format
    for day in range(1, 7):
        photo = make_photo(folder / f"trip {day}.png", "dog")
        words = [] if day == 3 else ["Events|Summer 2023", "dog"]
        write_sidecar(photo, lr_hierarchicalSubject=words, extra=date(f"2023-07-0{day}T12:00:00"))
    user = start("cat", "car", "pizza")
    user.click_tile(3)
    rows = user.window.panel.suggestions.rows
    assert [(row.findChild(QLabel).text(), row.keyword) for row in rows[:2]] == [
        ("When", "Events|Summer 2023"),
        ("What", "dog"),
    ]
    user.press("Ctrl+I")
    why = user.dialog(WhyDialog)
    assert why.words.currentItem().text() == "Summer 2023"
    assert "July 1, 2023 to Thu, July 6, 2023" in why.reason.text()
    why.words.setCurrentRow(1)
    user.settle()
    assert {card.title[:4] for card in why.examples.cards} == {"trip"}
    user.click(why.yes)
    assert user.keywords()[5] == ["dog"]


def test_accepting_in_bulk_has_a_tick_box_for_each_keyword(fake_model, start):
    user = start("dog", "cat", "dog")
    user.choose("Keywords", "Accept in")
    dialog = user.dialog(BulkDialog)
    user.click(dialog.tick_none)
    assert not dialog.accept_button.isEnabled()
    (item,) = dialog.table.findItems("dog", Qt.MatchFlag.MatchExactly)
    item.setCheckState(0, Qt.CheckState.Checked)
    dialog.confidence.setValue(50)
    user.settle()
    assert dialog.total.text() == "1 keyword for 2 files"
    user.click(dialog.accept_button)
    assert user.keywords() == [["dog"], [], ["dog"]]
    assert len(user.library.photos.in_state("automatic")) == 2


def described_walk(folder, untagged):
    for number in range(3 + untagged):
        photo = make_photo(folder / f"walk {number}.png", "beach")
        date = f"<exif:DateTimeOriginal>2023-07-01T12:0{number}:00</exif:DateTimeOriginal>"
        words = ["mine", "muddy", "hazy"] + ["low tide"] * (number == 0)
        write_sidecar(photo, lr_hierarchicalSubject=words if number < 3 else [], extra=date)


def select_named(user, name):
    photos = user.library.photos.get(user.window.grid.photos)
    (photo,) = (one.id for one in photos if one.path.stem == name)
    user.window.grid.go_to(photo)
    user.settle()
    return photo


def keywords_of_walk(user):
    photos = user.library.photos.get(user.window.grid.photos)
    return [set(one.keywords) for one in sorted(photos, key=lambda one: one.path)][-4:]


def test_a_run_gets_the_same_keywords_but_for_what_is_unticked(fake_model, start, folder):
    described_walk(folder, untagged=4)
    user = start("cat")
    left_out = select_named(user, "walk 4")
    select_named(user, "walk 2")
    assert user.window.panel.run.button.text() == "The same for these 4…"
    user.press("Ctrl+Shift+Return")
    dialog = user.dialog(RunDialog)
    user.click(dialog.grid.viewport(), dialog.grid.box_of(left_out).center())
    dialog.boxes["hazy"].setChecked(False)
    user.click(dialog.confirm)
    assert keywords_of_walk(user) == [{"mine", "muddy"}, set(), *[{"mine", "muddy"}] * 2]
    user.press("Ctrl+Z")
    assert not any(keywords_of_walk(user))


def test_accepting_all_leaves_new_words_out_and_why_counts_photos(fake_model, start, folder):
    described_walk(folder, untagged=4)
    user = start("cat")
    select_named(user, "walk 6")
    panel = user.window.panel
    assert "beach" in user.suggestions()
    panel.show_why("muddy")
    why = user.dialog(WhyDialog)
    assert "It is on 3 of 3 tagged photos from the same outing." in why.reason.text()
    why.reject()
    user.click(panel.less_likely.buttons["low tide"])
    user.click(panel.accept_all_button)
    assert keywords_of_walk(user)[-1] == {"mine", "muddy", "hazy", "low tide"}
    user.choose("Keywords", "Accept in")
    bulk = user.dialog(BulkDialog)
    bulk.confidence.setValue(50)
    user.settle()
    ticks = {
        word: bulk.table.findItems(word, Qt.MatchFlag.MatchExactly)[0].checkState(0)
        for word in ("mine", "beach")
    }
    assert ticks == {"mine": Qt.CheckState.Checked, "beach": Qt.CheckState.Unchecked}
