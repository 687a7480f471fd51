"""Placing photos in the window."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from engine.records.maps import project
from engine.records.results import Order
from gui.base.entries import MAP
from gui.map.place_dialog import PlaceDialog
from gui.map.track_dialog import TrackDialog
from tests.engine.media.reading import exif
from tests.engine.workflows.places.test_placing import WALK, gpx
from tests.helpers import make_photo

SAHARA = (27.0, 2.0)


@pytest.fixture
def user(fake_model, start, folder):
    for name, time in (("a", "13:30"), ("b", "12:30")):
        make_photo(folder / f"{name}.jpg", exif=exif(DateTimeOriginal=f"2019:07:14 {time}:00"))
    user = start()
    user.window.folders.watch.add([folder])
    user.settle()
    return user


def facts(user):
    photos = user.library.photos
    return [photo.facts for photo in photos.get(photos.everything(Order.NAME).photos)]


def test_a_place_is_typed_copied_and_removed_by_keys(user):
    user.click_tile(0)
    user.press("L")
    dialog = user.dialog(PlaceDialog)
    user.focus(dialog.name)
    user.type("Cambridge, US")
    user.settle()
    user.press("Down")
    user.press("Up")
    assert dialog.outcome.text().endswith("will be in Cambridge, Massachusetts, United States.")
    user.press("Return")
    assert [one.place and one.place.city for one in facts(user)] == ["Cambridge", None]
    user.press("Ctrl+Alt+C")
    user.click_tile(1)
    user.press("Ctrl+Alt+V")
    first, second = facts(user)
    assert (second.gps, second.place) == (first.gps, first.place)
    user.choose("Photo", "Place", "Remove")
    assert [one.gps for one in facts(user)] == [first.gps, None]


def test_a_click_on_the_dialogs_map_is_the_place(user):
    user.click_tile(0)
    user.choose("Photo", "Place", "Set")
    dialog = user.dialog(PlaceDialog)
    user.click(dialog.canvas, QPointF(*dialog.canvas.view.to_screen(*project(*SAHARA))).toPoint())
    assert "Algeria" in dialog.outcome.text()
    user.click(dialog.apply)
    assert facts(user)[0].gps == pytest.approx(SAHARA, abs=1)


def test_photos_are_dropped_on_the_map_or_put_at_its_cross(user):
    user.click_entry(MAP)
    page = user.window.pages.current
    page.placing.click()
    user.settle()
    canvas, model = page.canvas, page.tray.model()
    view, spot = canvas.view, QPointF(*canvas.view.to_screen(*project(*SAHARA)))
    data = model.mimeData([model.index(0)])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(canvas, QDragEnterEvent(spot, *how))
    QApplication.sendEvent(canvas, QDropEvent(spot, *how))
    user.settle()
    assert [one.gps for one in facts(user)] == [pytest.approx(SAHARA), None]
    assert (canvas.view, len(page.tray.photos)) == (view, 1)
    user.focus(page.to_cross)
    user.press("Space")
    assert facts(user)[1].gps == canvas.middle


def test_a_track_shows_what_it_would_do_first(user, tmp_path, monkeypatch):
    file = tmp_path / "a.gpx"
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(file)], ""))
    file.write_text("lat,lon")
    user.choose("Photo", "Place", "From a GPX")
    box = user.dialog(QMessageBox)
    assert "not a GPX file" in box.text()
    box.accept()
    file.write_text(gpx(WALK))
    user.choose("Photo", "Place", "From a GPX")
    dialog = user.dialog(TrackDialog)
    assert sorted(dialog.canvas.pins.values()) == [(60.05, 10), (60.15, 10)]
    assert len(dialog.canvas.lines[0]) == len(WALK)
    dialog.zone.setCurrentText("Europe/London")
    user.settle()
    assert "outside the track's times" in dialog.outcome.text()
    assert not any(one.gps for one in facts(user))
    user.click(dialog.apply)
    assert [one.gps for one in facts(user)] == [None, (60.15, 10)]
