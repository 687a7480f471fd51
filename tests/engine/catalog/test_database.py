import errno
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.catalog import shares
from engine.catalog.database import Database
from engine.common.errors import TagloomError
from tests.systems import needs_posix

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


@needs_posix
def test_on_a_share_there_is_no_log_in_shared_memory(cli, tmp_path, monkeypatch):
    cli("keywords", "create", "a")
    mount = SimpleNamespace(mountpoint=str(tmp_path), fstype="cifs")
    monkeypatch.setattr(shares.psutil, "disk_partitions", lambda **_: [mount])
    with closing(Database(tmp_path / "a.sqlite", [FIRST], durable=True)) as database:
        assert database.value("PRAGMA journal_mode") == "delete"
    assert cli("keywords", "create", "b").status == 0
    assert cli("keywords", "export").out.split() == ["a", "b"]


def test_a_share_without_locks_is_refused_with_the_reason(cli, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "lockf", refuse)
    outcome = cli("keywords")
    assert outcome.status == 1
    assert "cannot lock files" in outcome.err
