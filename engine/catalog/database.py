"""A versioned SQLite file that several threads and processes share."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from engine.catalog import shares
from engine.common import access, atomic
from engine.common.arrays import Ints
from engine.common.directories import BACKUPS_FOLDER
from engine.common.errors import DamagedLibraryError, TagloomError, cause
from engine.text import keywords

PARTIAL = ".part"  # ends the name of a copy that is being made
_PRIVATE_FOLDERS = (BACKUPS_FOLDER, "results")  # which earlier formats left open to all
_BUSY_SECONDS = 60
_OLDEST_SQLITE = (3, 35)  # for upserts that name no key
_SHARING_ERRORS = ("SQLITE_IOERR_SHM", "SQLITE_IOERR_LOCK", "SQLITE_IOERR_RDLOCK", "SQLITE_BUSY")
IN_LIST = "IN (SELECT value FROM json_each(?))"  # with `as_list`, which has no limit on length


def as_list(numbers: Iterable[int]) -> str:
    return json.dumps(list(map(int, numbers)))


class Database:
    """`migrations[n]` is the script that takes format n to n + 1."""

    def __init__(self, path: Path, migrations: Sequence[str], *, durable: bool) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise TagloomError(
                f"Tagloom needs SQLite 3.35 or later, and Python has {sqlite3.sqlite_version}. "
                "Use another Python, such as one that uv installs."
            )
        self.path = path
        self._durable = durable
        self._connections: dict[int, sqlite3.Connection] = {}
        self.before_writing: Callable[[], object] = tuple  # called outside any transaction
        with self._explained():
            path.parent.mkdir(access.PRIVATE_FOLDER, parents=True, exist_ok=True)
            shares.require_locks(path)
            with (
                FileLock(f"{path}.lock"),
                closing(sqlite3.connect(path, timeout=_BUSY_SECONDS)) as first,
            ):
                self._migrate(first, migrations)

    def rows(self, sql: str, *values: object) -> list[Any]:
        try:  # which costs less than `_explained`, and a scan asks often
            return self._connection.execute(sql, values).fetchall()
        except (sqlite3.Error, OSError):
            with self._explained():
                raise

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        return next(iter(self.column(sql, *values)), None)

    def numbers(self, expression: str, source: str, *values: object) -> Ints:
        """A column of integers, joined in SQL since rows are slow to fetch."""
        text = self.value(f"SELECT group_concat({expression}) FROM {source}", *values)
        return np.fromstring(text or "", np.int64, sep=",")

    def write(self, sql: str, *values: object) -> None:
        self.write_many(sql, [values])

    def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if (connection := self._connection).in_transaction:
            connection.executemany(sql, rows)
        else:
            with self.transaction():
                connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. Inside another transaction it is part of that one."""
        connection = self._connection
        if connection.in_transaction:
            yield
            return
        self.before_writing()
        with self._explained():
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.execute("COMMIT")
            finally:
                if connection.in_transaction:
                    connection.execute("ROLLBACK")

    @property
    def in_transaction(self) -> bool:
        """Whether this thread sees changes that may yet be rolled back."""
        return self._connection.in_transaction

    def copy_to(self, path: Path) -> None:
        """`path` is replaced only by a copy that is whole."""
        with self._explained():
            try:
                copy_database(self._connection, path)
            except (sqlite3.OperationalError, OSError) as error:
                raise TagloomError(f"{path} cannot be written: {cause(error)}.") from error

    def close(self) -> None:
        """Call when no thread is at work."""
        while self._connections:
            self._connections.popitem()[1].close()

    @property
    def _connection(self) -> sqlite3.Connection:
        thread = threading.get_ident()
        if thread not in self._connections:
            with self._explained():
                connection = sqlite3.connect(
                    self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
                )
                connection.execute(f"PRAGMA synchronous = {'FULL' if self._durable else 'NORMAL'}")
                connection.execute("PRAGMA foreign_keys = ON")
            self._connections[thread] = connection
        return self._connections[thread]

    def _migrate(self, connection: sqlite3.Connection, migrations: Sequence[str]) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise TagloomError(
                f"{self.path} has format {version}, which is newer than this Tagloom's "
                f"({len(migrations)}). It was left untouched; update Tagloom to open it."
            )
        if version < len(migrations):  # it tells of photos that others may not see
            for path in (self.path, *map(self.path.with_name, _PRIVATE_FOLDERS)):
                access.make_private(path)
        # A write-ahead log needs memory that all processes share, which other machines cannot.
        journal = "DELETE" if shares.is_on_share(self.path) else "WAL"
        connection.execute(f"PRAGMA journal_mode = {journal}")
        if 0 < version < len(migrations) and self._durable:
            before = self.path.with_name(f"before-format-{version + 1}.sqlite")
            copy_database(connection, before)
        connection.create_function("keyword_key", 1, keywords.key)
        for number, script in enumerate(migrations[version:], version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise  # our own mistake
        except (sqlite3.OperationalError, OSError) as error:
            remedy = "Check that its disk has space and that you may write to it."
            if getattr(error, "sqlite_errorname", "").startswith(_SHARING_ERRORS):
                remedy += f" {shares.ADVICE}"
            message = f"The library {self.path} cannot be used: {cause(error)}. {remedy}"
            raise TagloomError(message) from error
        except sqlite3.DatabaseError as error:
            raise DamagedLibraryError(self.path, cause(error), self._durable) from error


def check_whole(connection: sqlite3.Connection) -> None:
    """Raises sqlite3.DatabaseError."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def copy_database(source: sqlite3.Connection, path: Path) -> None:
    """Call with the source's lock held."""
    path = path.resolve()  # a link to a backup stays one
    partial = path.with_name(f".{path.name}{PARTIAL}")
    try:
        partial.unlink(missing_ok=True)  # that of a copy which was killed
        partial.touch(access.PRIVATE_FILE)
        with closing(sqlite3.connect(partial)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
            check_whole(target)
        atomic.rename(partial, path)
    finally:
        partial.unlink(missing_ok=True)
