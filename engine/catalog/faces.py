"""The tables of what the user and the photos' metadata say about faces."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from engine.catalog import spots
from engine.catalog.database import Database
from engine.catalog.editing import Edits
from engine.catalog.schema.states import APPLIES
from engine.catalog.stated_people import UNSAVED_CORRECTIONS, StatedPeople
from engine.common.arrays import Ints
from engine.records.edits import Edit
from engine.records.library import Tag
from engine.records.people import NamedRegion
from engine.text.keywords import key, leaf

NOT_A_FACE = 0  # the group's number of a face whose box the user has deleted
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
    )
    UNION ALL {UNSAVED_CORRECTIONS}"""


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
        self.stated = StatedPeople(database)
        edits.on_ending(self._correct_stated_names)

    def name_table(self) -> Ints:
        """(4, rows), with the fields of `NameRow`."""
        return self._table("face_names", NameRow._fields)

    def group_table(self) -> Ints:
        """(4, rows): photo, spot, the group's number, and whether it is hidden."""
        return self._table("face_groups", ("photo", "spot", "number", "hidden"))

    def counting_table(self) -> Ints:
        """(3, rows): photo, spot and keyword of each name that its photo has as a keyword too."""
        return self._table(_COUNTING, ("photo", "spot", "keyword"))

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
        row = {"photo": photo, "spot": spot, "keyword": keyword}
        values = None if accepted is None else {"accepted": int(accepted)}
        self._edits.change_row(edit, "face_names", row, values, [photo])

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
        for photo, name in self.stated.tied_to(old):
            row = {"photo": photo, "name": name}
            self._edits.change_row(edit, "stated_people", row, {"keyword": new}, [photo])

    def move_spots(self, photo: int, new_spot: Callable[[int], int | None]) -> None:
        """What was said of a spot that has no new place is dropped."""
        for table in ("face_names", "face_groups"):
            rows = self._db.rows(f"SELECT * FROM {table} WHERE photo = ?", photo)
            moved = [(photo, new, *rest) for _, spot, *rest in rows if (new := new_spot(spot))]
            if moved != rows:
                self._db.write(f"DELETE FROM {table} WHERE photo = ?", photo)
                self._db.write_many(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", moved)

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

    def tie_region(self, region: RegionRow, keyword: int) -> None:
        """Let a new region stand for a face at its own place. Like reading, this is no edit."""
        self._db.write("INSERT OR IGNORE INTO face_names VALUES (?, ?, ?, 1)", *region[:2], keyword)
        sql = (
            "UPDATE face_regions SET face = spot, keyword = ? WHERE (photo, spot, name) = (?, ?, ?)"
        )
        self._db.write(sql, keyword, *region[:3])

    def _correct_stated_names(self, edit: Edit) -> None:
        """A name that the files give a photo goes, or is renamed, with the keyword of that name."""
        lost = defaultdict(list)
        for photo, keyword, old, new in () if edit.undoes else edit.tags:
            if new == Tag.REJECTED or (old, new) == (Tag.CONFIRMED, Tag.NONE):
                lost[photo].append(keyword)
        stated = self.stated.names(lost) if lost else {}
        paths = dict(self._db.rows("SELECT id, path FROM keywords")) if stated else {}
        for photo, names in stated.items():
            by_name = {key(leaf(paths[keyword])): keyword for keyword in lost[photo]}
            names = [name for name in names if key(name) in by_name]
            kept = self.stated.names_of_keywords(photo).values() if names else ()
            for name in (name for name in names if key(name) not in kept):
                self.stated.tie(photo, name, by_name[key(name)])
                for region in self.regions_on(photo):
                    if region.face is None and key(region.name) == key(name):
                        self.tie_region(region, by_name[key(name)])
        for old, new in edit.moved if stated else ():
            if not self._db.value("SELECT listed FROM keywords WHERE id = ?", old):
                self.move_names(old, new, edit)

    def _table(self, table: str, columns: Iterable[str]) -> Ints:
        select = ", ".join(f"group_concat({column})" for column in columns)
        (texts,) = self._db.rows(f"SELECT {select} FROM {table}")
        return np.array([np.fromstring(text or "", np.int64, sep=",") for text in texts])
