"""The details table: what the user says of a rating, caption or rotation, and what the files say.

A photo has a row only for a detail that was edited here.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.catalog.database import IN_LIST, Database, as_list
from engine.records.details import Detail, DetailValue


class DetailRow(NamedTuple):
    detail: Detail
    value: DetailValue
    saved: DetailValue


class DetailTable:
    def __init__(self, database: Database) -> None:
        self._db = database

    def shown(self, photos: Sequence[int], detail: Detail) -> dict[int, DetailValue]:
        """The user's value if there is one, else that of the files."""
        sql = f"SELECT id, {detail} FROM photos WHERE id {IN_LIST}"
        return dict(self._db.rows(sql, as_list(photos)))

    def start(self, photos: Sequence[int], detail: Detail) -> None:
        """Give these photos a row to edit, which agrees with their files."""
        sql = f"""INSERT OR IGNORE INTO details
                  SELECT id, ?, {detail}, {detail} FROM photos WHERE id {IN_LIST}"""
        self._db.write(sql, detail, as_list(photos))

    def of_photo(self, photo: int) -> list[DetailRow]:
        rows = self._db.rows("SELECT name, value, saved FROM details WHERE photo = ?", photo)
        return [DetailRow(Detail(name), value, saved) for name, value, saved in rows]

    def store(self, photo: int, rows: Iterable[DetailRow]) -> None:
        """This also shows the values again, after a reading has put the files' in their place."""
        sql = "UPDATE details SET value = ?3, saved = ?4 WHERE photo = ?1 AND name = ?2"
        self._db.write_many(sql, ((photo, *row) for row in rows))

    def store_saved(self, photo: int, rows: Iterable[DetailRow]) -> None:
        sql = "UPDATE details SET saved = ? WHERE photo = ? AND name = ?"
        self._db.write_many(sql, ((row.saved, photo, row.detail) for row in rows))
