"""The panel that describes the selection, and the dialog that shifts dates."""

from pathlib import Path

from PIL import Image

from engine.records.exports import SidecarChange
from engine.records.results import Order
from gui.describing.shifting import ShiftDialog
from gui.describing.template import TemplateDialog
from gui.export.dialog import ExportDialog
from gui.export.wording import ChangeWording
from tests.helpers import make_photo, needs_exiftool


def facts(user, name):
    photos = user.library.photos.get(user.library.photos.everything(Order.NAME).photos)
    return [getattr(photo.facts, name) for photo in photos]


def test_a_caption_typed_for_several_goes_to_all_and_what_differs_stays(fake_model, start):
    user = start("dog", "cat")
    user.library.details.set(user.window.grid.selected(), {"title": "Rex"})
    user.press("Ctrl+A")
    user.press("C")
    user.type("5 [x]")
    user.press("Shift+Return")
    user.type("Two")
    title = user.window.describe.fields["title"]
    user.focus(title.box)
    user.type("a")
    user.press("Backspace")
    user.press("Return")
    assert (facts(user, "caption"), facts(user, "rating")) == (["5 [x]\nTwo"] * 2, [None] * 2)
    assert (set(facts(user, "title")), title.box.placeholderText()[:7]) == (
        {"Rex", None},
        "Differs",
    )
    user.click(title.clear_button)
    assert facts(user, "title") == [None, None]


def test_label_date_position_and_template(fake_model, start):
    user = start("dog")
    panel = user.window.describe
    user.press("D")
    user.click(panel.labels.buttons["Green"])
    for field, text in ((panel.date, "june 1987"), (panel.position, "60.39 5.32")):
        user.focus(field.box)
        user.type(text)
        user.press("Return")
    assert (panel.date.box.toPlainText(), panel.place.text()[:6]) == ("1987-06", "Bergen")
    user.click(panel.template_button)
    dialog = user.dialog(TemplateDialog)
    dialog.rights.setText("© {year} Jo")
    user.click(dialog.save)
    assert (facts(user, "label"), facts(user, "copyright")) == (["Green"], ["© 1987 Jo"])


def test_a_shift_is_previewed_and_one_moment_moves_only_its_camera(fake_model, start, folder):
    for name, camera, hour in (("a", "Canon", 3), ("b", "Canon", 4), ("c", "Pixel", 10)):
        exif = Image.Exif()
        exif[0x110] = camera
        exif.get_ifd(0x8769)[0x9003] = f"2019:07:14 {hour:02}:00:00"
        make_photo(folder / f"{name}.jpg", exif=exif)
    user = start("dog")
    user.press("Ctrl+A")
    user.choose("Photo", "Describe", "Shift the Dates")
    dialog = user.dialog(ShiftDialog)
    dialog.amounts[0].setValue(-1)
    assert "2018" in dialog.table.topLevelItem(0).text(2)
    assert dialog.outcome.text().endswith("will move by -1y.")
    dialog.ways.setCurrentIndex(1)
    user.click(dialog.apply)
    assert [taken and taken[11:13] for taken in facts(user, "taken")] == [None, "10", "11", "10"]


@needs_exiftool
def test_what_is_exported_for_one_program_is_not_yet_for_lightroom(fake_model, start, folder):
    user = start("dog")
    user.window.panel.add(["Rexford"])
    user.export()
    user.press("Ctrl+S")
    dialog = user.dialog(ExportDialog)
    dialog.program.setCurrentText("Lightroom, Capture One")
    user.settle()
    assert "up to date" not in dialog.outcome.text()
    dialog.embed.click()
    user.settle()
    user.click(dialog.export)
    user.agree()
    assert b"Rexford" in (folder / "000.png").read_bytes()


def test_the_preview_words_the_details(qtbot):
    change = SidecarChange(Path("a"), Path("a"), others=("rating -1", "no alt text", "label Red"))
    assert ChangeWording().summary(change) == "rejected  removed: alt text  label Red"
