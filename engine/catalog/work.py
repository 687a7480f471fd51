"""All that the library holds about one photo, in whichever tables refer to it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from typing import Any, TypeAlias

from engine.catalog.database import Database

# A condition on `photos`. A removal that has yet to be exported is work too.
HAS_WORK = """(
    EXISTS (SELECT 1 FROM tags WHERE photo = photos.id AND (state OR saved))
    OR EXISTS (SELECT 1 FROM details WHERE photo = photos.id)
    OR EXISTS (SELECT 1 FROM face_names WHERE photo = photos.id)
)"""
_NOT_COPIED = ("export_queue", "notices")  # they are about the file

Rows: TypeAlias = dict[str, list[Any]]  # by table, without the column `photo`


class Work:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, photo: int) -> Rows:
        """Only the tables in which it has rows."""
        return {
            table: self._db.rows(
                f"SELECT {', '.join(self._columns[table])} FROM {table} WHERE photo = ?", photo
            )
            for table in self._tables_with(photo)
        }

    def add(self, photo: int, rows: Rows) -> None:
        """They replace the photo's rows that have the same keys."""
        for table, columns in self._columns.items():
            if rows.get(table):
                sql = f"REPLACE INTO {table} (photo, {', '.join(columns)})"
                values = ((photo, *row) for row in rows[table])
                self._db.write_many(f"{sql} VALUES (?{', ?' * len(columns)})", values)

    def clear(self, photo: int, tables: Iterable[str] | None = None) -> None:
        for table in self._tables_with(photo) if tables is None else tables:
            self._db.write(f"DELETE FROM {table} WHERE photo = ?", photo)

    def _tables_with(self, photo: int) -> list[str]:
        return list(compress(self._columns, self._db.rows(self._whether_each_has, photo)[0]))

    @cached_property
    def _whether_each_has(self) -> str:
        tests = (f"EXISTS (SELECT 1 FROM {table} WHERE photo = ?1)" for table in self._columns)
        return f"SELECT {', '.join(tests)}"

    @cached_property
    def _columns(self) -> dict[str, list[str]]:
        """Asked of the schema, so that a new table cannot be forgotten here."""
        tables = self._db.column(
            """SELECT name FROM sqlite_master, pragma_foreign_key_list(name) AS link
               WHERE type = 'table' AND link."table" = 'photos' AND link."from" = 'photo'"""
        )
        sql = "SELECT name FROM pragma_table_info(?) WHERE name != 'photo'"
        return {table: self._db.column(sql, table) for table in tables if table not in _NOT_COPIED}
