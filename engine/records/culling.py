"""Choosing among photos."""

from enum import StrEnum
from typing import NamedTuple

from engine.records.details import DetailValue
from engine.records.edits import Edit

REJECTED = -1  # the rating that says so, as in XMP


class Likeness(StrEnum):
    """The values are printed in records."""

    IDENTICAL = "identical"  # in all of their image data
    COPY = "copy"  # shrunk, saved again or turned


class Merit(StrEnum):
    """Why a file is kept, the weightiest reason first."""

    CHOSEN = "it was chosen"
    PARTNER = "it belongs with a RAW file, a JPEG or a clip that is kept"
    PIXELS = "it has the most pixels"
    METADATA = "it has the camera's data"
    BYTES = "it is the largest file"
    WORK = "it has the most keywords"
    FOLDER = "it is not in a folder of backups or messages"
    AGE = "it is the oldest file"
    NAME = "it has the shortest name, or comes first"


class DuplicateSet(NamedTuple):
    kind: Likeness
    keep: int
    others: tuple[int, ...]  # the best first
    why: Merit

    @property
    def photos(self) -> tuple[int, ...]:
        return self.keep, *self.others

    def keeping(self, photo: int) -> "DuplicateSet":
        others = tuple(one for one in self.photos if one != photo)
        return self if photo == self.keep else DuplicateSet(self.kind, photo, others, Merit.CHOSEN)


class Conflict(NamedTuple):
    """Something that another file has, and that the keeper did not get."""

    keeper: int
    other: int
    field: str  # a detail's name, or `keyword`
    kept: DetailValue  # None if it was taken off the keeper
    left: DetailValue


class Resolution(NamedTuple):
    edit: Edit
    conflicts: list[Conflict]
