"""What the second release wrote (see write_library.py) opens whole."""

from pathlib import Path

import pytest

from engine.library import Library
from engine.media.xmp.packet import Packet
from tests.fake_faces import fake_faces  # noqa: F401
from tests.released import assert_prints_the_same, unpack
from tests.systems import needs_posix


@pytest.fixture
def released(fake_model, tmp_path):
    return unpack(Path(__file__).with_name("library.tar.xz"), tmp_path)


@pytest.fixture
def photos(released, tmp_path):
    return tmp_path / "photos"


def shown(cli, path):
    (record,) = cli("show", path, "--json").records
    return record


def test_commands_print_what_they_did(cli, released, tmp_path):
    assert_prints_the_same(cli, released)
    assert_prints_the_same(cli, released)  # the first round ended with a scan
    assert (tmp_path / "library/before-format-3.sqlite").exists()
    with Library(tmp_path / "library") as library:
        assert library.settings().searches == {"Our dog": "Rex -is:unsaved"}


@needs_posix
def test_its_thumbnails_and_faces_become_private(cli, released, tmp_path):
    cli("folders")
    for name in ("library.sqlite", "cache.sqlite", "results", "backups"):
        assert not (tmp_path / "library" / name).stat().st_mode & 0o077, name


def test_faces_keep_their_names_and_are_not_looked_for_again(cli, released, photos, fake_faces):  # noqa: F811
    def named(records):
        return [[(face["box"], face["person"]) for face in one["faces"]] for one in records]

    now = cli("people", "find", photos / "people", "--json").records
    assert named(now) == named(released["faces"])
    assert [face["person"] for face in now[1]["faces"]] == ["People|Anna", None]
    assert not fake_faces.seen


def test_the_analysis_is_kept_but_for_the_two_pages_that_were_one(cli, photos, fake_model):
    cli("settings", "faces", "off")
    cli("index", photos)
    assert len(fake_model) == 2
    found = cli("search", "beach", "--json").records
    assert [Path(one["path"]).name for one in found] == ["trailer.jpg"]


def test_photos_whose_identities_change_keep_their_work(cli, photos):
    cli("show", photos)
    (photos / "page 1.bmp").unlink()
    (photos / "bare.jpg").write_bytes((photos / "trailer.jpg").read_bytes()[:-70_011])
    (photos / "trailer.jpg").unlink()
    cli("show", photos)
    assert shown(cli, photos / "bare.jpg")["keywords"] == ["trailer"]
    assert shown(cli, photos / "page 2.bmp")["keywords"] == ["page 2"]
    assert "page 1" in cli("missing").out


def test_what_was_pending_is_exported(cli, photos):
    def written(name, field):
        return Packet((photos / name).read_bytes()).values(field)

    assert cli("export", photos, "--naming", "full").status == 0
    assert written("cat/1.jpg.xmp", "dc:subject") == ["Mia"]
    fields = ("xmp:Rating", "tiff:Orientation", "dc:description")
    assert [written("dog/1.jpg.xmp", field) for field in fields] == [["-1"], ["8"], ["Pier"]]
    assert b"Anna</mwg-rs:Name>" in (photos / "people/anna.jpg.xmp").read_bytes()
    assert written("cat/2.jpg.xmp", "dc:subject") == []
    assert written("cat/2.jpg.xmp.old", "dc:subject") == written("cat/9.jpg.xmp", "dc:subject")


def test_photos_that_were_away_come_back_with_their_work(cli, photos, tmp_path):
    (tmp_path / "unplugged").rename(tmp_path / "drive")
    back = (tmp_path / "deleted.jpg").rename(photos / "back.jpg")
    found = [
        shown(cli, path)["keywords"] for path in (tmp_path / "drive", back, photos / "private")
    ]
    assert found == [["Cars|Volvo"], ["Pets|Rex"], ["private"]]


def test_its_backups_restore(cli, released, photos, tmp_path):
    (daily,) = (tmp_path / "library/backups").iterdir()
    cli("tag", photos / "dog", "--add", "a mistake", "--remove", "Pets|Rex")
    assert cli("restore", tmp_path / "backup.sqlite").status == 0
    assert_prints_the_same(cli, released)
    assert cli("restore", daily).status == 0
    assert cli("keywords", "export").out == "left behind\nMia\nwrong\n"  # of the first scan
