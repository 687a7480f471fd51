import errno
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from tests.helpers import add, make_photo
from tests.systems import needs_posix


@pytest.fixture
def file(tmp_path):
    return tmp_path / "library" / "library.sqlite"


@pytest.fixture
def backup(cli, folder, tmp_path):
    """Of a library with the keyword `old`, which has had `new` added since."""
    cli("tag", make_photo(folder / "a.jpg"), "--add", "old")
    cli("backup", tmp_path / "copy #1 %20")
    cli("tag", folder, "--add", "new")
    return next(tmp_path.glob("copy*"))


def damage_the_tags(file):
    with closing(sqlite3.connect(file)) as connection:
        sql = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'tags'"
        page, size = connection.execute(sql).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


def keywords(cli):
    return cli("keywords", "export").out.split()


@pytest.mark.parametrize("junk", [b"junk", b""])
def test_a_damaged_library_offers_the_backup(cli, folder, tmp_path, junk):
    photo = make_photo(folder / "a.jpg")
    cli("tag", photo, "--add", "boat")
    (tmp_path / "library" / "library.sqlite").write_bytes(junk * 5000)
    assert "tagloom restore" in cli("show", photo).err
    assert cli("restore").status == 0
    assert cli("show", photo, "--json").records[0]["keywords"] == ["boat"]
    assert [file.read_bytes()[:4] for file in (tmp_path / "library").glob("replaced-*")] == [junk]


def test_back_up_and_restore_while_the_library_is_open(cli, library, folder, tmp_path):
    cli("keywords", "create", "old")
    cli("backup", tmp_path / "copy")
    cli("keywords", "create", "new")
    assert len(library.keywords.all()) == 2
    assert cli("restore", make_photo(folder / "a.jpg")).status == 2
    assert cli("restore", tmp_path / "copy").status == 0
    assert [keyword.path for keyword in library.keywords.all()] == ["old"]


def test_a_damaged_library_replaces_no_backup(cli, file, backup):
    before = backup.read_bytes()
    damage_the_tags(file)
    outcome = cli("backup", backup)
    assert outcome.status == 1
    assert "damaged" in outcome.err
    assert backup.read_bytes() == before
    assert cli("restore", backup).status == 0
    assert keywords(cli) == ["old"]


def test_a_backup_is_never_written_over_the_library_or_a_photo(cli, file, backup, folder):
    for target in (file, f"{file}-wal", folder / "a.jpg"):
        assert cli("backup", target).status == 2
    assert keywords(cli) == ["new", "old"]


@pytest.mark.parametrize("fault", ["damaged", "cut", "empty", "newer", "cache", "full disk"])
def test_a_restore_that_fails_leaves_the_library_as_it_was(cli, file, backup, monkeypatch, fault):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if fault == "damaged":
        damage_the_tags(backup)
    elif fault == "newer":
        with closing(sqlite3.connect(backup)) as connection:
            connection.execute("PRAGMA user_version = 99")
    elif fault == "cache":
        shutil.copy(file.with_name("cache.sqlite"), backup)
    elif fault == "full disk":
        monkeypatch.setattr("engine.catalog.backups.copy_database", no_room)
    else:
        os.truncate(backup, 0 if fault == "empty" else 9000)
    before = set(file.parent.glob("*re*"))
    outcome = cli("restore", backup)
    assert outcome.status
    assert len(outcome.err.splitlines()) == 1
    assert keywords(cli) == ["new", "old"]
    assert set(file.parent.glob("*re*")) == before


def test_a_missing_library_file_brings_the_offer_to_restore(cli, file, backup):
    file.unlink()
    assert "tagloom restore" in cli("keywords").err
    assert not file.exists()
    assert cli("restore").status == 0
    assert keywords(cli) == ["old"]


def test_starting_afresh_keeps_the_backups_aside(cli, file, backup):
    file.unlink()
    assert cli("restore", "--afresh").status == 0
    assert cli("keywords", "export")[:2] == (0, "")
    assert len(list(file.parent.glob("replaced-*/backups/*.sqlite"))) == 1


def test_the_last_five_days_are_kept(cli, file, backup):
    (today,) = file.with_name("backups").iterdir()
    for day in range(1, 8):
        shutil.copy(today, today.with_name(f"library-2020-01-0{day}.sqlite"))
    today.unlink()
    cli("keywords")
    names = sorted(os.listdir(today.parent))
    assert (names[0], names[4:]) == ("library-2020-01-04.sqlite", [today.name])


def test_the_daily_backup_is_from_before_the_days_first_command(cli, file, backup):
    (today,) = file.with_name("backups").iterdir()
    today.rename(today.with_name("library-2020-01-01.sqlite"))
    cli("keywords", "delete", "new")
    assert cli("restore").status == 0
    assert keywords(cli) == ["new", "old"]


def test_a_library_left_open_over_midnight_is_backed_up_first(cli, library, folder, monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(1)

    photos = add(library, make_photo(folder / "a.jpg"))
    library.tags.edit(photos, add=["evening"])
    monkeypatch.setattr("engine.catalog.backups.date", Tomorrow)
    library.tags.edit(photos, add=["mistake"])
    assert cli("restore").status == 0
    assert keywords(cli) == ["evening"]


def test_what_a_killed_restore_or_backup_left_is_cleared(cli, file, backup):
    before = set(file.parent.rglob(".*"))
    file.with_name(".restoring-x").mkdir()
    for name in (".restoring-x/library.sqlite", ".replaced-1.sqlite.part", "backups/.a.part"):
        (file.parent / name).touch()
    cli("keywords")
    assert set(file.parent.rglob(".*")) == before


@needs_posix
def test_only_the_user_may_read_the_library_its_thumbnails_and_its_backups(file, backup):
    for path in (file.parent, backup, *file.parent.rglob("*.sqlite")):
        assert not path.stat().st_mode & 0o077, path
