"""What the import of another program's catalogue did, or would do."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from engine.records.edits import Edit


@dataclass(frozen=True)
class FolderMatch:
    """One of the catalogue's top folders, and where it is on this machine."""

    old: str  # as the catalogue spells it
    new: Path | None
    photos: int
    found: int
    choices: tuple[Path, ...] = ()  # that fit equally well, so that the user has to choose


class Clash(StrEnum):
    KEYWORD = "keyword"  # it was removed or rejected here
    FACE = "face"  # it has another name here, or was said not to be this person
    DETAIL = "detail"  # it was edited here
    SIDECAR = "sidecar"  # a sidecar had another value, which the catalogue's replaces
    INVALID = "invalid"  # Tagloom cannot take the catalogue's value


@dataclass(frozen=True)
class Conflict:
    """Something on which the catalogue and the library disagree."""

    path: Path
    clash: Clash
    theirs: str  # the catalogue's keyword or value
    detail: str = ""  # its name
    ours: str = ""  # the library's value, or why theirs is invalid


@dataclass
class ImportReport:
    program: str
    folders: list[FolderMatch] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)  # paths as the catalogue has them
    conflicts: list[Conflict] = field(default_factory=list)
    new_photos: int = 0  # that the library did not have
    changed_photos: int = 0
    new_keywords: int = 0  # in the tree
    tags: int = 0
    faces: int = 0
    details: int = 0
    edit: Edit = field(default_factory=Edit)  # empty for a preview

    @property
    def photos(self) -> int:
        return sum(folder.photos for folder in self.folders)

    @property
    def found(self) -> int:
        return self.photos - len(self.missing)
