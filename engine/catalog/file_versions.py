"""The versions that a photo's files have had, each known by a digest."""

from collections.abc import Collection
from enum import IntEnum

from engine.catalog.database import IN_LIST, Database, as_list


class Fate(IntEnum):
    CURRENT = 0
    EDITED_ELSEWHERE = 1
    EXPORTED_OVER = 2


class FileVersions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, photo: int) -> dict[int, Fate]:
        rows = self._db.rows("SELECT mark, fate FROM file_versions WHERE photo = ?", photo)
        return {mark: Fate(fate) for mark, fate in rows}

    def photos_with(self, mark: int) -> list[int]:
        return self._db.column("SELECT photo FROM file_versions WHERE mark = ?", mark)

    def set_current(self, photo: int, marks: Collection[int]) -> None:
        self._db.write(
            f"""UPDATE file_versions SET fate = {Fate.EDITED_ELSEWHERE:d}
                WHERE photo = ? AND fate = {Fate.CURRENT:d} AND NOT mark {IN_LIST}""",
            *(photo, as_list(marks)),
        )
        self.store(photo, marks, Fate.CURRENT)

    def store(self, photo: int, marks: Collection[int], fate: Fate) -> None:
        rows = ((photo, mark, int(fate)) for mark in marks)
        self._db.write_many("REPLACE INTO file_versions VALUES (?, ?, ?)", rows)
