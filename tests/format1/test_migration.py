"""What the first release wrote (see write_library.py) opens whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from engine.library import Library
from tests.helpers import exiftool, needs_exiftool
from tests.released import assert_prints_the_same, unpack


@pytest.fixture
def released(fake_model, tmp_path):
    return unpack(Path(__file__).with_name("library.tar.xz"), tmp_path)


def test_commands_print_what_they_did(cli, released):
    assert_prints_the_same(cli, released)
    assert_prints_the_same(cli, released)  # the first round ended with a scan


def test_saved_searches_and_blocks_are_kept(released, tmp_path):
    with Library(tmp_path / "library") as library:
        assert library.settings().searches == {"Our dog": "Rex -is:unsaved"}
        assert library.settings().automatic_parents == ["Auto"]
        blocked = {one.path for one in library.keywords.all() if one.never_suggest}
        assert blocked == {"pizza", "Sylt"}


def test_old_vectors_are_searchable_at_once_and_survive_a_scan(cli, released, fake_model, tmp_path):
    def found():
        return {Path(one["path"]).parent.name for one in cli("search", "cat", "--json").records}

    assert found() == {"cat"}
    cli("show", tmp_path / "photos")
    assert found() == {"cat"}
    assert not fake_model


def test_an_old_library_is_analysed_afresh_once(cli, released, fake_model, tmp_path):
    assert cli("index", tmp_path / "photos").status == 0
    fake_model.clear()
    assert cli("index", tmp_path / "photos").status == 0
    assert not fake_model
    with closing(sqlite3.connect(tmp_path / "library/cache.sqlite")) as cache:
        assert cache.execute("SELECT count(*) FROM vectors").fetchone() == (0,)


@needs_exiftool
def test_a_pending_removal_is_still_exported(cli, released, tmp_path):
    assert cli("export", tmp_path / "photos/beach/0.jpg").status == 0
    written = exiftool(tmp_path / "photos/beach/0.jpg.xmp")
    assert written["XMP-dc:Subject"] == ["Sylt", "Smith, Jo"]


def test_an_excluded_folder_keeps_its_work(cli, released, tmp_path):
    (record,) = cli("show", tmp_path / "photos/private", "--json").records
    assert record["keywords"] == ["secret"]


def test_an_offline_photo_gets_its_identity_when_it_returns(cli, released, tmp_path):
    cli("index", tmp_path / "photos")
    (tmp_path / "unplugged").rename(tmp_path / "drive")
    assert cli("folders", "rescan").status == 0

    # Only the new identity survives a move together with a change of metadata.
    old, new = tmp_path / "drive/away.jpg", tmp_path / "photos/back.jpg"
    data = old.read_bytes()
    new.write_bytes(data[:2] + b"\xff\xfe\x00\x06note" + data[2:])
    old.unlink()
    assert Image.open(new).info["comment"] == b"note"
    cli("folders", "rescan")
    (record,) = cli("show", new, "--json").records
    assert (record["keywords"], record["rejected"]) == (["Cars|Volvo"], ["bus"])


def test_an_old_backup_restores(cli, released, tmp_path):
    cli("tag", tmp_path / "photos/dog", "--add", "a mistake", "--remove", "Pets|Rex")
    assert cli("restore", tmp_path / "backup.sqlite").status == 0
    cli("show", tmp_path / "photos")  # a scan links its photos to their vectors again
    assert_prints_the_same(cli, released)


@pytest.mark.parametrize("method", ["msc", "knn"])
def test_an_old_model_file_suggests_what_it_did(cli, released, tmp_path, method):
    words = ("--model", tmp_path / f"{method}.model", "--library", tmp_path / "new", "--json")
    (record,) = cli("suggest", tmp_path / "photos/cat/7.jpg", "--top", 1, *words).records
    (now,), before = record["suggestions"], released["suggested"][method][0]
    assert now["keyword"] == before["keyword"] == "cat"
    assert now["confidence"] == pytest.approx(before["confidence"], abs=0.02)
