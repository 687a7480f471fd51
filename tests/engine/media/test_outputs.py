"""What a file that the user names may replace, and what reaches a terminal."""

import sys

import pytest

from tests.helpers import make_photo


@pytest.mark.parametrize("kind", ["csv", "json", "txt"])
def test_a_table_replaces_a_table_and_nothing_else(cli, folder, tmp_path, kind):
    cli("tag", make_photo(folder / "a.jpg"), "--add", "dog")
    table, backup, notes = (tmp_path / name for name in ("table", "backup.csv", "notes.txt"))
    cli("backup", backup)
    notes.write_text("Call Jo about the photos\n")
    for other in (backup, notes):
        before = other.read_bytes()
        outcome = cli("export", folder, "--format", kind, "--output", other)
        assert (outcome.status, other.read_bytes()) == (2, before)
        assert "exists and is not a table" in outcome.err
    for _ in range(2):
        assert cli("export", folder, "--format", kind, "--output", table).status == 0
    assert "not a backup" in cli("backup", table).err
    assert "not a text file" in cli("keywords", "export", backup).err
    assert cli("backup", backup).status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such name")
@pytest.mark.parametrize(
    "command",
    [["search", "tag:dog", "--paths"], *(["export", ".", "--format", k] for k in ("txt", "csv"))],
)
def test_a_name_drives_no_terminal_and_reaches_a_program_whole(cli, folder, monkeypatch, command):
    monkeypatch.chdir(folder)
    cli("tag", make_photo(folder / "a\x1b]0;title\a.jpg"), "--add", "dog")
    assert "a\x1b]0;title\a.jpg" in cli(*command).out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert r"a\x1b]0;title\x07.jpg" in cli(*command).out
