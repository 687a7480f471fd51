"""What search says about a query. These are data: each front end makes its own sentences."""

import re
from dataclasses import dataclass
from enum import Enum


class Sense(Enum):
    """What some words of a query were taken for."""

    KEYWORD = "keyword"  # a keyword or a built-in word, confirmed or suggested
    TAG = "tag"  # a keyword, only where it is confirmed
    SUGGESTED = "suggested"
    DESCRIPTION = "description"  # of the picture, for the model to judge
    LIKE = "like"
    PERSON = "person"
    PLACE = "place"
    NEAR = "near"
    DATE = "date"
    FOLDER = "folder"
    NAME = "name"  # of the file
    DETAIL = "detail"  # the title, the caption or another text that the user can edit
    TEXT = "text"  # in the picture
    CAMERA = "camera"
    LENS = "lens"
    FOCAL_LENGTH = "focal"
    APERTURE = "aperture"
    SHUTTER = "shutter"
    ISO = "iso"
    RATING = "rating"
    LABEL = "label"
    EXTENSION = "ext"
    STATE = "is"
    HAS = "has"


@dataclass(frozen=True)
class Reading:
    """One way to take some words, with the query text that asks for just that."""

    sense: Sense
    value: str  # a name in the library's own spelling; a date is in the syntax of `date:`
    query: str
    photos: int | None = None  # how many it finds by itself; None if that was not counted
    detail: str = ""  # which one, for that sense


@dataclass(frozen=True)
class Part:
    """A stretch of a query, `query[start:end]` without any minus, and how it was understood."""

    start: int
    end: int
    reading: Reading  # the main one; a bare word also finds what its other readings find
    alternatives: tuple[Reading, ...] = ()
    negated: bool = False
    either: bool = False  # an OR joins it to the part before
    removal: tuple[int, int] | None = None  # what goes with it, if that is more: `without Tom`


@dataclass(frozen=True)
class Completion:
    """Choosing it puts `reading.query` in place of `query[start:end]`."""

    start: int
    end: int
    reading: Reading
    unfinished: bool = False  # a field's prefix, which still needs its value


def rewritten(query: str, stretch: Part | Completion, text: str) -> str:
    """The query with `text` in place of a stretch. With none, its operators go too."""
    before, after = query[: stretch.start], query[stretch.end :]
    if text:
        return f"{before}{_gap(before)}{text}{'' if after[:1] in ' )' else ' '}{after}"
    if isinstance(stretch, Part) and stretch.removal:
        before, after = query[: stretch.removal[0]], query[stretch.removal[1] :]
    while True:
        before, after = re.sub(r"(?<![^\s(])(-|NOT\s*)+$", "", before).rstrip(), after.lstrip()
        if not (before.endswith("(") and after.startswith(")")):
            break
        before, after = before[:-1], after[1:]
    # In `a OR b c`, the OR still joins something when b has gone.
    if not after or re.match(r"\)|(AND|OR)\b", after):
        before = re.sub(r"(?<![^\s)])(AND|OR)$", "", before).rstrip()
    if not before or before.endswith("("):
        after = re.sub(r"^(AND|OR)\b\s*", "", after)
    return f"{before}{'' if after[:1] in ')' else _gap(before)}{after}"


def _gap(before: str) -> str:
    return "" if before[-1:] in " (-" else " "


class Notice(Enum):
    BAD_VALUE = "bad value"  # `subject` names a field whose value was ignored
    DESCRIPTION_NEEDS_MODEL = "description needs model"  # `subject` is the description
    LIKE_NEEDS_MODEL = "like needs model"
    NOT_ANALYSED = "not analysed"  # `count` photos can be found by their own data alone
    TEXT_NOT_READ = "text not read"  # the setting `ocr` is off
    LOOKALIKES = "lookalikes"  # the last `count` photos only look like `subject` as a whole


@dataclass(frozen=True)
class Note:
    """Why a result may be incomplete, or holds more than was asked for."""

    notice: Notice
    subject: str = ""
    count: int = 0
    cause: str = ""  # an error's own message


@dataclass(frozen=True)
class DeadEnd:
    """Why no photo fits every part of a query."""

    part: Part  # the one to blame
    others_find: int  # photos that all the other parts find together
    respelled: str | None = None  # the whole query with a near spelling that finds photos


@dataclass(frozen=True)
class FieldHelp:
    name: str
    summary: str
    examples: tuple[str, ...]


class Section(Enum):
    THINGS = "things"
    PEOPLE = "people"
    PLACES = "places"
    EVENTS = "events"
    YEARS = "years"


@dataclass(frozen=True)
class Card:
    """Something that the library has photos of."""

    section: Section
    name: str
    category: str  # of a thing, in the chosen language, or the country of a town; may be empty
    confirmed: int
    suggested: int
    covers: tuple[int, ...]  # the ids of its best few photos, the best first
    query: str  # finds its photos
    keyword: str | None = None  # what to review, if its suggestions can be reviewed


@dataclass(frozen=True)
class BuiltInWord:
    """A concept that a keyword can be linked to."""

    id: str
    label: str  # in the chosen language
    category: str  # likewise
