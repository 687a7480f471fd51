"""The values in the sidecars beside a photo that were found to be another picture's."""

import json
from typing import NamedTuple

from engine.catalog.database import Database


class Foreign(NamedTuple):
    owner: int  # the identity of that picture
    properties: dict[str, str]  # a digest of each
    keywords: list[str]


class ForeignValues:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, photo: int) -> dict[str, Foreign]:
        """By the sidecars' roles."""
        rows = self._db.rows("SELECT role, marks FROM foreign_values WHERE photo = ?", photo)
        return {role: Foreign(*json.loads(marks)) for role, marks in rows}

    def store(self, photo: int, by_role: dict[str, Foreign]) -> None:
        with self._db.transaction():
            self._db.write("DELETE FROM foreign_values WHERE photo = ?", photo)
            rows = ((photo, role, json.dumps(foreign)) for role, foreign in by_role.items())
            self._db.write_many("INSERT INTO foreign_values VALUES (?, ?, ?)", rows)
