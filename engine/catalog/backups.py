"""Copies of the library file: one a day by itself, and any that the user asks for."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import BaseFileLock, FileLock

from engine.catalog import exported, schema
from engine.catalog.database import PARTIAL, Database, check_whole, copy_database
from engine.common import access, atomic
from engine.common.directories import BACKUPS_FOLDER, LIBRARY_FILE, automatic_backups
from engine.common.errors import DamagedLibraryError, TagloomError, UsageError, cause

_KEPT = 5
_BUSY_SECONDS = 60
_ENDINGS = ("", "-wal", "-shm", "-journal")  # of the files that make up one database
_STAGE = ".restoring-"
_HOLDS_WORK = "SELECT EXISTS (SELECT 1 FROM keywords) OR EXISTS (SELECT 1 FROM details)"


def back_up(database: Database, path: Path) -> None:
    own = (database.path, database.path.with_name("cache.sqlite"))
    if path.resolve() in {Path(f"{file}{end}").resolve() for file in own for end in _ENDINGS}:
        raise UsageError(f"{path} is part of the library itself. Choose another file.")
    with _lock(database.path.parent):
        database.copy_to(path)


class DailyBackup:
    """Holds the library as it was before the day's first change, in whichever process."""

    def __init__(self, database: Database) -> None:
        self._db, self._day = database, date.min

    def before_writing(self) -> None:
        if (today := date.today()) != self._day:
            self.make()
            self._day = today

    def make(self) -> None:
        """Unless there is one of today, or no work to keep."""
        folder = self._db.path.parent
        today = folder / BACKUPS_FOLDER / f"library-{date.today()}.sqlite"
        if today.exists() or not self._db.value(_HOLDS_WORK):
            return
        # A full disk must not fail the user's work, nor damage push the good copies out.
        with suppress(TagloomError, OSError), _lock(folder):
            today.parent.mkdir(access.PRIVATE_FOLDER, exist_ok=True)
            if not today.exists():
                self._db.copy_to(today)
            for old in automatic_backups(folder)[:-_KEPT]:
                old.unlink()


def clear_leftovers(folder: Path) -> None:
    """Of a backup or a restore that was killed. One that is at work has the lock."""
    patterns = (f"{_STAGE}*", f".*{PARTIAL}*", f"{BACKUPS_FOLDER}/.*{PARTIAL}*")
    if leftovers := [path for pattern in patterns for path in folder.glob(pattern)]:
        with suppress(OSError), _lock(folder).acquire(blocking=False):
            for path in leftovers:
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def check_not_lost(folder: Path) -> None:
    """SQLite would start a new library, whose backups would in time push out the real ones."""
    file = folder / LIBRARY_FILE
    if automatic_backups(folder):
        if not file.exists():
            raise DamagedLibraryError(file, "it was moved or deleted", True, "missing")
        if not file.stat().st_size:
            raise DamagedLibraryError(file, "it is empty", holds_work=True)


def start_afresh(folder: Path) -> Path:
    """Returns the folder that now has the old library and its backups."""
    aside = folder / _replaced_name()
    aside.mkdir(parents=True)
    for name in (*(LIBRARY_FILE + ending for ending in _ENDINGS), BACKUPS_FOLDER):
        if (folder / name).exists():
            (folder / name).rename(aside / name)
    return aside


def restore(folder: Path, backup: Path) -> Path | None:
    """Make the library in `folder` what `backup` holds. Returns where its old state was kept.

    The backup is checked and migrated on a copy, and only the last step touches the library.
    """
    target, kept = folder / LIBRARY_FILE, folder / f"{_replaced_name()}.sqlite"
    if not backup.is_file():
        raise UsageError(f"{backup} is not a backup that can be restored: there is no such file.")
    try:
        folder.mkdir(access.PRIVATE_FOLDER, parents=True, exist_ok=True)
        clear_leftovers(folder)
        with _lock(folder), _prepared(backup, folder) as staged:
            if target.exists() and _keep_if_whole(target, kept):
                _overrule_exports(staged, kept)
                _overwrite(target, staged)
            else:
                _replace_files(target, staged, kept)
    except (sqlite3.Error, OSError) as error:
        message = f"{backup} cannot be restored: {cause(error)}. The library is as it was."
        raise TagloomError(message) from error
    return kept if kept.exists() else None


def _lock(folder: Path) -> BaseFileLock:
    return FileLock(folder / f"{LIBRARY_FILE}.lock")


def _replaced_name() -> str:
    return f"replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}"


@contextmanager
def _prepared(backup: Path, folder: Path) -> Iterator[Path]:
    """A copy in today's format. SQLite never opens the backup, which may be on any share."""
    with TemporaryDirectory(prefix=_STAGE, dir=folder) as temporary:
        staged = Path(temporary, LIBRARY_FILE)
        shutil.copyfile(backup, staged)
        access.make_private(staged)
        with suppress(FileNotFoundError):  # it may be another library's own file
            shutil.copyfile(f"{backup}-wal", f"{staged}-wal")
        _check_backup(staged, backup)
        with closing(Database(staged, schema.LIBRARY, durable=True)) as migrated:
            migrated.write("UPDATE history SET generation = random()")
        yield staged


def _check_backup(copy: Path, backup: Path) -> None:
    try:
        with closing(sqlite3.connect(copy)) as connection:
            check_whole(connection)
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(schema.LIBRARY):
                raise sqlite3.DatabaseError("it was made by a newer Tagloom")
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if not version or not {"photos", "tags", "revisions"} <= tables:
                raise sqlite3.DatabaseError("it holds no library")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        raise UsageError(
            f"{backup} is not a backup that can be restored: {cause(error)}."
        ) from error


def _keep_if_whole(target: Path, kept: Path) -> bool:
    try:
        with closing(sqlite3.connect(target, timeout=_BUSY_SECONDS)) as old:
            if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'revisions'").fetchone():
                return False
            copy_database(old, kept)
    except sqlite3.OperationalError:  # a full disk, say, which is no damage
        raise
    except sqlite3.DatabaseError:
        return False
    return True


def _overrule_exports(staged: Path, replaced: Path) -> None:
    """Only a library of today's format knows what it has exported."""
    with closing(sqlite3.connect(replaced)) as connection:
        if connection.execute("PRAGMA user_version").fetchone()[0] != len(schema.LIBRARY):
            return
    copy = Path(shutil.copyfile(replaced, staged.with_name(replaced.name)))
    with (
        closing(Database(staged, schema.LIBRARY, durable=True)) as restored,
        closing(Database(copy, schema.LIBRARY, durable=False)) as old,
    ):
        exported.overrule(restored, old)


def _overwrite(target: Path, staged: Path) -> None:
    """In one transaction of SQLite's, so that an open window sees all of it or nothing."""
    with (
        closing(sqlite3.connect(target, timeout=_BUSY_SECONDS)) as library,
        closing(sqlite3.connect(staged, isolation_level=None)) as source,
    ):
        # What is held in memory is valid while its revision stands, so none may come again.
        step = 1 + sum(library.execute("SELECT * FROM revisions").fetchone())
        names = [name for _, name, *_ in source.execute("PRAGMA table_info(revisions)")]
        source.execute(f"UPDATE revisions SET {', '.join(f'{n} = {n} + {step}' for n in names)}")
        library.execute("BEGIN IMMEDIATE")  # `backup` would wait for ever on another writer
        library.rollback()
        source.backup(library)


def _replace_files(target: Path, staged: Path, kept: Path) -> None:
    moved = []
    try:
        for ending in _ENDINGS:
            if Path(f"{target}{ending}").exists():
                atomic.rename(Path(f"{target}{ending}"), Path(f"{kept}{ending}"))
                moved.append(ending)
        atomic.rename(staged, target)
    except BaseException:
        for ending in moved:
            atomic.rename(Path(f"{kept}{ending}"), Path(f"{target}{ending}"))
        raise
