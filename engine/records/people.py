"""What the engine tells the front ends about faces and people."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.text.keywords import distinct, key

Area: TypeAlias = tuple[float, float, float, float]  # left, top, width and height, as shares


class FaceId(NamedTuple):
    photo: int
    number: int  # among the photo's faces, from 1


@dataclass(frozen=True)
class Guess:
    """Whom a face probably shows."""

    person: str  # the keyword's path
    confidence: float


@dataclass(frozen=True)
class Face:
    id: FaceId
    box: Area  # in the upright picture
    frame: int  # of a video, where 0 is the one that stands for it; 0 for a photo
    group: int | None
    person: str | None  # the keyword's path
    suggested: Guess | None  # only if the face has no name, and Tagloom is confident
    hidden: bool = False
    inferred: bool = False  # `person` follows from the photo's keywords, and gets no region
    drawn: bool = False  # a person marked it, here or in another program, and no model found it


@dataclass(frozen=True)
class FaceGroup:
    """A named person, or a group of faces that have no name yet."""

    number: int | None  # None for a person
    person: str | None  # the keyword's path; None for a group
    faces: int
    photos: int
    cover: FaceId
    waiting: int = 0  # further faces that are suggested for the person
    suggested: Guess | None = None  # for most of a group's faces
    hidden: bool = False


@dataclass(frozen=True)
class NamedRegion:
    """A face that a photo's metadata gives a name."""

    name: str
    box: Area  # as the file has it: by the standard, in the picture as stored, before any turning


@dataclass(frozen=True)
class Correction:
    """What the user has made of a name that another program gave a photo. None is no name."""

    name: str
    saved: str | None  # by the last export
    wanted: str | None
    applies: bool  # the photo has the name's keyword
    is_pending: bool

    @property
    def spellings(self) -> set[str]:
        """The keys by which the files may know the person."""
        return {key(self.name), key(self.saved or self.name)}

    @staticmethod
    def applied_to(names: Iterable[str], corrections: Sequence["Correction"]) -> list[str]:
        """A name that an export took off comes back with its keyword."""
        wanted = {spelling: one.wanted for one in corrections for spelling in one.spellings}
        back = [one.wanted for one in corrections if not one.saved]
        return distinct(filter(None, [*(wanted.get(key(name), name) for name in names), *back]))


@dataclass(frozen=True)
class RegionChanges:
    """What a photo's files should say of its faces. It is false if they say so already."""

    named: tuple[NamedRegion, ...] = ()
    stale: tuple[NamedRegion, ...] = ()  # in the files, where a face has another name now
    size: tuple[int, int] = (0, 0)  # of the picture as stored
    pending: bool = False
    misplaced: tuple[NamedRegion, ...] = ()  # in the files, where no face has a name any more
    known: tuple[NamedRegion, ...] = ()  # all that count: a sidecar's list hides the photo's own
    corrections: tuple[Correction, ...] = ()

    def __bool__(self) -> bool:
        return self.pending
