"""The details table: a detail's value, who gave it, and what the photo's files say.

A photo has no row for a detail that was only ever read from the photo itself.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from engine.catalog.database import IN_LIST, Database, as_list
from engine.records.details import DetailValue, Location, Origin
from engine.records.facts import DateSource
from engine.records.places import Position

_AS_JSON = {"gps": Position, "location": Location}
_ORIGINS = {source.value: source for source in (*DateSource, *Origin)}


class DetailRow(NamedTuple):
    name: str
    value: DetailValue
    saved: DetailValue
    origin: Origin | DateSource  # a date in the photo itself has the place where it stands


def to_column(value: DetailValue) -> int | str | None:
    return json.dumps(value) if isinstance(value, tuple) else value


def from_column(name: str, stored: Any) -> DetailValue:
    value: DetailValue = stored
    return _AS_JSON[name](*json.loads(stored)) if stored and name in _AS_JSON else value


class DetailTable:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of_photo(self, photo: int) -> dict[str, DetailRow]:
        sql = "SELECT name, value, saved, origin FROM details WHERE photo = ?"
        return {row[0]: _row(*row) for row in self._db.rows(sql, photo)}

    def of_photos(self, photos: Sequence[int]) -> dict[int, dict[str, DetailRow]]:
        """Only those that have a row."""
        sql = f"SELECT photo, name, value, saved, origin FROM details WHERE photo {IN_LIST}"
        found: dict[int, dict[str, DetailRow]] = {}
        for photo, *row in self._db.rows(sql, as_list(photos)):
            found.setdefault(photo, {})[row[0]] = _row(*row)
        return found

    def store(self, rows: Mapping[int, Iterable[DetailRow]]) -> None:
        self._db.write_many(
            """INSERT INTO details (photo, name, value, saved, origin) VALUES (?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET value = ?3, saved = ?4, origin = ?5""",
            (
                (photo, row.name, to_column(row.value), to_column(row.saved), row.origin)
                for photo, some in rows.items()
                for row in some
            ),
        )

    def store_saved(self, photo: int, rows: Iterable[DetailRow]) -> None:
        sql = "UPDATE details SET saved = ? WHERE photo = ? AND name = ?"
        self._db.write_many(sql, ((to_column(row.saved), photo, row.name) for row in rows))


def _row(name: str, value: Any, saved: Any, origin: str) -> DetailRow:
    return DetailRow(name, from_column(name, value), from_column(name, saved), _ORIGINS[origin])
