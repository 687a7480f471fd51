"""Which picture each row of the photos table is, and which path it has."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.photos import WITHIN, OwnFile, within
from engine.catalog.schema.states import Presence
from engine.catalog.work import HAS_WORK

_OF_THE_FILE = (
    "folder", "name", "folded_folder", "folded_name", "identity", "by_bytes", *OwnFile._fields,
    "stamp", "displaced",
)  # fmt: skip
# Until it is read, a photo that was given another file has one of these before its old stamps.
_MOVED, _SAVED_AGAIN = "moved ", "saved again "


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
    file_stamp: str | None
    own_orientation: int | None
    metadata: int
    full_hash: int | None
    sidecar_time: int
    error: str | None
    has_work: bool

    @property
    def path(self) -> str:
        return os.path.join(self.folder, self.name)

    @property
    def was_left(self) -> bool:
        """Its work is only a record of what a photo had when it left this path."""
        return self.presence in (Presence.MOVED, Presence.DISMISSED)

    @property
    def own_file(self) -> OwnFile:
        return OwnFile._make(getattr(self, name) for name in OwnFile._fields)

    @property
    def has_moved(self) -> bool:
        """To a file that is yet to be read for it."""
        return (self.stamp or "").startswith((_MOVED, _SAVED_AGAIN))

    @property
    def was_saved_again(self) -> bool:
        return (self.stamp or "").startswith(_SAVED_AGAIN)

    @property
    def has_just_come(self) -> bool:
        return bool(self.unplaced) or self.stamp is None or self.has_moved


_COLUMNS = ", ".join([*Entry._fields[:-1], HAS_WORK])


class Whereabouts:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, photo: int) -> Entry:
        return self._where("id = ?", photo)[0]

    def at(self, path: str) -> list[Entry]:
        """The row that has the path first, and then those that had it, the likeliest heir first."""
        entries = self._where("folder = ? AND name = ?", *map(os.fsencode, os.path.split(path)))
        return sorted(entries, key=lambda one: (bool(one.displaced), one.presence, -one.id))

    def within(self, path: str) -> list[Entry]:
        return self.at(path) + self._where(WITHIN, *within(path))

    def of_all(self, photos: Iterable[int]) -> dict[int, Entry]:
        return {entry.id: entry for entry in self._where(f"id {IN_LIST}", as_list(photos))}

    def absent_with(self, stem: str, stamp: str) -> list[Entry]:
        """The rows in any folder that have lost a file of that name, and have this stamp."""
        condition = "presence AND name > ? AND name < ? AND instr(stamp, ?)"
        return self._where(condition, os.fsencode(f"{stem}."), os.fsencode(f"{stem}/"), stamp)

    def with_identity(self, identity: int) -> list[Entry]:
        return self._where("identity = ?", identity)

    def once_with(self, identity: int) -> list[Entry]:
        """Also the photos that have been saved again since they had it."""
        earlier = "SELECT photo FROM earlier_pictures WHERE identity = ?"
        return self.with_identity(identity) + self._where(f"id IN ({earlier})", identity)

    def earlier_pictures(self, photo: int) -> list[int]:
        return self._db.column("SELECT identity FROM earlier_pictures WHERE photo = ?", photo)

    def add_earlier_picture(self, photo: int, identity: int) -> None:
        self._db.write("REPLACE INTO earlier_pictures VALUES (?, ?)", photo, identity)

    def full_hashes(self, identities: Iterable[int]) -> dict[int, int | None]:
        """For each that a row has, the hash of all that picture's image data if it is known."""
        sql = f"SELECT identity, max(full_hash) FROM photos WHERE identity {IN_LIST} GROUP BY 1"
        return dict(self._db.rows(sql, as_list(identities)))

    def uncompared(self, photos: Iterable[int]) -> list[int]:
        """Those that share their samples with another row, and may yet differ from it."""
        return self._db.column(
            f"""SELECT id FROM photos WHERE id {IN_LIST} AND full_hash IS NULL AND EXISTS (
                    SELECT 1 FROM photos AS other WHERE other.identity = photos.identity
                    AND other.id != photos.id AND other.presence = 0)""",
            as_list(photos),
        )

    def set_full_hash(self, photo: int, identity: int, full_hash: int) -> None:
        sql = "UPDATE photos SET identity = ?, full_hash = ? WHERE id = ?"
        self._db.write(sql, identity, full_hash, photo)

    def is_known(self, identity: int, besides: int) -> bool:
        sql = "SELECT 1 FROM photos WHERE identity = ? AND id != ? LIMIT 1"
        return bool(self._db.value(sql, identity, besides))

    def shared_identities(self, seen: Collection[int], changed: Iterable[int]) -> list[int]:
        """Those that two rows have, of which one has changed, or only one was `seen` by a scan.

        Paths that were left long ago do not count.
        """
        one_side: Iterable[int] = seen
        if 2 * len(seen) > (self._db.value("SELECT max(id) FROM photos") or 0):
            one_side = set(self._db.numbers("id", "photos").tolist()).difference(seen)
        return self._db.column(
            f"""SELECT identity FROM photos
                WHERE identity IN (SELECT identity FROM photos WHERE id {IN_LIST})
                AND (presence != {Presence.MOVED:d} OR unplaced)
                GROUP BY identity HAVING count(*) > 1""",
            as_list([*one_side, *changed]),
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

    def identify(self, photo: int, identity: int | None, own: OwnFile) -> None:
        columns = ", ".join(f"{column} = ?" for column in OwnFile._fields)
        sql = f"UPDATE photos SET identity = ?, {columns} WHERE id = ?"
        self._db.write(sql, identity, *own, photo)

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

    def exchange(self, photo: Entry, file: Entry, left_as: Presence, arrived: int) -> None:
        """`photo` gets the path of the row `file`, which stays behind at the photo's old path."""
        select = f"SELECT {', '.join(_OF_THE_FILE)} FROM photos WHERE id = ?"
        old, new = (self._db.rows(select, row.id)[0] for row in (photo, file))
        columns = ", ".join(f"{column} = ?" for column in _OF_THE_FILE)
        update = f"""UPDATE photos SET {columns}, presence = ?, unplaced = 0, in_cloud = 0,
                     sidecar_time = ?, arrived = ? WHERE id = ?"""
        word = _MOVED if photo.identity in (None, file.identity) else _SAVED_AGAIN
        stamp = f"{word}{photo.file_stamp} {photo.stamp}"
        time = max(photo.sidecar_time, file.sidecar_time)
        self._db.write("UPDATE photos SET displaced = -id WHERE id IN (?, ?)", photo.id, file.id)
        self._db.write(update, *old[:-1], old[-1] and file.id, left_as, time, file.arrived, file.id)
        self._db.write(update, *new[:-2], stamp, 0, Presence.HERE, time, arrived, photo.id)
        self._repoint_partners(photo.id, None)
        self._repoint_partners(file.id, photo.id)

    def make_alias(self, photo: int) -> None:
        """The row's path leads to another row's file. Each scan checks that it still does."""
        sql = "UPDATE photos SET presence = ?, unplaced = 1 WHERE id = ?"
        self._db.write(sql, Presence.MOVED, photo)

    def has_format1_identities(self) -> bool:
        return bool(self._db.value("SELECT 1 FROM photos WHERE by_bytes LIMIT 1"))

    def upgrade(self, former: int, identity: int) -> bool:
        """Returns whether any row had that identity of an earlier format."""
        rows = "identity = ?1 AND (+by_bytes OR ?1 != ?2)"
        if not self._db.value(f"SELECT 1 FROM photos WHERE {rows} LIMIT 1", former, identity):
            return False
        sql = f"UPDATE photos SET identity = ?2, by_bytes = 0 WHERE {rows}"
        self._db.write(sql, former, identity)
        return True

    def _repoint_partners(self, old: int, new: int | None) -> None:
        self._db.write("UPDATE photos SET raw_partner = ? WHERE raw_partner = ?", new, old)

    def _where(self, condition: str, *values: object) -> list[Entry]:
        rows = self._db.rows(f"SELECT {_COLUMNS} FROM photos WHERE {condition}", *values)
        return [Entry(row[0], os.fsdecode(row[1]), os.fsdecode(row[2]), *row[3:]) for row in rows]
