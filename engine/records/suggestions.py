"""Suggested keywords, and the reasons for them."""

from dataclasses import dataclass
from enum import StrEnum

from engine.records.library import Kind, Photo
from engine.records.places import Place


class Because(StrEnum):
    """The values are printed in records."""

    LOOKS = "looks"
    FACE = "face"
    TIME = "time"
    PLACE = "place"
    FOLDER = "folder"
    CAMERA = "camera"
    HABIT = "habit"


@dataclass(frozen=True)
class Suggestion:
    keyword: str
    confidence: float  # that the user would choose it; for a word never used, that it is right
    kind: Kind = Kind.THING
    seen: float | None = None  # the chance that the picture shows it, if a picture can
    because: tuple[Because, ...] = ()  # the strongest first
    own: bool = True  # the user's keyword, and no built-in word or new name of a place
    routine: bool = True  # "Accept all" takes it; a new word would bury a vocabulary of one's own


@dataclass(frozen=True)
class Confident:
    """The photos that accepting in bulk would give one keyword."""

    photos: list[int]
    own: bool


@dataclass(frozen=True)
class Run:
    """Untagged photos that are rebuilt from the same examples as a tagged one, in order."""

    keywords: tuple[str, ...] = ()  # those of its keywords that can be passed on
    photos: tuple[int, ...] = ()


@dataclass(frozen=True)
class Waiting:
    """A keyword with confident suggestions that the user has yet to decide."""

    keyword: str
    kind: Kind
    photos: int  # tiles
    covers: tuple[int, ...]  # the most confident few
    own: bool  # the user's keyword, and no built-in word


@dataclass(frozen=True)
class Ground:
    """So many of the tagged photos that have something in common with this one have the keyword."""

    because: Because
    having: int
    of: int
    hours: float = 0  # for time: before and after the photo
    companion: str = ""  # for habit: the photo's keyword that they all have


@dataclass(frozen=True)
class Reasons:
    """Why one keyword is suggested for one photo."""

    photos: tuple[Photo, ...] = ()  # tagged ones that spoke for it, the weightiest first
    is_habit: bool = False  # it is suggested from habit, and not because it is there
    grounds: tuple[Ground, ...] = ()  # of the habit, the strongest first
    is_recognised: bool = False  # beside those: the picture shows what its name says
    dates: tuple[str, str] | None = None  # of an event's first and last tagged photo
    kilometres: float | None = None  # to the nearest photo that is tagged with a place
    place: Place | None = None  # if the keyword names it
    borrowed: bool = False  # the position is that of a photo taken minutes around this one


@dataclass(frozen=True)
class Heat:
    """Where in the upright picture a suggestion is."""

    side: int
    values: bytes  # `side` rows of `side` cells, from 0 for elsewhere to 255
    box: tuple[float, float, float, float]  # left, top, width and height, as shares


@dataclass(frozen=True)
class Explanation:
    """What a photo is reconstructed from, heaviest first."""

    words: list[tuple[str, float]]
    photos: list[tuple[Photo, float]]
