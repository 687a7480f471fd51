"""What the engine tells the front ends about faces and people."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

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
class RegionChanges:
    """What a photo's files should say of its faces. It is false if they say so already."""

    named: tuple[NamedRegion, ...] = ()
    stale: tuple[NamedRegion, ...] = ()  # in the files, with a name that the user has taken back
    size: tuple[int, int] = (0, 0)  # of the picture as stored
    pending: bool = False

    def __bool__(self) -> bool:
        return self.pending
