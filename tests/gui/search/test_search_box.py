import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from engine.records.searching import Note as SearchNote
from engine.records.searching import Notice, Reading, Sense
from gui import translation
from gui.search.wording import ICONS, Wording
from tests.helpers import make_photo, write_sidecar


@pytest.fixture
def user(fake_model, start, folder):
    """Marie has a dog in 2015 and a beach in 2023, and a stranger has a dog in 2023."""
    marie = ["People|Marie Curie"]
    photos = [("dog", 2015, marie), ("beach", 2023, marie), ("dog", 2023, [])]
    for number, (subject, year, words) in enumerate(photos):
        taken = f"<exif:DateTimeOriginal>{year}-06-01T12:00:00</exif:DateTimeOriginal>"
        photo = make_photo(folder / f"dated {number}.png", subject)
        write_sidecar(photo, lr_hierarchicalSubject=words, extra=taken)
    return start("pizza")


def found(user):
    return sorted(one.path.stem for one in user.library.photos.get(user.window.grid.photos))


def chips(user):
    return user.window.pages.photos.summary.chips


def test_each_part_of_a_query_is_a_chip_that_can_be_removed(user):
    user.search("Marie dog 2015")
    assert [chip.name for chip in chips(user)] == [
        "Person: Marie Curie",
        "Keyword: dog",
        "Date: 2015",
    ]
    assert user.window.panel.photo.path.stem == "dated 0"
    user.click(chips(user)[2].remove)
    user.click(chips(user)[0].remove)
    assert (user.window.toolbar.search.text(), found(user)) == ("dog", ["dated 0", "dated 2"])


def test_a_chips_menu_takes_the_part_another_way(user, folder):
    make_photo(folder / "dog show" / "entry.png", "car")
    user.press("F5")
    user.search("dog")
    (chip,) = chips(user)
    next(one for one in chip.menu.actions() if one.text().startswith("Folder")).trigger()
    user.settle()
    assert found(user) == ["entry"] and chips(user)[0].name.startswith("Folder")


def test_completion_offers_counts_and_keeps_the_rest_of_the_query(user):
    box = user.window.toolbar.search
    user.press("Ctrl+F")
    user.type("2023 mar")
    user.until(lambda: box.choices)
    assert "Marie Curie" in box.choices[0].name and box.choices[0].note.endswith("2")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.qtbot.keyClick(QApplication.activePopupWidget(), key)
    user.settle()
    assert box.text().startswith("2023 ") and found(user) == ["dated 1"]


def test_an_empty_result_names_the_part_to_blame_and_leaves_it_out(user):
    empty = user.window.pages.photos.no_matches
    user.search("Marie 1999")
    assert empty.state.advice.text() == "The rest finds 2 photos, but none fits “1999”."
    user.click(empty.drop)
    assert found(user) == ["dated 0", "dated 1"]


def test_an_empty_result_offers_a_near_spelling(user):
    empty = user.window.pages.photos.no_matches
    user.search("Curei")
    assert empty.respell.isVisible()
    user.click(empty.respell)
    assert found(user) == ["dated 0", "dated 1"]


def test_every_sense_and_notice_has_its_words(qapp):
    assert (
        len({Wording().sense(Reading(sense, "", "")) for sense in Sense})
        == len(ICONS)
        == len(Sense)
    )
    assert len({Wording().note(SearchNote(notice, "x", 2)) for notice in Notice}) == len(Notice)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("2015-06", "Juni 2015"),
        ("--02-29", "29. Februar"),
        ("2015..2016-01-02", "2015 – 2. Januar 2016"),
        ("..2015", "bis 2015"),
    ],
)
def test_a_date_is_written_in_the_windows_language(qapp, value, shown):
    translation.install("de")
    written = Wording().value(Reading(Sense.DATE, value, ""))
    translation.install("en")
    assert written == shown
