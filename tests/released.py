"""Opens what an earlier release wrote, for the tests of migrations."""

import json
import sqlite3
import tarfile
from contextlib import closing

RECOMPUTED = {"suggestions"}  # a better model is no break


def unpack(archive, folder):
    """Where the tests' library is. Returns what the release printed there."""
    with tarfile.open(archive) as opened:
        opened.extractall(folder, filter="data")
    text = (folder / "expected.json").read_text()
    root = json.loads(text)["root"]
    for file in [folder / "backup.sqlite", *folder.glob("library/**/library*.sqlite")]:
        with closing(sqlite3.connect(file)) as database, database:
            for table, column in (("photos", "folder"), ("folders", "path")):
                moved = f"CAST(replace(CAST({column} AS TEXT), ?, ?) AS BLOB)"
                database.execute(f"UPDATE {table} SET {column} = {moved}", (root, str(folder)))
    return json.loads(text.replace(root, str(folder)))


def assert_prints_the_same(cli, released):
    for words, before in released["printed"]:
        now = cli(*words, "--json").records
        if words == ["settings"] and "name" in before[0]:
            now = [record for record in now if record["name"] in {old["name"] for old in before}]
        assert len(now) == len(before), words
        for old, new in zip(before, now, strict=True):
            kept = old.keys() - RECOMPUTED
            assert {key: new[key] for key in kept} == {key: old[key] for key in kept}, words
