import pytest
from PySide6.QtCore import QDate, QLocale

from engine.records.library import Tag
from gui.base.entries import TO_REVIEW
from gui.review.answers import Answers
from tests.gui.cards import click_action, click_card, shelves, titled
from tests.helpers import SUBJECTS, make_photo, write_sidecar


@pytest.fixture
def review(fake_model, start):
    """Opens the review of `dog` from the To review page."""

    def opened(*subjects):
        user = start(*subjects)
        user.window.resize(1100, 620)
        user.click_entry(TO_REVIEW)
        click_card(user, user.window.pages.current.grid, "dog")
        return user, user.window.pages.review

    return opened


def states(user):
    photos = user.library.photos.get(user.window.grid.photos)
    return {photo.id: photo.tags["dog"] for photo in photos if "dog" in photo.tags}


def test_to_review_lists_the_users_keywords_first_with_what_is_waiting(fake_model, start):
    user = start("dog", "dog", "dog", "cat", "cat")
    user.click_tile(4)
    user.press("Alt+1")
    user.click_entry(TO_REVIEW)
    grid = user.window.pages.current.grid
    assert list(shelves(grid)) == ["Your keywords", "New words"]
    assert (titled(grid, "cat").note, titled(grid, "dog").note) == ("1 to review", "3 to review")


def test_a_page_fills_the_window_and_is_confirmed_as_one_step(review):
    user, page = review(*["dog"] * 40)
    first, grid = list(page.answers.page), page.grid
    columns = len({grid.box_of(photo).left() for photo in first})
    assert len(first) % columns == grid.verticalScrollBar().maximum() == 0
    assert (
        grid.viewport().height() - grid.box_of(first[-1]).bottom() < grid.box_of(first[0]).height()
    )
    click_card(user, grid, first[1])
    user.press("Ctrl+Return")
    assert states(user) == dict.fromkeys(first, Tag.CONFIRMED) | {first[1]: Tag.REJECTED}
    second = set(page.answers.page)
    user.click(page.skip_button)
    assert len(states(user)) == len(first) == len(second)
    assert not page.answers.page.keys() & {*first, *second}
    user.press("Ctrl+Z")
    assert states(user) == {}


@pytest.mark.parametrize("way_out", ["Done", "Esc", "Ctrl+2", "Ctrl+Q"])
def test_a_changed_answer_is_kept_however_the_review_is_left(review, way_out):
    user, page = review("dog", "dog", "dog")
    wrong = list(page.answers.page)[1]
    click_card(user, page.grid, wrong)
    if way_out == "Done":
        user.click(page.done_button)
    elif way_out == "Ctrl+Q":
        user.window.close()
    else:
        user.press(way_out)
    assert not page.isVisible()
    assert states(user) == {wrong: Tag.REJECTED}


def test_a_rare_keyword_ends_once_the_candidates_are_unlikely(review):
    user, page = review("dog", *["pizza"] * 20)
    assert [card.ticked for card in page.grid.cards].count(True) == 1 < len(page.grid.cards)
    user.click(page.confirm_button)
    assert page.end.isVisible() and not page.confirm_button.isVisible()
    user.click(page.go_on_button)
    assert page.grid.isVisible() and not any(card.ticked for card in page.grid.cards)


def test_a_candidate_is_enlarged_and_answered_there(review):
    user, page = review("dog", "dog", "dog")
    first, second, _ = page.answers.page
    click_action(user, page.grid, first)
    assert page.close_up.isVisible() and page.answers.given == {}
    for key in ("Right", "Space", "Esc"):
        user.press(key)
    assert page.grid.isVisible() and page.answers.given == {second: False}
    user.press("E")
    assert page.close_up.isVisible() and not page.close_up.answer.isChecked()


def test_a_low_confidence_setting_also_moves_the_end():
    assert Answers("dog", needed=0.5, page={1: 0.15}).has_ended
    assert not Answers("dog", needed=0.1, page={1: 0.15}).has_ended


def test_a_whole_trip_is_one_page_in_the_order_of_its_days(fake_model, start, folder):
    date = "<exif:DateTimeOriginal>2023-07-{:02}T{:02}:00:00</exif:DateTimeOriginal>".format
    for number in range(30):
        photo = make_photo(folder / "card" / f"{30 - number}.png", SUBJECTS[number % 6])
        words = ["Events|Summer 2023"] if number % 5 == 0 or number == 29 else []
        write_sidecar(photo, lr_hierarchicalSubject=words, extra=date(1 + number // 5, number % 5))
    user = start("cat")
    user.window.resize(1100, 620)
    user.click_entry(TO_REVIEW)
    click_card(user, user.window.pages.current.grid, "Events|Summer 2023")
    days = [card.note for card in user.window.pages.review.grid.cards]
    first = QLocale().toString(QDate(2023, 7, 1), QLocale.FormatType.ShortFormat)
    assert (len(days), days[0], days) == (23, first, sorted(days))
    user.press("Ctrl+Return")
    assert user.keywords().count(["Events|Summer 2023"]) == 30
