"""Faces' boxes in the loupe, with no face model."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def user(fake_model, start):
    user = start("dog", "cat")
    user.click_tile(0)
    return user


def faces(user):
    return [(face.person, face.box) for face in user.window.pages.loupe.faces.labels]


def near(*box):
    return pytest.approx(box, abs=0.01)


def drag(user, start, end):
    picture = user.window.pages.loupe.picture
    start, end = (picture.area_of(QRectF(*at, 0, 0)).topLeft().toPoint() for at in (start, end))
    QTest.mousePress(picture, LEFT, pos=start)
    QTest.mouseMove(picture, end)
    QTest.mouseRelease(picture, LEFT, pos=end)


def test_a_box_is_drawn_moved_resized_and_deleted_by_mouse(user):
    loupe = user.window.pages.loupe
    user.press("E")
    user.click(loupe.bar.add_face)
    drag(user, (0.5, 0.5), (0.3, 0.2))
    user.type("Jo")
    user.click(loupe.faces.form.keep)
    assert faces(user) == [("Jo", near(0.3, 0.2, 0.2, 0.3))]

    drag(user, (0.4, 0.3), (0.1, 0.4))
    drag(user, (0.2, 0.6), (0.4, 0.7))
    user.click(loupe.bar.next)
    user.click(loupe.bar.previous)
    assert faces(user) == [("Jo", near(0, 0.3, 0.4, 0.4))]

    user.click(*loupe.faces.labels.values())
    user.click(loupe.faces.form.delete)
    assert (faces(user), sorted(user.keywords())) == ([], [[], []])
    user.press("Ctrl+Z")
    assert faces(user) == [("Jo", near(0, 0.3, 0.4, 0.4))]


def test_a_box_is_drawn_moved_resized_and_deleted_by_keyboard(user):
    loupe = user.window.pages.loupe

    def edit(*keys):
        user.focus(*loupe.faces.labels.values())
        for key in ("Space", *keys):
            user.press(key)
        return faces(user)

    user.press("Shift+F")
    user.type("Jo")
    user.press("Return")
    ((name, before),) = faces(user)
    assert edit("Alt+Up", "Esc") == [("Jo", before)]
    assert user.window.pages.current is loupe
    ((_, after),) = edit("Alt+Left", "Alt+Shift+Down", "Return")
    assert (name, after[0] < before[0], after[3] > before[3]) == ("Jo", True, True)
    assert edit("Alt+Del") == []
