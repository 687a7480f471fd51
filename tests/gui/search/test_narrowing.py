"""The filter bar, the order of results, and the text in pictures."""

from PIL import Image
from PIL.ExifTags import Base
from PySide6.QtWidgets import QApplication

from gui.base.entries import Entry, Role
from tests.engine.workflows.ocr.test_picture_text import SAYS, reader  # noqa: F401
from tests.helpers import make_photo, write_sidecar


def found(user):
    return sorted(one.path.stem for one in user.library.photos.get(user.window.grid.photos))


def pick(user, box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())
    user.settle()


def offered(box):
    return [box.itemText(row) for row in range(box.count()) if not box.view().isRowHidden(row)]


def test_the_filter_bar_narrows_a_folder_and_writes_its_query(fake_model, start, folder):
    for name, camera, stars in (("a", "Pixel 7", 4), ("b", "Pixel 7 Pro", 5), ("c", "Pixel 7", 1)):
        exif = Image.Exif()
        exif[Base.Model] = camera
        photo = make_photo(folder / "trip" / f"{name}.jpg", exif=exif)
        write_sidecar(photo, extra=f"<xmp:Rating>{stars}</xmp:Rating>")
    user = start("dog")
    bar, box = user.window.pages.photos.filters, user.window.toolbar.search
    user.window.go_to(Entry(Role.FOLDER, str(folder / "trip")))
    user.press("Ctrl+Shift+F")
    user.click(bar.untagged)
    assert found(user) == ["a", "b", "c"]
    pick(user, bar.stars, "★★★ or more")
    pick(user, bar.camera, "Pixel 7")
    assert (box.text(), found(user)) == ('is:untagged rating:>=3 camera:"=Pixel 7"', ["a"])
    pick(user, bar.stars, "Any rating")
    assert found(user) == ["a", "c"]

    user.search("rating:2..4")
    assert (bar.stars.currentText(), bar.camera.currentText()) == ("2..4", "Any camera")
    assert not bar.untagged.isChecked()


def test_best_match_is_offered_only_for_ranked_results_and_the_others_keep_their_days(
    fake_model, start, folder
):
    taken = "<exif:DateTimeOriginal>2015-06-01T12:00:00</exif:DateTimeOriginal>"
    write_sidecar(make_photo(folder / "a.png", "cat"), dc_subject=["cat"], extra=taken)
    user = start("dog")
    order = user.window.toolbar.order
    assert offered(order) == ["Newest first", "Oldest first", "By name"]
    user.search("cat")
    assert (order.currentText(), user.window.grid.timeline.has_days) == ("Newest first", True)
    user.search("animals")
    assert (order.currentText(), user.window.grid.timeline.has_days) == ("Best match", False)
    pick(user, order, "Newest first")
    assert user.window.grid.timeline.has_days


def test_text_is_offered_once_then_found_lit_and_copied(fake_model, reader, start):  # noqa: F811
    user = start("dog", "pizza")
    offer = user.window.pages.photos.text_offer
    user.search("alforno")
    user.click(offer.dismiss)
    user.search("forno")
    assert not offer.isVisible()
    user.search("text:forno")
    user.click(offer.turn_on)
    user.until(lambda: found(user) == ["001"])
    user.focus(user.window.grid)
    user.press("E")
    light = user.window.pages.loupe.text
    assert (light.read.matches, offer.isHidden()) == ([[[2, 1]]], True)
    user.click(light.copy_button)
    assert QApplication.clipboard().text() == SAYS["pizza"]
