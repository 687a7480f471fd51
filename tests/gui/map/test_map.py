import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.records.events import Work
from engine.records.maps import project
from gui.base.entries import MAP
from gui.cards.card import Picture
from gui.cards.pictures import CardPictures
from gui.map.scene import map_colours
from tests.helpers import make_photo, write_sidecar

BERGEN, OSLO, SYDNEY = (60.39, 5.32), (59.91, 10.75), (-33.87, 151.21)


def degrees(angle, sides):
    return f"{int(abs(angle))},{abs(angle) % 1 * 60:.4f}{sides[angle < 0]}"


@pytest.fixture
def user(fake_model, start, folder):
    for number, (latitude, longitude) in enumerate([BERGEN, BERGEN, OSLO, SYDNEY]):
        position = (
            f"<exif:GPSLatitude>{degrees(latitude, 'NS')}</exif:GPSLatitude>"
            f"<exif:GPSLongitude>{degrees(longitude, 'EW')}</exif:GPSLongitude>"
        )
        write_sidecar(make_photo(folder / f"placed {number}.png"), extra=position)
    started = start("cat")
    started.click_entry(MAP)
    return started


def markers(canvas):
    return {marker.accessibleName(): marker for marker in canvas.markers if marker.isVisible()}


def test_a_cluster_comes_apart_under_the_wheel_and_opens_its_photos(user):
    page = user.window.pages.current
    canvas = page.canvas
    assert page.header.note.text().startswith("4 photo")
    assert markers(canvas).keys() == {"Norway, 3 photos", "Sydney, 1 photo"}
    spot = QPointF(*canvas.view.to_screen(*project(*BERGEN)))
    plain = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    QApplication.sendEvent(canvas, QWheelEvent(spot, spot, QPoint(), QPoint(0, 800), *plain, False))
    user.settle()
    assert canvas.view.to_screen(*project(*BERGEN)) == pytest.approx(spot.toTuple())
    assert markers(canvas).keys() == {"Bergen, 2 photos", "Oslo, 1 photo"}
    view = canvas.view
    user.click(markers(canvas)["Bergen, 2 photos"])
    names = {one.path.name for one in user.library.photos.get(user.window.grid.photos)}
    assert names == {"placed 0.png", "placed 1.png"}
    user.press("Esc")
    assert (user.window.pages.current, canvas.view) == (page, view)


def test_it_moves_by_dragging_and_by_keys_and_shows_land_where_land_is(user):
    canvas = user.window.pages.current.canvas
    fitted = canvas.view
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=QPoint(300, 300))
    QTest.mouseMove(canvas, QPoint(340, 310))
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=QPoint(340, 310))
    user.settle()
    assert canvas.view == fitted.moved(-40, -10)
    picture, tones = canvas.grab().toImage(), map_colours()
    for position, colour in (((-22, 132), tones.land), ((-25, 80), tones.water)):
        assert picture.pixelColor(*map(round, canvas.view.to_screen(*project(*position)))) == colour
    user.focus(canvas)
    user.press("+")
    assert canvas.view.scale == 2 * fitted.scale
    user.press("Home")
    assert canvas.view == fitted


def test_markers_get_their_pictures_whatever_becomes_of_the_timelines_thumbnails(user):
    session = user.window.session
    pictures, wanted = CardPictures.of(session), Picture(user.window.grid.photos[0], side=9)
    session.scheduler.set_paused(Work.THUMBNAIL, True)
    user.until(lambda: pictures.get(wanted))
    assert pictures.get(wanted).height() == 9


def test_without_positions_it_says_so(fake_model, start):
    user = start("cat")
    user.click_entry(MAP)
    page = user.window.pages.current
    assert page.empty.isVisible() and not page.canvas.isVisible()
