import sqlite3
from contextlib import closing

import pytest

from engine.catalog.database import Database
from engine.common.errors import TagloomError
from tests.helpers import make_photo

FIRST = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')"


def test_a_migration_backs_up_first_and_is_all_or_nothing(folder):
    Database(folder / "a.sqlite", [FIRST], durable=True).close()
    with pytest.raises(TagloomError):
        Database(folder / "a.sqlite", [FIRST, "DELETE FROM notes; nonsense"], durable=True)
    migrated = Database(folder / "a.sqlite", [FIRST, "ALTER TABLE notes ADD more"], durable=True)
    with closing(migrated), closing(sqlite3.connect(folder / "before-format-2.sqlite")) as backup:
        assert migrated.rows("SELECT * FROM notes") == [("kept", None)]
        assert backup.execute("SELECT * FROM notes").fetchall() == [("kept",)]


def test_a_full_disk_rolls_the_transaction_back(folder):
    with closing(Database(folder / "a.sqlite", [FIRST], durable=True)) as database:
        database.rows("PRAGMA max_page_count = 5")
        with pytest.raises(TagloomError, match="full"), database.transaction():
            database.write("DELETE FROM notes")
            database.write("INSERT INTO notes VALUES (zeroblob(100000))")
        assert database.column("SELECT * FROM notes") == ["kept"]


def test_a_newer_library_is_refused_untouched(cli, tmp_path):
    cli("keywords", "create", "a")
    file = tmp_path / "library" / "library.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    outcome = cli("keywords")
    assert outcome.status == 1
    assert "newer" in outcome.err
    assert file.read_bytes() == before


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
