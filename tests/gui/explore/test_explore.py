from engine.records.searching import Card as Found
from engine.records.searching import Section as Subject
from gui.base.entries import EXPLORE
from gui.cards.card import Card, Covers
from gui.cards.entries import Role, in_order_of, lay_out
from gui.cards.section import Section
from gui.cards.styles import Square
from gui.explore.shelves import Shelver
from tests.gui.cards import click_action, click_card, titled
from tests.helpers import make_photo


def explore(start, *subjects):
    user = start(*subjects)
    user.click_entry(EXPLORE)
    return user, user.window.pages.current


def test_a_card_opens_its_photos_and_one_more_click_reviews_them(fake_model, start):
    user, page = explore(start, "dog", "dog", "dog", "pizza", "pizza")
    card = titled(page.grid, "dog")
    assert (card.note, card.action) == ("3 photos", "Review 3")
    click_card(user, page.grid, card.key)
    assert len(user.window.grid.photos) == 3
    user.click(user.window.pages.photos.header.review)
    assert user.window.pages.review.answers.keyword == "dog"
    user.press("Esc")
    user.press("Esc")
    click_action(user, page.grid, titled(page.grid, "pizza").key)
    assert user.window.pages.review.answers.keyword == "pizza"


def test_it_fills_while_it_is_open(fake_model, start, folder):
    user, page = explore(start)
    assert page.empty.isVisible()
    for number in range(3):
        make_photo(folder / f"{number}.png", "cat")
    user.window.session.change(lambda: user.library.files.add([folder]))
    user.until(lambda: "cat" in [card.title for card in page.grid.cards])
    user.settle()
    assert not page.empty.isVisible()
    assert page.header.note.text() == "What Tagloom has found in your photos"


def test_a_large_librarys_cards_are_ready_before_the_page_is_opened(fake_model, start, monkeypatch):
    user = start("dog", "dog")
    assert not user.window.pages.listed[EXPLORE].grid.cards
    user.close()
    monkeypatch.setattr("gui.explore.page._SLOW_FROM", 2)
    user.open()
    page = user.window.pages.listed[EXPLORE]
    assert not page.isVisible() and titled(page.grid, "dog").note == "2 photos"


def section(title, keys, rows=None):
    return Section(title, [Card(key) for key in keys], Square(100), rows)


def test_a_long_shelf_ends_in_a_card_that_opens_it(qapp):
    shelves = [section("Animals", range(10), rows=1)]
    entries = lay_out(shelves, (), 448, qapp.font())
    assert [entry.role for entry in entries] == [Role.HEADING, *[Role.CARD] * 3, Role.MORE]
    assert entries[-1].card.title == "7 more"
    opened = lay_out(shelves, {"Animals"}, 448, qapp.font())
    assert [entry.card.key for entry in opened[1:-1]] == list(range(10))
    assert opened[-1].card.title == "Show fewer"


def test_a_category_gets_a_shelf_of_its_own_once_it_is_full_enough(qapp):
    def cards(section, category, *counts):
        return [Found(section, "", category, 0, count, (), "") for count in counts]

    found = [
        *cards(Subject.THINGS, "People", 9, 5, 2),
        *cards(Subject.THINGS, "Landmarks", 3, 1, 1),
        *cards(Subject.PEOPLE, "", 4),
    ]
    assert [(shelf.title, len(shelf.cards)) for shelf in Shelver().shelve(found)] == [
        ("People", 1),
        ("People in the picture", 3),
        ("Other things", 3),
    ]


def test_new_cards_and_shelves_come_after_those_under_the_pointer():
    before, now = [section("Animals", "ab")], [section("Food", "x"), section("Animals", "cba")]
    assert [[card.key for card in one.cards] for one in in_order_of(before, now)] == [
        ["a", "b", "c"],
        ["x"],
    ]


def test_a_photo_covers_one_card_while_there_are_others():
    covers = Covers()
    assert [covers.choose(best).of for best in ([1, 2], [1, 2], [1, 2])] == [1, 2, 1]
