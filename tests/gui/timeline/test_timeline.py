import shutil
import threading
from datetime import date

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from gui.base.entries import Entry, Role
from tests.gui.conftest import CONTROL, SHIFT
from tests.helpers import add, make_photo

BERGEN = {1: "N", 2: (60.0, 23.0, 35.0), 3: "E", 4: (5.0, 19.0, 26.0)}


def dated_photo(path, taken, gps=None):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = taken
    if gps:
        exif.get_ifd(0x8825).update(gps)
    return make_photo(path, exif=exif)


def names(user):
    return [photo.path.stem for photo in user.library.photos.get(user.window.grid.photos)]


def test_days_have_headings_and_the_undated_come_last(fake_model, start, library, folder):
    make_photo(folder / "scan.png")
    dated_photo(folder / "old.jpg", "2019:01:02 10:00:00")
    dated_photo(folder / "morning.jpg", "2023:07:08 09:00:00", BERGEN)
    dated_photo(folder / "night.jpg", "2023:07:08 23:30:00")
    add(library, folder)
    user = start()
    grid = user.window.grid
    assert names(user) == ["night", "morning", "old", "scan"]
    first = grid.timeline.section(0)
    assert (first.day, first.places, first.tiles) == (date(2023, 7, 8), ["Bergen"], range(2))

    user.click(grid.viewport(), grid.tile_rect(0).topLeft() + QPoint(20, -12))
    assert grid.selected() == grid.photos[:2]
    order = user.window.toolbar.order
    order.setCurrentIndex(order.findData("oldest"))
    user.settle()
    assert names(user) == ["old", "morning", "night", "scan"]


def test_the_scrubber_jumps_to_a_year_and_sizing_keeps_the_place(
    fake_model, start, library, folder
):
    for number in range(60):
        dated_photo(folder / f"{number:02}.jpg", f"{2023 - number // 20}:05:01 12:00:00")
    add(library, folder)
    user = start()
    grid, scrubber = user.window.grid, user.window.pages.photos.scrubber
    user.click(scrubber, QPoint(5, scrubber.y_of_year(2022)))
    assert grid.tile_near(grid.scrolled) == 20
    assert "2022" in user.window.pages.photos.header.day.text()
    user.press("Ctrl++")
    assert 20 in grid.tiles_in(grid.viewport().rect())
    user.focus(scrubber)
    user.press("Down")
    assert grid.timeline.day(grid.tile_near(grid.scrolled)).year == 2021


def test_selecting_by_mouse_and_by_keys(fake_model, start):
    user = start(*["dog"] * 6)
    grid = user.window.grid
    user.click_tile(1)
    user.click_tile(3, SHIFT)
    user.click_tile(2, CONTROL)
    assert grid.selection.tiles == {1, 3}
    user.click(grid.viewport(), grid.tile_rect(0).topLeft() + QPoint(12, 12))  # its tick
    assert grid.selection.tiles == {0, 1, 3}
    for key in ("End", "Shift+Left", "Ctrl+Home", "Ctrl+Space"):
        user.press(key)
    assert grid.selection.tiles == {0, 4, 5}

    left, beside = Qt.MouseButton.LeftButton, QPoint(2, grid.tile_rect(0).center().y())
    QTest.mousePress(grid.viewport(), left, pos=beside)
    QTest.mouseMove(grid.viewport(), grid.tile_rect(0).center())
    QTest.mouseRelease(grid.viewport(), left, pos=grid.tile_rect(0).center())
    assert grid.selection.tiles == {0}


def test_clearing_a_search_leaves_no_selected_photo_out_of_sight(fake_model, start):
    user = start(*["dog"] * 42)
    grid = user.window.grid
    user.library.tags.edit([grid.photos[20], grid.photos[41]], add=["Mimi"])
    user.search("tag:Mimi")
    user.press("Ctrl+A")
    assert len(grid.selected()) == 2
    user.window.toolbar.search.clear()
    user.until(lambda: len(grid.photos) == 42)
    assert grid.selection.tiles
    assert grid.selection.tiles <= set(grid.tiles_in(grid.viewport().rect()))


def test_a_photo_that_stops_matching_stays_until_the_next_question(fake_model, start):
    user, untagged = start("dog", "cat"), Entry(Role.STATE, "untagged")
    user.click_entry(untagged)
    user.press("Alt+1")
    user.press("F5")
    assert len(user.window.grid.photos) == 2
    user.click_entry(untagged)
    assert len(user.window.grid.photos) == 1


def test_a_stack_is_tagged_as_one_and_opens(fake_model, start, library, folder):
    for name in ("c.png", "d.png"):
        shutil.copy(make_photo(folder / "a.png"), folder / name)
    make_photo(folder / "b.png", "cat")
    add(library, folder)
    user = start()
    grid, (first, cat, *copies) = user.window.grid, user.window.grid.photos
    user.press("Ctrl+G")
    assert (grid.photos, grid.selected()) == ([first, cat], [first, *copies])
    user.press("Alt+1")
    assert user.keywords() == [["dog"], [], ["dog"], ["dog"]]
    user.press("S")
    assert grid.photos == [first, *copies, cat]
    user.click_tile(2)
    user.window.panel.add(["best"])
    user.press("S")
    assert (grid.current, user.window.panel.selection.applied) == (first, {"best": 1, "dog": 3})
    user.press("Ctrl+G")
    assert len(grid.photos) == 4


def test_a_slow_search_says_that_it_is_searching(fake_model, start, monkeypatch):
    user, go_on = start("dog", "cat"), threading.Event()
    find, count = user.library.search.find, user.window.pages.photos.header.count
    monkeypatch.setattr(
        user.library.search, "find", lambda *a, **k: go_on.wait(30) and find(*a, **k)
    )
    user.window.toolbar.search.setText("name:000")
    user.until(lambda: count.text() == "Searching…")
    go_on.set()
    user.until(lambda: count.text().startswith("1 photo"))


def test_a_missing_photo_is_located_or_dismissed(fake_model, start, folder, tmp_path, monkeypatch):
    user = start("dog", "cat", "beach")
    lost = user.window.pages.photos.lost
    user.press("Ctrl+A")
    user.window.panel.add(["mine"])
    user.click_tile(0)
    assert not lost.isVisible()
    for name in ("000.png", "001.png"):
        (folder / name).unlink()
    user.press("F5")
    user.until(lost.isVisible)
    assert lost.text.text().startswith("000.png is no longer")

    found = make_photo(tmp_path / "found.png", "dog", look=3)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(found), ""))
    user.click(lost.locate)
    user.until(lambda: not lost.isVisible())
    (photo,) = user.library.photos.get([user.window.grid.current])
    assert (photo.path, photo.keywords) == (found, ["mine"])

    user.until(lambda: "found" in names(user) and not user.window.session.busy)
    user.click_tile(names(user).index("001"))
    user.until(lost.isVisible)
    user.click(lost.dismiss)
    user.until(lambda: sorted(names(user)) == ["002", "found"])
    user.press("Ctrl+Z")
    user.until(lambda: "001" in names(user))
