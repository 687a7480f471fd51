import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.records.library import ListedKeyword
from gui.base.entries import PEOPLE
from gui.people.group_grid import MIME_TYPE, STYLE
from tests.fake_faces import fake_faces, make_people_photo  # noqa: F401
from tests.gui.cards import click_action, click_card, shelves, titled

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def people(fake_model, fake_faces, start, folder, library):  # noqa: F811
    """Opens the People page on four photos of one person, three of another and two of a third."""
    library.keywords.create([ListedKeyword("People")])
    for number, person in enumerate([1, 1, 1, 1, 2, 2, 2, 3, 3]):
        make_people_photo(folder / f"face {number}.png", person)
    user = start()
    user.window.folders.watch.add([folder])
    user.settle()
    user.click_entry(PEOPLE)
    page = user.window.pages.current
    assert page.invitation.isVisible() and not fake_faces.seen
    assert "leaves this computer" in page.invitation.state.advice.text()
    user.click(page.invitation.turn_on)
    user.until(lambda: len(page.groups.grid.cards) == 3)
    user.focus(page.groups.grid)
    return user, page


def notes(grid):
    return [card.note for card in grid.cards]


def name(user, text):
    user.type(text)
    user.press("Return")


def drop(user, grid, source, target):
    click_card(user, grid, source)
    data, spot = QMimeData(), grid.box_of(target).center()
    data.setData(MIME_TYPE, b"selected")
    how = (Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for event in (QDragEnterEvent(spot, *how), QDropEvent(QPointF(spot), *how)):
        QApplication.sendEvent(grid.viewport(), event)
    user.settle()


def open_card(user, grid, key):
    spot = STYLE.picture_box(grid.box_of(key))[0].center().toPoint()
    QTest.mouseDClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    user.settle()


def test_groups_are_named_one_after_another_by_typing(people):
    user, page = people
    grid = page.groups.grid
    assert notes(grid) == ["4 photos", "3 photos", "2 photos"]
    name(user, "Greta")  # G is also a key of the window's
    name(user, "Finn <b>")
    assert shelves(grid) == {"Named": ["Greta", "Finn <b>"], "Not named yet": ["Add a name"]}
    assert user.keywords() == [["People|Greta"]] * 4 + [["People|Finn <b>"]] * 3 + [[]] * 2
    user.press("Ctrl+Z")
    assert shelves(grid)["Named"] == ["Greta"]

    last = grid.cards[-1].key
    user.click(grid.viewport(), STYLE.title_box(grid.box_of(last), grid.font()).center())
    user.type("Nobody")
    user.press("Esc")
    assert page.isVisible() and not grid.editor.isVisible() and user.keywords()[-1] == []


def test_groups_are_merged_by_dragging_and_strangers_are_hidden(people):
    user, page = people
    grid = page.groups.grid
    first, second, third = (card.key for card in grid.cards)
    drop(user, grid, third, second)
    assert sorted(notes(grid)) == ["4 photos", "5 photos"]
    click_card(user, grid, first)
    user.press("Del")
    assert notes(grid) == ["5 photos"] and "Hidden" in shelves(grid)
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert sorted(notes(grid)) == ["2 photos", "3 photos", "4 photos"]


def test_a_merge_that_gives_up_a_name_is_asked_about(people):
    user, page = people
    grid = page.groups.grid
    name(user, "Jo")
    name(user, "Joanna")
    drop(user, grid, "People|Jo", "People|Joanna")
    assert user.agree() == "The photos of Jo will have the name Joanna instead."
    assert user.keywords()[:7] == [["People|Joanna"]] * 7


def test_faces_are_split_off_and_rejected_within_a_person(people):
    user, page = people
    name(user, "Jo")
    open_card(user, page.groups.grid, "People|Jo")
    faces = page.faces
    click_card(user, faces.grid, faces.grid.cards[0].key)
    user.click(faces.reject_button)
    click_card(user, faces.grid, faces.grid.cards[0].key)
    click_card(user, faces.grid, faces.grid.cards[1].key, CONTROL)
    user.click(faces.split_button)
    assert len(faces.grid.cards) == user.keywords().count(["People|Jo"]) == 1
    user.click(faces.photos_button)
    assert len(user.window.grid.photos) == 1
    user.press("Esc")
    user.press("Esc")
    assert page.groups.isVisible()


def test_a_new_face_waits_under_its_person_until_it_is_confirmed(people, folder):
    user, page = people
    grid = page.groups.grid
    name(user, "Jo")
    make_people_photo(folder / "later.png", 1)
    user.press("F5")
    user.until(lambda: titled(grid, "Jo").action == "Review 1")
    click_action(user, grid, "People|Jo")
    assert list(shelves(page.faces.grid)) == ["Is this Jo?", "Confirmed"]
    user.click(page.faces.confirm_button)
    assert user.keywords()[-1] == ["People|Jo"]


def test_forgetting_keeps_the_names_and_turns_face_finding_off(people):
    user, page = people
    name(user, "Jo")
    page.groups.forget.trigger()
    assert "cannot be undone" in user.agree()
    assert page.invitation.isVisible() and not user.library.settings().faces
    assert user.library.people.groups() == [] and user.keywords()[0] == ["People|Jo"]


def test_a_guess_about_a_group_is_taken_with_a_click_or_turned_down_inside_it(people):
    user, page = people
    grid, people = page.groups.grid, user.library.people
    face = people.groups()[0].cover
    user.window.session.edit("", lambda: people.name([face], "Jo"))
    user.until(lambda: "Jo?" in [card.action for card in grid.cards])
    guessed = next(card.key for card in grid.cards if card.action == "Jo?")
    click_action(user, grid, guessed)
    assert user.keywords().count(["People|Jo"]) == 4
    user.press("Ctrl+Z")
    open_card(user, grid, guessed)
    user.focus(page.faces.grid)
    user.press("Ctrl+A")
    user.click(page.faces.reject_button)
    assert people.waiting_faces("People|Jo") == []
