"""Which picture each row of the photos table is, and which path it has."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.photos import WITHIN, within
from engine.catalog.schema.states import Presence
from engine.catalog.work import HAS_WORK

_OF_THE_FILE = (
    "folder", "name", "folded_folder", "folded_name", "inode", "identity", "by_bytes", "shot",
    "stamp", "displaced",
)  # fmt: skip


class Entry(NamedTuple):
    id: int
    folder: str
    name: str
    displaced: bool  # another picture has its path
    presence: int
    unplaced: bool  # a scan has yet to decide which photo this file is
    arrived: int
    stamp: str | None
    inode: int | None
    identity: int | None
    by_bytes: bool
    shot: str | None
    has_work: bool

    @property
    def path(self) -> str:
        return os.path.join(self.folder, self.name)

    @property
    def was_left(self) -> bool:
        """Its work is only a record of what a photo had when it left this path."""
        return self.presence in (Presence.MOVED, Presence.DISMISSED)


class Whereabouts:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, photo: int) -> Entry:
        return self._where("id = ?", photo)[0]

    def at(self, path: str) -> list[Entry]:
        """The row that has the path first, and then those that had it, the latest first."""
        entries = self._where("folder = ? AND name = ?", *map(os.fsencode, os.path.split(path)))
        return sorted(entries, key=lambda entry: (entry.displaced, -entry.id))

    def within(self, path: str) -> list[Entry]:
        return self.at(path) + self._where(WITHIN, *within(path))

    def keywords(self, photo: int) -> set[int]:
        """Those that it has, or is known not to have."""
        sql = "SELECT keyword FROM tags WHERE photo = ? AND (state OR saved)"
        return set(self._db.column(sql, photo))

    def is_known(self, identity: int, besides: int) -> bool:
        sql = "SELECT 1 FROM photos WHERE identity = ? AND id != ? LIMIT 1"
        return bool(self._db.value(sql, identity, besides))

    def shared_identities(self, photos: Iterable[int]) -> list[int]:
        """Those of these rows that another row has too, not counting the paths left long ago."""
        return self._db.column(
            f"""SELECT identity FROM photos
                WHERE identity IN (SELECT identity FROM photos WHERE id {IN_LIST})
                AND (presence != {Presence.MOVED:d} OR unplaced)
                GROUP BY identity HAVING count(*) > 1""",
            as_list(photos),
        )

    def by_identity(self, identities: Iterable[int]) -> dict[int, list[Entry]]:
        groups = defaultdict(list)
        condition = f"identity {IN_LIST} AND (presence != {Presence.MOVED:d} OR unplaced)"
        for entry in self._where(condition, as_list(identities)):
            groups[entry.identity or 0].append(entry)
        return groups

    def by_need_of_thumbnail(self, photos: Sequence[int]) -> dict[int, int]:
        """Identity to photo, first for those that no capture time and camera would tell."""
        sql = f"""SELECT identity, id FROM photos WHERE id {IN_LIST}
                  AND presence = 0 AND error IS NULL AND identity ORDER BY shot NOT NULL"""
        return dict(self._db.rows(sql, as_list(photos)))

    def identify(self, photo: int, identity: int, shot: str | None) -> None:
        sql = "UPDATE photos SET identity = ?, shot = ? WHERE id = ?"
        self._db.write(sql, identity, shot, photo)

    def postpone(self, photo: int, stamp: str | None) -> None:
        self._db.write("UPDATE photos SET unplaced = 1, stamp = ? WHERE id = ?", stamp, photo)

    def lose(self, photos: Sequence[int]) -> None:
        """Their files are gone. Those that have work stay in sight."""
        if photos:
            presence = f"iif({HAS_WORK}, {Presence.MISSING:d}, {Presence.GONE:d})"
            self._db.write(
                f"""UPDATE photos SET presence = {presence}, raw_partner = NULL
                    WHERE id {IN_LIST} AND presence <= {Presence.GONE:d}
                    AND presence != {presence}""",
                as_list(photos),
            )

    def give_up_path(self, photo: int) -> None:
        self._db.write("UPDATE photos SET displaced = id, unplaced = 0 WHERE id = ?", photo)
        self.lose([photo])

    def displace(self, entry: Entry, arrived: int) -> int:
        """Another picture has the row's path. Returns the new row for that."""
        self.give_up_path(entry.id)
        self._db.write(
            """INSERT INTO photos (folder, name, folded_folder, folded_name, arrived)
               SELECT folder, name, folded_folder, folded_name, ? FROM photos WHERE id = ?""",
            *(arrived, entry.id),
        )
        new: int = self._db.value("SELECT last_insert_rowid()")
        self._repoint_partners(entry.id, new)
        return new

    def exchange(self, photo: int, file: int, left_as: Presence, arrived: int) -> None:
        """`photo` gets the path of the row `file`, which stays behind at the photo's old path."""
        select = f"SELECT {', '.join(_OF_THE_FILE)} FROM photos WHERE id = ?"
        old, new = (self._db.rows(select, row)[0] for row in (photo, file))
        columns = ", ".join(f"{column} = ?" for column in _OF_THE_FILE)
        update = f"UPDATE photos SET {columns}, presence = ?, unplaced = 0 WHERE id = ?"
        self._db.write("UPDATE photos SET displaced = -id WHERE id IN (?, ?)", photo, file)
        self._db.write(update, *old[:-1], old[-1] and file, left_as, file)
        self._db.write(update, *new[:-2], None, 0, Presence.HERE, photo)
        self._db.write("UPDATE photos SET arrived = ? WHERE id = ?", arrived, photo)
        self._repoint_partners(photo, None)
        self._repoint_partners(file, photo)

    def make_alias(self, photo: int) -> None:
        """The row's path leads to another row's file. Each scan checks that it still does."""
        sql = "UPDATE photos SET presence = ?, unplaced = 1 WHERE id = ?"
        self._db.write(sql, Presence.MOVED, photo)

    def has_format1_identities(self) -> bool:
        return bool(self._db.value("SELECT 1 FROM photos WHERE by_bytes LIMIT 1"))

    def upgrade(self, by_bytes: int, identity: int) -> bool:
        """Returns whether any row had that identity of format 1."""
        rows = "identity = ?1 AND +by_bytes"
        if not self._db.value(f"SELECT 1 FROM photos WHERE {rows} LIMIT 1", by_bytes):
            return False
        sql = f"UPDATE photos SET identity = ?2, by_bytes = 0 WHERE {rows}"
        self._db.write(sql, by_bytes, identity)
        return True

    def _repoint_partners(self, old: int, new: int | None) -> None:
        self._db.write("UPDATE photos SET raw_partner = ? WHERE raw_partner = ?", new, old)

    def _where(self, condition: str, *values: object) -> list[Entry]:
        columns = ", ".join([*Entry._fields[:-1], HAS_WORK])
        rows = self._db.rows(f"SELECT {columns} FROM photos WHERE {condition}", *values)
        return [Entry(row[0], os.fsdecode(row[1]), os.fsdecode(row[2]), *row[3:]) for row in rows]
