"""The tables of what the user and the photos' metadata say about faces."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.catalog import spots
from engine.catalog.database import Database
from engine.catalog.editing import Edits
from engine.catalog.schema.states import APPLIES
from engine.common.arrays import Ints
from engine.records.edits import Edit
from engine.records.people import NamedRegion

_COUNTING = f"face_names AS name JOIN tags USING (photo, keyword) WHERE accepted AND {APPLIES}"

# The photos whose regions are not what the user says. Videos get none.
UNSAVED_FACES = f"""
    SELECT photo FROM {_COUNTING} AND NOT EXISTS (
        SELECT 1 FROM face_regions
        WHERE photo = name.photo AND face = name.spot AND keyword = name.keyword
    ) AND (SELECT media FROM photos WHERE id = photo) IS NOT 'video'
    UNION ALL SELECT photo FROM face_regions AS region WHERE face NOT NULL AND NOT EXISTS (
        SELECT 1 FROM {_COUNTING}
        AND photo = region.photo AND spot = region.face AND keyword = region.keyword
    )"""


class NameRow(NamedTuple):
    photo: int
    spot: int
    keyword: int
    accepted: bool  # else it says "not this person"


class RegionRow(NamedTuple):
    photo: int
    spot: int
    name: str
    face: int | None
    keyword: int | None

    @property
    def region(self) -> NamedRegion:
        return NamedRegion(self.name, spots.unpack(self.spot)[0])


class Faces:
    def __init__(self, database: Database, edits: Edits) -> None:
        self._db, self._edits = database, edits

    def name_table(self) -> Ints:
        """(4, rows), with the fields of `NameRow`."""
        return self._table("face_names", NameRow._fields)

    def group_table(self) -> Ints:
        """(4, rows): photo, spot, the group's number, and whether it is hidden."""
        return self._table("face_groups", ("photo", "spot", "number", "hidden"))

    def names_on(self, photo: int) -> list[NameRow]:
        rows = self._db.rows("SELECT * FROM face_names WHERE photo = ?", photo)
        return list(map(NameRow._make, rows))

    def counting_names(self, photo: int) -> list[tuple[int, int]]:
        """The spot and keyword of each name that the photo has as a keyword too."""
        return self._db.rows(f"SELECT spot, keyword FROM {_COUNTING} AND photo = ?", photo)

    def set_name(
        self, edit: Edit, photo: int, spot: int, keyword: int, accepted: bool | None
    ) -> None:
        """None takes the decision back."""
        key = {"photo": photo, "spot": spot, "keyword": keyword}
        values = None if accepted is None else {"accepted": int(accepted)}
        self._edits.change_row(edit, "face_names", key, values, [photo])

    def set_group(
        self, edit: Edit, photo: int, spot: int, number: int | None, hidden: bool = False
    ) -> None:
        """None leaves the face to the automatic grouping."""
        values = None if number is None else {"number": number, "hidden": int(hidden)}
        self._edits.change_row(edit, "face_groups", {"photo": photo, "spot": spot}, values)

    def pinned_spots(self, photo: int) -> list[int]:
        return self._db.column("SELECT spot FROM face_groups WHERE photo = ?", photo)

    def set_hidden(self, edit: Edit, number: int, hidden: bool) -> None:
        sql = "SELECT photo, spot FROM face_groups WHERE number = ?"
        for photo, spot in self._db.rows(sql, number):
            self.set_group(edit, photo, spot, number, hidden)

    def move_names(self, old: int, new: int, edit: Edit) -> None:
        """Follow a keyword that is renamed or merged. A name outranks "not this person"."""
        sql = "SELECT photo, spot, accepted FROM face_names WHERE keyword = ?"
        theirs = {(photo, spot) for photo, spot, accepted in self._db.rows(sql, new) if accepted}
        for photo, spot, accepted in self._db.rows(sql, old):
            self.set_name(edit, photo, spot, old, None)
            self.set_name(edit, photo, spot, new, accepted or (photo, spot) in theirs)

    def forget_groups(self) -> None:
        self._db.write("DELETE FROM face_groups")

    def regions_on(self, photo: int) -> list[RegionRow]:
        rows = self._db.rows("SELECT * FROM face_regions WHERE photo = ?", photo)
        return list(map(RegionRow._make, rows))

    def photos_with_new_regions(self) -> Ints:
        return self._db.numbers("DISTINCT photo", "face_regions WHERE face IS NULL")

    def replace_regions(self, photo: int, rows: Sequence[RegionRow]) -> None:
        with self._db.transaction():
            self._db.write("DELETE FROM face_regions WHERE photo = ?", photo)
            self._db.write_many("INSERT OR IGNORE INTO face_regions VALUES (?, ?, ?, ?, ?)", rows)

    def _table(self, table: str, columns: Iterable[str]) -> Ints:
        select = ", ".join(f"group_concat({column})" for column in columns)
        (texts,) = self._db.rows(f"SELECT {select} FROM {table}")
        return np.array([np.fromstring(text or "", np.int64, sep=",") for text in texts])
