"""What the engine tells the front ends."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from pathlib import Path

from engine.records.facts import Facts
from engine.records.notices import SetAsideNotice


class Tag(IntEnum):
    """What a keyword is to a photo. The numbers are stored in libraries."""

    NONE = 0
    CONFIRMED = 1
    REJECTED = 2
    AUTOMATIC = 3  # accepted in bulk: exported and found like a confirmed one, but never teaches

    @property
    def applies(self) -> bool:
        return self in (Tag.CONFIRMED, Tag.AUTOMATIC)


class Kind(Enum):
    """What a keyword is about, which decides the evidence for it. The values are stored."""

    THING = "thing"
    PERSON = "person"
    PLACE = "place"
    EVENT = "event"
    NOTE = "note"


@dataclass(frozen=True)
class Photo:
    id: int
    path: Path
    identity: int | None  # names the picture; None until it has been read
    width: int | None
    height: int | None
    error: str | None  # why the photo cannot be read
    sidecar_error: str | None  # why its sidecar cannot be read
    export_error: str | None  # why its last export failed
    offline: bool  # its file cannot be reached, for now or because it is missing
    unsaved: bool
    facts: Facts
    tags: dict[str, Tag]
    removed_elsewhere: list[str]
    partners: tuple[Path, ...] = ()  # the other files of a RAW and JPEG pair shown as one
    missing: bool = False  # its work has lost its file; another picture may have its path now
    text: str | None = None  # that was read in the picture; only `library.photos.get` fills it in

    @property
    def keywords(self) -> list[str]:
        return [keyword for keyword, tag in self.tags.items() if tag.applies]

    @property
    def rejected(self) -> list[str]:
        return [keyword for keyword, tag in self.tags.items() if tag is Tag.REJECTED]


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str
    unknown: bool = False  # the path is neither on the disk nor in the library

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass(frozen=True)
class Scan:
    """The photos found under some paths, in path order, and what could not be looked into."""

    photos: list[int] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)  # worth telling, but no failure
    passed_over: dict[str, int] = field(default_factory=dict)  # files of other types, by suffix
    aliases: dict[Path, int] = field(default_factory=dict)  # further paths to the photos' files
    set_aside: list[SetAsideNotice] = field(default_factory=list)  # by this scan
    in_cloud: int = 0  # how many of the photos are only placeholders


@dataclass(frozen=True)
class ListedKeyword:
    """An entry of a keyword list."""

    path: str
    synonyms: tuple[str, ...] = ()
    category: bool = False  # a level that only organises others, and is not exported
    person: bool = False


@dataclass(frozen=True)
class Pixels:
    """A picture as rows of RGB bytes."""

    width: int
    height: int
    rgb: bytes


@dataclass(frozen=True)
class Keyword:
    """A keyword that the library knows."""

    id: int
    path: str
    listed: bool = True  # in the user's tree; else it was deleted, or only ever rejected
    category: bool = False
    synonyms: tuple[str, ...] = ()
    never_suggest: bool = False
    kind: Kind | None = None  # as the user set it; None leaves it to Tagloom
    concept: str | None = None  # likewise, the built-in word that it means; empty for none


@dataclass(frozen=True)
class KeywordCount:
    keyword: Keyword
    photos: int  # that have it or a descendant


@dataclass(frozen=True)
class Selection:
    """On how many of some photos each keyword is."""

    size: int
    applied: dict[str, int]
    rejected: dict[str, int]
    automatic: set[str]  # applied only by the machine
