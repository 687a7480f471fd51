"""What a source of bare words is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from engine.records.searching import Reading
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.sources.phrase import Phrase


class Role(IntEnum):
    """What some words are to the rest of their run. Where sources differ, the highest holds."""

    FILLER = auto()
    DESCRIPTION = auto()  # the library has nothing by this name
    TEXT = auto()  # only a caption or the like has it, so it may also be a word of a description
    THING = auto()
    SETTING = auto()  # how a photo was taken or rated, which describes no picture
    FACT = auto()  # a person, place, date, folder, file number, or keyword that is no thing


class Claim(NamedTuple):
    role: Role
    is_whole: bool = True  # the words are all of a name, and not just some of it


class Standing(IntEnum):
    """A chip lists its readings in this order. The first three are names."""

    OWN_KEYWORD = auto()
    BUILT_IN_WORD = auto()
    NAME = auto()  # of a person, a place or a date
    OTHER = auto()


class Courtesy(Enum):
    """What becomes of a find where the same words are a name that has photos."""

    NONE = auto()
    GOES_LAST = auto()  # after even the suggested photos
    STEPS_ASIDE = auto()  # only the chip's menu offers it: `apple` is no iPhone's photo


@dataclass(frozen=True)
class Find:
    reading: Reading
    match: Match
    standing: Standing = Standing.OTHER


class Source(ABC):
    courtesy = Courtesy.NONE

    def claim(self, phrase: Phrase) -> Claim | None:
        """Whether the words belong together. It is asked of every stretch of a run, so be quick."""
        return None

    def mention(self, phrase: Phrase, *, is_alone: bool) -> Role | None:
        """For a source that is too large to claim words: it is asked of those that none claims."""
        return None

    @abstractmethod
    def finds(self, phrase: Phrase) -> Iterable[Find]:
        """The likeliest reading first."""


def by_field(
    name: str, value: str, phrase: Phrase, standing: Standing = Standing.OTHER, score: float = 0
) -> Find:
    """What a field finds. `score` orders the photos that are found by their own data."""
    field, scope = FIELDS[name], phrase.scope
    match = field.match(value, scope).at_most(Grade.TEXT, score)
    return Find(field.reading(value, scope), match, standing)
