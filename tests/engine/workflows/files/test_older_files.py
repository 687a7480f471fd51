"""A backup that is copied back undoes nothing, whether or not the copying keeps its times."""

import shutil

import pytest

from tests.engine.workflows.files.pictures import edit_sidecar, save, sidecar
from tests.engine.workflows.files.test_several_events import CAPTIONED, shown
from tests.helpers import needs_exiftool

pytestmark = pytest.mark.parametrize("copy", [shutil.copy2, shutil.copy])


@pytest.fixture
def photo(folder):
    return save(folder / "a.jpg", 1, taken=7)


@pytest.fixture
def back_up(folder, tmp_path, copy):
    """Returns a function that copies the backup back."""

    def make():
        backup = shutil.copytree(folder, tmp_path / "backup")
        return lambda to=folder: shutil.copytree(backup, to, dirs_exist_ok=True, copy_function=copy)

    return make


def work(cli, photo):
    record = shown(cli, photo)
    return record["keywords"], record["caption"], record["rating"], record["gps"]


def change_everything(cli, photo, *options):
    cli("tag", photo, "--remove", "Anna", "--add", "later")
    cli("edit", photo, "--caption", "", "--gps", "", "--rating", 5)
    cli("export", photo, *options)


def describe(cli, photo, *options):
    cli("tag", photo, "--add", "Anna")
    cli("edit", photo, "--caption", "Clinic", "--gps=60.39,5.32", "--rating", 2)
    cli("export", photo, *options)


@pytest.mark.parametrize("options", [[], pytest.param(["--embed"], marks=needs_exiftool)])
@pytest.mark.parametrize("place", ["photos", "another drive"])
def test_files_from_before_an_export(cli, photo, back_up, folder, options, place):
    describe(cli, photo, *options)
    put_back = back_up()
    change_everything(cli, photo, *options)
    if place == "photos":
        put_back()
    else:
        shutil.rmtree(folder)
        photo = put_back(folder.with_name(place)) / photo.name
    assert work(cli, photo) == (["later"], None, 5, None)
    assert shown(cli, photo)["unsaved"]
    cli("export", photo)
    assert b"Clinic" not in sidecar(photo).read_bytes()


def test_another_programs_sidecar_from_before_the_first_export(cli, photo, tmp_path, copy):
    edit_sidecar(photo, lambda _: ["Anna"], caption="Clinic", gps=(60, 5), rating=2)
    backup = shutil.copy2(sidecar(photo), tmp_path / "backup.xmp")
    change_everything(cli, photo)
    copy(backup, sidecar(photo))
    assert work(cli, photo) == (["later"], None, 5, None)


def test_what_is_entered_in_the_backups_files_counts(cli, photo, back_up):
    describe(cli, photo)
    put_back = back_up()
    change_everything(cli, photo)
    put_back()
    edit_sidecar(photo, lambda old: [*old, "new"], rating=3)
    assert work(cli, photo) == (["later", "new"], None, 3, None)
    edit_sidecar(photo, lambda old: [one for one in old if one != "new"])
    assert work(cli, photo) == (["later"], None, 3, None)


def test_files_from_before_another_programs_removal(cli, photo, back_up):
    describe(cli, photo)
    put_back = back_up()
    edit_sidecar(photo, lambda _: ["later"], caption=None)
    assert work(cli, photo)[:2] == (["later"], None)
    put_back()
    assert work(cli, photo)[:2] == (["later"], None)


def test_an_edit_that_only_happens_to_go_back_counts(cli, photo, copy, tmp_path):
    describe(cli, photo)
    for keywords in (["Anna", "Ben"], ["Anna"], ["Anna", "Ben"]):
        edit_sidecar(photo, lambda _, keywords=keywords: keywords)
        assert shown(cli, photo)["keywords"] == keywords
    cli("tag", photo, "--remove", "Ben")
    cli("export", photo)
    edit_sidecar(photo, lambda old: [*old, "Ben"])
    copy(copy(photo, tmp_path / "there and back.jpg"), photo)
    assert shown(cli, photo)["keywords"] == ["Anna", "Ben"]


@needs_exiftool
@pytest.mark.parametrize(
    ("options", "kept"), [([], ["Oslo", "later"]), (["--remove", "Oslo"], ["later"])]
)
def test_a_photo_from_before_it_was_written_into(cli, folder, back_up, options, kept):
    cli("show", photo := save(folder / "a.jpg", 1, taken=7, xmp=CAPTIONED))
    put_back = back_up()
    cli("tag", photo, *options, "--add", "later")
    cli("export", photo, "--embed")
    put_back()
    assert shown(cli, photo)["keywords"] == kept
