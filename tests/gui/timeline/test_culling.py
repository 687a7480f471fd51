from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from gui.base.entries import ALBUMS, KEYWORDS, REJECTED_PHOTOS, Entry, Role
from gui.loupe.slideshow import Slideshow
from tests.gui.conftest import SHIFT


def ratings(user, photos):
    return [photo.facts.rating for photo in user.library.photos.get(photos)]


def test_keys_rate_reject_and_go_on(fake_model, start):
    user = start("dog", "cat", "beach", "car")
    grid, photos = user.window.grid, user.window.grid.photos
    for key in ("X", "3", "A", "4", "Del"):
        user.press(key)
    assert (ratings(user, photos), grid.current) == ([-1, 4, -1, None], photos[3])
    user.press("Ctrl+A")
    user.press("U")
    user.press("Ctrl+A")
    user.press("8")
    assert {photo.facts.label for photo in user.library.photos.get(photos)} == {"Green"}
    assert ratings(user, photos) == [0, 4, 0, None]


def test_rejected_photos_are_dimmed_hidden_and_listed(fake_model, start, folder):
    user = start("dog", "cat", "beach")
    grid, photos = user.window.grid, user.window.grid.photos

    def red_of_last():
        grid.scroll_to(2)
        return grid.viewport().grab().toImage().pixelColor(grid.tile_rect(2).center()).red()

    bright = red_of_last()
    user.click_tile(2)
    user.press("X")
    assert red_of_last() < 0.6 * bright
    user.press("H")
    assert grid.photos == photos[:2]
    user.click_entry(REJECTED_PHOTOS)
    assert grid.photos == photos[2:]
    user.choose_for_entry(REJECTED_PHOTOS, "Copy Their Paths")
    assert QApplication.clipboard().text() == str(folder / "002.png")


def test_the_loupe_has_the_next_photo_ready_even_without_its_filmstrip(
    fake_model, start, monkeypatch
):
    user = start("dog", "cat", "beach", "car")
    loupe, decoded, preview = user.window.pages.loupe, [], user.library.photos.preview
    monkeypatch.setattr(
        user.library.photos, "preview", lambda p, side: decoded.append(p.id) or preview(p, side)
    )
    user.press("E")
    user.press("F")
    assert set(decoded) == set(user.window.grid.photos[:3])
    user.press("X")
    assert set(decoded) == set(user.window.grid.photos)
    user.press("Z")
    user.press("PgDown")
    assert (loupe.photo.id, loupe.picture.is_zoomed) == (user.window.grid.photos[2], True)


def test_photos_side_by_side_zoom_together_and_are_culled_one_by_one(fake_model, start):
    user = start("dog", "cat", "beach", "car", "pizza")
    compare, photos = user.window.pages.compare, user.window.grid.photos
    user.click_tile(4, SHIFT)
    user.press("N")
    assert compare.shown == photos[:4]
    first = compare.panes[0].picture
    first.zoom_by(2, QPointF(20, 20))
    for pane in compare.panes[1:]:
        view = pane.picture.view()
        assert round(view.zoom, 3) == 2
        assert (view.centre - first.view().centre).manhattanLength() < 0.01
    for key in ("Z", "Right", "X", "5"):
        user.press(key)
    assert [pane.photo.id for pane in compare.panes] == [photos[n] for n in (0, 4, 2, 3)]
    stars = compare.panes[3].stars
    user.click(stars, stars.star_rect(2).center())
    assert ratings(user, photos) == [None, -1, None, 2, 5]
    user.press("Esc")
    assert user.window.grid.isVisible()


def test_a_key_fills_the_current_album(fake_model, start):
    user = start("dog", "cat")
    user.press("B")
    user.answer("For Grandma")
    user.press("Right")
    user.press("B")
    assert user.keywords() == [["Albums|For Grandma"]] * 2
    tree = user.window.sidebar.tree
    assert tree.lines[Entry(Role.KEYWORD, "Albums|For Grandma")].parent == ALBUMS
    assert KEYWORDS not in tree.lines
    user.close()
    user.open()
    user.press("B")
    assert user.keywords() == [["Albums|For Grandma"], []]


def test_the_slideshow_passes_over_rejected_photos_and_starts_again(fake_model, start):
    user = start("dog", "cat", "beach")
    photos = user.window.grid.photos
    user.click_tile(1)
    user.press("X")
    user.press("F9")
    show = user.dialog(Slideshow)
    user.focus(show.picture)
    user.press("Space")
    seen = [show.photo.id]
    for _ in range(2):
        user.press("Right")
        seen.append(show.photo.id)
    assert (show.is_paused, seen) == (True, [photos[2], photos[0], photos[2]])
    user.press("Esc")
    assert not [one for one in user.window.findChildren(Slideshow) if one.isVisible()]


def test_escape_leaves_full_screen(fake_model, start):
    user = start("dog")
    user.press("F")
    user.press("Esc")
    assert not user.window.isFullScreen()
