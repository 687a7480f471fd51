"""What a line of the sidebar stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.text import keywords


class Role(Enum):
    """The names are stored in window.ini."""

    HEADING = auto()
    PAGE = auto()
    STATE = auto()
    SEARCH = auto()
    FOLDER = auto()
    KEYWORD = auto()
    WITHIN = auto()  # a keyword that occurs in the present result


@dataclass(frozen=True)
class Entry:
    role: Role
    value: str

    @property
    def narrows(self) -> bool:
        return self.role in (Role.STATE, Role.FOLDER, Role.KEYWORD)

    @property
    def query(self) -> str:
        if self.role is Role.STATE:
            return "rating:-1" if self == REJECTED_PHOTOS else f"is:{self.value}"
        return f"{'folder' if self.role is Role.FOLDER else 'tag'}:{keywords.quoted(self.value)}"

    def as_text(self) -> str:
        return f"{self.role.name} {self.value}"

    @classmethod
    def from_text(cls, text: str) -> "Entry | None":
        role, _, value = text.partition(" ")
        if role not in Role.__members__ or text == "STATE all":  # format 1's name for no scope
            return None
        return cls(Role[role], value)


@dataclass(frozen=True)
class TreeLine:
    entry: Entry
    parent: Entry | None
    text: str
    icon: str = ""
    count: int | None = None
    tip: str = ""


def query_of(scope: Sequence[Entry]) -> str:
    """Finds the photos of any of the entries."""
    return " OR ".join(entry.query for entry in scope)


PHOTOS, EXPLORE, PEOPLE, MAP, TO_REVIEW, DUPLICATES = (
    Entry(Role.PAGE, name)
    for name in ("photos", "explore", "people", "map", "to review", "duplicates")
)
KEYWORDS, ALBUMS = Entry(Role.HEADING, "keywords"), Entry(Role.HEADING, "albums")
REJECTED_PHOTOS = Entry(Role.STATE, "rejected photo")  # `is:rejected` is about keywords
