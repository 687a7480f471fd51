"""The notices table: what was set aside on a guess."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import SHOWN
from engine.records.notices import SetAside, SetAsideNotice


class Notices:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, photo: int, kind: SetAside, subject: str = "") -> None:
        """Unless it has been said before."""
        row = (photo, kind, os.fsencode(subject))
        sql = "SELECT 1 FROM notices WHERE photo = ? AND kind = ? AND subject = ?"
        if not self._db.value(sql, *row):
            self._db.write("REPLACE INTO notices (photo, kind, subject) VALUES (?, ?, ?)", *row)

    def withdraw(self, photo: int, *kinds: SetAside) -> None:
        """They no longer hold."""
        sql = "DELETE FROM notices WHERE photo = ? AND kind = ?"
        self._db.write_many(sql, ((photo, kind) for kind in kinds))

    def mark_seen(self, notices: Iterable[int]) -> None:
        self._db.write(f"UPDATE notices SET seen = 1 WHERE id {IN_LIST}", as_list(notices))

    def newest(self) -> int:
        return int(self._db.value("SELECT ifnull(max(id), 0) FROM notices"))

    def unseen(self, after: int = 0) -> list[SetAsideNotice]:
        rows = self._db.rows(
            f"""SELECT notices.id, photo, folder, name, kind, subject
                FROM notices JOIN photos ON photos.id = photo
                WHERE notices.id > ? AND NOT seen AND {SHOWN} ORDER BY folder, name, notices.id""",
            after,
        )
        return [
            SetAsideNotice(
                number,
                photo,
                Path(os.fsdecode(os.path.join(folder, name))),
                SetAside(kind),
                os.fsdecode(subject),
            )
            for number, photo, folder, name, kind, subject in rows
        ]
