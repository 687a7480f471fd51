"""The photos table: which files the library knows, and what was read from them."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from engine.catalog import facts
from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import SHOWN, Presence
from engine.catalog.stated_people import StatedPeople
from engine.catalog.unsaved import UNSAVED_PHOTOS
from engine.common.arrays import Ints
from engine.records.facts import Facts
from engine.records.library import Photo, Tag
from engine.text.keywords import fold

_LONGEST_LIVE_CLIP = 6  # seconds; an iPhone's last about 3
_ONE_SHOT_SECONDS = 60  # that the clocks in the files of one shot may differ by
_SECONDS_APART = "abs(strftime('%s', photos.taken) - strftime('%s', other.taken))"
# A clip's clock may be in another time zone: whole quarters of an hour away, and within 26 hours.
_ARE_STRANGERS = f"""
    other.media = 'video' AND NOT ifnull(other.duration <= {_LONGEST_LIVE_CLIP}, 0)
    OR photos.taken_from = 'exif' AND other.taken_from IN ('exif', 'video') AND (
        {_SECONDS_APART} > 26 * 3600
        OR ({_SECONDS_APART} + {_ONE_SHOT_SECONDS}) % 900 > 2 * {_ONE_SHOT_SECONDS})"""
_INTEGER_LIMIT = 1 << 63  # SQLite's
WITHIN = "(folder = ? OR (folder >= ? AND folder < ?))"


def within(folder: str) -> tuple[bytes, bytes, bytes]:
    """The values for WITHIN: the folder, and the range of names that start with it."""
    below = os.fsencode(os.path.join(folder, ""))
    return os.fsencode(folder), below, below + b"\xff\xff"


def fold_folder(folder: str) -> str:
    return fold(folder.replace(os.sep, "/"))


class Known(NamedTuple):
    id: int
    presence: int
    stamp: str | None
    unplaced: bool
    in_cloud: bool  # its own file is


class OwnFile(NamedTuple):
    """What tells a photo's own file from others. The fields are columns."""

    shot: str | None = None  # its capture time and camera, if it has both
    file_stamp: str | None = None
    inode: int | None = None
    own_orientation: int | None = None
    metadata: int = 0  # a bit for each kind that it holds
    full_hash: int | None = None  # of all its image data, if that is known


@dataclass(frozen=True)
class FileFacts:
    """What reading a photo and its sidecars gave."""

    stamp: str | None
    identity: int | None
    modified: str | None
    size: tuple[int, int] | None
    error: str | None
    sidecar_error: str | None
    facts: Facts
    raw_partner: str | None  # a name in the same folder
    own: OwnFile
    sidecar_time: int  # when the newest of its sidecars was changed, or 0
    in_cloud: bool  # one of its sidecars is


def as_integer(inode: int) -> int | None:
    return inode % _INTEGER_LIMIT or None


def _recording(own_columns: Sequence[str]) -> str:
    columns = ["stamp", "modified", "width", "height", "error", "sidecar_error", "in_cloud"]
    return f"""UPDATE photos SET presence = 0, unplaced = 0,
        {", ".join(f"{column} = ?" for column in (*columns, *facts.COLUMNS, *own_columns))},
        identity = coalesce(identity, ?), sidecar_time = max(sidecar_time, ?), raw_partner =
        (SELECT id FROM photos AS raw WHERE raw.folder = photos.folder AND raw.name = ?
         AND raw.displaced = 0)
        WHERE id = ?"""


_RECORD_WHOLE, _RECORD_DAMAGED = _recording(OwnFile._fields), _recording(())


class Photos:
    def __init__(self, database: Database) -> None:
        self._db = database

    def in_folder(self, folder: str) -> dict[str, Known]:
        sql = """SELECT name, id, presence, stamp, unplaced, in_cloud AND presence = 1 FROM photos
                 WHERE folder = ? AND NOT displaced"""
        rows = self._db.rows(sql, os.fsencode(folder))
        return {os.fsdecode(row[0]): Known._make(row[1:]) for row in rows}

    def if_unchanged(self, folder: str, files: str) -> list[int] | None:
        """Its photos, if all are here and settled, and `files` is `name/stamp/...` by name."""
        ((photos, known),) = self._db.rows(
            f"""SELECT group_concat(id), CAST(group_concat(file, '/') AS BLOB) FROM (
                    SELECT id, name || '/' || iif(presence OR unplaced, '', ifnull(stamp, '')) file
                    FROM photos WHERE folder = ? AND NOT displaced AND {SHOWN} ORDER BY name)""",
            os.fsencode(folder),
        )
        return list(map(int, photos.split(","))) if known == os.fsencode(files) else None

    def folders_within(self, folder: str) -> list[str]:
        sql = f"SELECT DISTINCT folder FROM photos WHERE {WITHIN} AND {SHOWN}"
        return list(map(os.fsdecode, self._db.column(sql, *within(folder))))

    def has_offline(self, folder: str) -> bool:
        sql = "SELECT 1 FROM photos WHERE folder = ? AND presence = ? LIMIT 1"
        return bool(self._db.value(sql, os.fsencode(folder), Presence.OFFLINE))

    def count_by_folder(self, *, pairs_as_one: bool = False) -> dict[str, int]:
        count = "count(DISTINCT ifnull(raw_partner, id))" if pairs_as_one else "count(*)"
        rows = self._db.rows(f"SELECT folder, {count} FROM photos WHERE {SHOWN} GROUP BY folder")
        return {os.fsdecode(folder): count for folder, count in rows}

    def add(
        self,
        folder: str,
        names: Iterable[str],
        arrived: int = 0,
        modified: Mapping[str, str | None] = {},
    ) -> None:
        """With their files' times, they have a place in the timeline before they are read."""
        raw, folded = os.fsencode(folder), fold_folder(folder)
        self._db.write_many(
            """INSERT OR IGNORE INTO photos
               (folder, name, folded_folder, folded_name, arrived, modified)
               VALUES (?, ?, ?, ?, ?, ?)""",
            ((raw, os.fsencode(n), folded, fold(n), arrived, modified.get(n)) for n in names),
        )

    def set_presence(self, photos: Sequence[int], presence: Presence) -> None:
        if photos:
            sql = f"""UPDATE photos SET presence = ?, in_cloud = 0
                      WHERE id {IN_LIST} AND (presence != ? OR in_cloud)"""
            self._db.write(sql, presence, as_list(photos), presence)

    def state(self, photo: int) -> tuple[str | None, int | None, int]:
        """The stamp, identity and presence."""
        sql = "SELECT stamp, identity, presence FROM photos WHERE id = ?"
        stamp, identity, presence = self._db.rows(sql, photo)[0]
        return stamp, identity, presence

    def with_identity(self, identity: int) -> list[tuple[int, Path]]:
        sql = f"SELECT id, folder, name FROM photos WHERE identity = ? AND {SHOWN}"
        rows = self._db.rows(sql, identity)
        return [(photo, _path(folder, name)) for photo, folder, name in rows]

    def paths(self, photos: Sequence[int]) -> dict[int, Path]:
        sql = f"SELECT id, folder, name FROM photos WHERE id {IN_LIST}"
        return {row[0]: _path(*row[1:]) for row in self._db.rows(sql, as_list(photos))}

    def record_reading(self, photo: int, read: FileFacts) -> None:
        """A damaged file leaves what tells the photo's own file as it was."""
        self._db.write(
            _RECORD_DAMAGED if read.error else _RECORD_WHOLE,
            *(read.stamp, read.modified, *(read.size or (None, None))),
            *(read.error, read.sidecar_error, read.in_cloud, *facts.to_columns(read.facts)),
            *(() if read.error else read.own),
            *(read.identity, read.sidecar_time),
            *(read.raw_partner and os.fsencode(read.raw_partner), photo),
        )

    def unpair_strangers(self, photos: Sequence[int]) -> None:
        """Files that share a name are not of one shot if their own metadata says otherwise."""
        self._db.write(
            f"""UPDATE photos SET raw_partner = NULL
                WHERE (id {IN_LIST} OR raw_partner {IN_LIST}) AND EXISTS (
                    SELECT 1 FROM photos AS other WHERE other.id = photos.raw_partner
                    AND ({_ARE_STRANGERS}))""",
            *[as_list(photos)] * 2,
        )

    def move_to_cloud(self, stamps: Mapping[int, str | None]) -> None:
        """Takes the photos whose files are placeholders, with the stamps of those."""
        if stamps:
            self._db.write_many(
                f"""UPDATE photos SET presence = {Presence.OFFLINE:d}, in_cloud = 1, error = NULL,
                        stamp = 'again ' || stamp, file_stamp = ifnull(file_stamp, ?2)
                    WHERE id = ?1""",
                stamps.items(),
            )

    def count_in_cloud(self) -> dict[str, int]:
        """By folder: the photos whose own file or sidecar is a placeholder."""
        sql = f"""SELECT folder, count(*) FROM photos
                  WHERE in_cloud AND presence <= {Presence.OFFLINE:d} GROUP BY folder"""
        return {os.fsdecode(folder): count for folder, count in self._db.rows(sql)}

    def record_error(self, photos: Sequence[int], error: str) -> None:
        self._db.write(f"UPDATE photos SET error = ? WHERE id {IN_LIST}", error, as_list(photos))

    def has_errors(self) -> bool:
        return bool(self._db.value("SELECT 1 FROM photos WHERE error NOT NULL LIMIT 1"))

    def retry_errors(self) -> None:
        """The old stamp stays in the new one, since it tells whose a sidecar was."""
        self._db.write("UPDATE photos SET stamp = 'again ' || stamp WHERE error NOT NULL")

    def record_export(self, photo: int, error: str | None) -> None:
        sql = "UPDATE photos SET export_error = ?1 WHERE id = ?2 AND export_error IS NOT ?1"
        self._db.write(sql, error, photo)

    def set_stamp(self, photo: int, stamp: str | None) -> None:
        """Any stamp but that of its files makes the next scan read the photo again."""
        self._db.write("UPDATE photos SET stamp = ? WHERE id = ?", stamp, photo)

    def note_sidecar_time(self, photo: int, time: int) -> None:
        sql = "UPDATE photos SET sidecar_time = max(sidecar_time, ?) WHERE id = ?"
        self._db.write(sql, time, photo)

    def sources(self, photo: int) -> dict[str, dict[str, list[str]]]:
        text = self._db.value("SELECT fields FROM sources WHERE photo = ?", photo)
        return dict(json.loads(text or "{}"))

    def set_sources(self, photo: int, sources: dict[str, dict[str, list[str]]]) -> None:
        self._db.write("REPLACE INTO sources VALUES (?, ?)", photo, json.dumps(sources))

    def with_partners(self, photos: Sequence[int]) -> list[int]:
        """These photos and the other files of their RAW and JPEG pairs."""
        sql = f"SELECT raw_partner FROM photos WHERE id {IN_LIST} AND raw_partner IS NOT NULL"
        raws = as_list([*photos, *self._db.column(sql, as_list(photos))])
        sql = f"SELECT id FROM photos WHERE (id {IN_LIST} OR raw_partner {IN_LIST}) AND {SHOWN}"
        return list(dict.fromkeys([*photos, *self._db.column(sql, raws, raws)]))

    def matching(self, condition: str, *values: object) -> Ints:
        return self._db.numbers("id", f"photos WHERE {SHOWN} AND ({condition})", *values)

    def values_of(self, column: str) -> list[str]:
        return self._db.column(f"SELECT DISTINCT {column} FROM photos WHERE {column} NOT NULL")

    def get(self, photos: Sequence[int]) -> list[Photo]:
        """In the order asked for."""
        wanted = as_list(photos)
        sql = f"""SELECT id, folder, name, identity, width, height, error, sidecar_error,
                      export_error, presence,
                      EXISTS (SELECT 1 FROM {UNSAVED_PHOTOS} WHERE photo = photos.id),
                      {", ".join(facts.COLUMNS)}
                  FROM photos WHERE id {IN_LIST}"""
        tags: dict[int, list[Any]] = {}
        for photo, *tag in self._db.rows(
            f"""SELECT photo, path, state, removed_elsewhere
                FROM tags JOIN keywords ON keywords.id = keyword
                WHERE photo {IN_LIST} ORDER BY path""",
            wanted,
        ):
            tags.setdefault(photo, []).append(tag)
        found = {row[0]: _photo(row, tags.get(row[0], [])) for row in self._db.rows(sql, wanted)}
        people = {number: photo.facts.people for number, photo in found.items()}
        for number, names in StatedPeople(self._db).corrected(people).items():
            found[number] = replace(found[number], facts=replace(found[number].facts, people=names))
        return [found[photo] for photo in photos if photo in found]


def _path(folder: bytes, name: bytes) -> Path:
    return Path(os.fsdecode(os.path.join(folder, name)))


def _photo(row: Any, tags: list[Any]) -> Photo:
    number, folder, name, identity, width, height, error, sidecar_error, export_error = row[:9]
    presence, unsaved = row[9:11]
    return Photo(
        id=number,
        path=_path(folder, name),
        identity=identity,
        width=width,
        height=height,
        error=error,
        sidecar_error=sidecar_error,
        export_error=export_error,
        offline=presence != Presence.HERE,
        missing=presence == Presence.MISSING,
        unsaved=bool(unsaved),
        facts=facts.from_columns(row[11:]),
        tags={path: Tag(state) for path, state, _ in tags if state},
        removed_elsewhere=[path for path, _, removed in tags if removed],
    )
