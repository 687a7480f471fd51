"""What the engine tells the front ends."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from pathlib import Path


class Tag(IntEnum):
    """What a keyword is to a photo. The numbers are stored in libraries."""

    NONE = 0
    CONFIRMED = 1
    REJECTED = 2
    AUTOMATIC = 3  # accepted in bulk: exported and found like a confirmed one, but never teaches

    @property
    def applies(self) -> bool:
        return self in (Tag.CONFIRMED, Tag.AUTOMATIC)


class Order(Enum):
    RELEVANCE = "relevance"
    DATE = "date"  # newest first
    NAME = "name"


@dataclass(frozen=True)
class Facts:
    """What a photo's metadata says besides keywords."""

    taken: str | None = None  # ISO 8601, in the camera's local time
    camera: str | None = None
    rating: int | None = None
    label: str | None = None
    caption: str | None = None
    people: tuple[str, ...] = ()


@dataclass(frozen=True)
class Photo:
    id: int
    path: Path
    content: int | None  # names the file's bytes; None until it has been read
    width: int | None
    height: int | None
    error: str | None  # why the photo cannot be read
    sidecar_error: str | None  # why its sidecar cannot be read
    export_error: str | None  # why its last export failed
    offline: bool
    unsaved: bool
    facts: Facts
    tags: dict[str, Tag]
    removed_elsewhere: list[str]
    partners: tuple[Path, ...] = ()  # the other files of a RAW and JPEG pair shown as one

    @property
    def keywords(self) -> list[str]:
        return [keyword for keyword, tag in self.tags.items() if tag.applies]

    @property
    def rejected(self) -> list[str]:
        return [keyword for keyword, tag in self.tags.items() if tag is Tag.REJECTED]


@dataclass(frozen=True)
class Suggestion:
    keyword: str
    confidence: float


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


@dataclass(frozen=True)
class ListedKeyword:
    """An entry of a keyword list."""

    path: str
    synonyms: tuple[str, ...] = ()
    category: bool = False  # a level that only organises others, and is not exported


@dataclass(frozen=True)
class SidecarChange:
    """What an export does, or would do, to one sidecar."""

    photo: Path
    sidecar: Path | None  # None with an error
    created: bool = False
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    error: str | None = None

    @property
    def summary(self) -> str:
        changes = [f"+{k}" for k in self.added] + [f"−{k}" for k in self.removed]
        return "  ".join(changes) or "makes its keyword fields agree"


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


@dataclass
class Edit:
    """What an edit changed, which is enough to undo and redo it."""

    tags: list[tuple[int, int, int, int]] = field(default_factory=list)  # photo, keyword, old, new
    keywords: list[tuple[Keyword, Keyword]] = field(default_factory=list)  # old, new
    respelled: list[int] = field(default_factory=list)  # photos whose keyword changed letter case

    @property
    def photos(self) -> set[int]:
        return {photo for photo, *_ in self.tags}.union(self.respelled)

    def __bool__(self) -> bool:
        return bool(self.tags or self.keywords)

    def inverse(self) -> "Edit":
        return Edit(
            [(photo, keyword, new, old) for photo, keyword, old, new in reversed(self.tags)],
            [(new, old) for old, new in reversed(self.keywords)],
            self.respelled,
        )


@dataclass(frozen=True)
class Explanation:
    """What a photo is reconstructed from, heaviest first."""

    words: list[tuple[str, float]]
    photos: list[tuple[Photo, float]]


@dataclass(frozen=True)
class Results:
    photos: list[int]  # best first
    suggested: set[int]  # those that match only by the model's judgement
    understood: str  # the query, said back
    notes: list[str] = field(default_factory=list)  # why the results may be incomplete
    needs_model: bool = False  # part of the query could not be answered at all
    ranked: bool = False  # the model had a say, so there is a "closest" to offer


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
