"""The copies that sharing made, which a scan does not take for new photos."""

import os
from collections.abc import Mapping

from engine.catalog.database import IN_LIST, Database, as_list


class SharedCopies:
    """A copy is known by its size and time: moving it keeps both, and editing it neither."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def record(self, status: os.stat_result) -> None:
        sql = "INSERT OR IGNORE INTO shared_copies VALUES (?, ?)"
        self._db.write(sql, status.st_size, status.st_mtime_ns)

    def among(self, stamps: Mapping[str, str]) -> set[str]:
        """Takes files' stamps by their names, and returns the names of the copies."""
        if not stamps:
            return set()
        marks = {name: tuple(map(int, stamp.split(":")[:2])) for name, stamp in stamps.items()}
        sql = f"SELECT size, modified FROM shared_copies WHERE size {IN_LIST}"
        recorded = set(self._db.rows(sql, as_list(size for size, _ in marks.values())))
        return {name for name, mark in marks.items() if mark in recorded}
