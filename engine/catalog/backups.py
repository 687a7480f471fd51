"""Copies of the library file: one a day by itself, and any that the user asks for."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from filelock import FileLock

from engine.catalog import schema
from engine.catalog.database import Database
from engine.common.directories import LIBRARY_FILE, automatic_backups
from engine.common.errors import TagloomError, UsageError, cause

_KEPT = 5


def back_up_daily(database: Database) -> None:
    folder = database.path.parent
    today = folder / "backups" / f"library-{date.today()}.sqlite"
    if today.exists() or not database.value("SELECT 1 FROM keywords"):
        return
    # A full disk must not fail the work that went before, nor damage push the good copies out.
    with suppress(TagloomError, OSError), FileLock(f"{database.path}.lock"):
        if database.value("PRAGMA quick_check") == "ok":
            today.parent.mkdir(exist_ok=True)
            database.copy_to(today)
            for old in automatic_backups(folder)[:-_KEPT]:
                old.unlink()


def restore(folder: Path, backup: Path) -> Path | None:
    """Make the library in `folder` what `backup` holds. Returns where its old state was kept."""
    target = folder / LIBRARY_FILE
    kept = folder / f"replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite"
    with closing(_open_backup(backup)) as source:
        folder.mkdir(parents=True, exist_ok=True)
        revisions = 0
        if target.exists():
            try:
                with (
                    closing(sqlite3.connect(target, 60)) as old,
                    closing(sqlite3.connect(kept)) as k,
                ):
                    (revisions,) = old.execute(f"SELECT {_ALL_REVISIONS} FROM revisions").fetchone()
                    old.backup(k)
            except sqlite3.Error:
                for ending in ("", "-wal", "-shm"):
                    if Path(f"{target}{ending}").exists():
                        shutil.move(f"{target}{ending}", f"{kept}{ending}")
        try:
            # Through SQLite and not as a file, so that an open window sees it whole.
            with closing(sqlite3.connect(target, 60)) as new, new:
                source.backup(new)
                bumps = ", ".join(f"{name} = {name} + ?1" for name in _ALL_REVISIONS.split(" + "))
                new.execute(f"UPDATE revisions SET {bumps}", [revisions + 1])
            with closing(Database(target, schema.LIBRARY, durable=True)) as migrated:
                migrated.write("UPDATE history SET generation = random()")
        except sqlite3.Error as error:
            raise TagloomError(f"{target} cannot be restored: {cause(error)}.") from error
    return kept if kept.exists() else None


_ALL_REVISIONS = "photos + keywords + tags + settings"


def _open_backup(path: Path) -> sqlite3.Connection:
    try:
        connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
        try:
            connection.execute("SELECT 1 FROM tags, revisions LIMIT 1")
            if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            if connection.execute("PRAGMA user_version").fetchone()[0] > len(schema.LIBRARY):
                raise sqlite3.DatabaseError("it was made by a newer Tagloom")
        except sqlite3.Error:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise UsageError(f"{path} is not a backup that can be restored: {cause(error)}.") from error
    return connection
