"""A guess never destroys or leaks, whatever else has happened since the last scan."""

import pytest

from tests.engine.workflows.files.pictures import save
from tests.helpers import needs_exiftool, xmp

CAPTIONED = xmp(dc_subject=["Oslo"]).encode()


def shown(cli, path):
    (record,) = cli("show", path, "--json").records
    return record


@pytest.mark.parametrize("event", ["unplugged", "renamed"])
def test_a_stripped_file_does_not_stand_in_for_a_photo_that_was_not_seen_to_go(cli, folder, event):
    original = save(folder / "drive" / "a.jpg", 1, xmp=CAPTIONED)
    save(folder / "other.jpg", 2)
    cli("show", folder)
    cli("tag", original, "--add", "Anna")
    stripped = save(folder / "web" / "a.jpg", 1)
    if event == "unplugged":
        original.rename(folder.parent / "away.jpg")
        cli("show", folder)
    else:
        renamed = original.rename(original.with_name("b.jpg"))
    assert shown(cli, stripped)["keywords"] == []
    if event == "renamed":
        assert shown(cli, renamed)["keywords"] == ["Anna", "Oslo"]


@needs_exiftool
def test_a_copy_that_lacks_what_an_export_has_just_embedded_is_stripped(cli, folder):
    original = save(folder / "own" / "a.jpg", 1, xmp=CAPTIONED)
    save(folder / "own" / "other.jpg", 2)
    without_position = original.read_bytes()
    cli("edit", original, "--gps=60.39,5.32")
    cli("export", original, "--embed")
    (copy := folder / "a.jpg").write_bytes(without_position)
    cli("show", copy)
    original.unlink()
    cli("show", folder)
    assert shown(cli, copy)["gps"] is None
