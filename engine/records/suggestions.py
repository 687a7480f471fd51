"""Suggested keywords, and the reasons for them."""

from dataclasses import dataclass

from engine.records.library import Kind, Photo
from engine.records.places import Place


@dataclass(frozen=True)
class Suggestion:
    keyword: str
    confidence: float
    kind: Kind = Kind.THING


@dataclass(frozen=True)
class Waiting:
    """A keyword with confident suggestions that the user has yet to decide."""

    keyword: str
    kind: Kind
    photos: int  # tiles
    covers: tuple[int, ...]  # the most confident few
    own: bool  # the user's keyword, and no built-in word


@dataclass(frozen=True)
class Reasons:
    """Why one keyword is suggested for one photo."""

    photos: tuple[Photo, ...] = ()  # tagged ones that spoke for it, the weightiest first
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
