"""The kinds of work that the scheduler runs, and what it announces."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from engine.common.progress import Progress
from engine.records.settings import Settings


class Work(Enum):
    """The most urgent first."""

    EDIT = auto()  # one at a time, in order, and finished even when the scheduler closes
    READ = auto()  # of the catalog alone
    SUGGESTIONS = auto()  # for the photos on the screen
    PREVIEW = auto()
    SEARCH = auto()
    THUMBNAIL = auto()
    COUNT = auto()  # whatever goes over the whole library for a sidebar or a page
    # The rest gives way to other programs too.
    SCAN = auto()
    EXPORT = auto()
    ANALYSIS = auto()
    SLOW_ANALYSIS = auto()  # by the analysers that run last, for which nothing else waits
    CHORE = auto()  # such as training, or finding stacks
    LEARNING = auto()  # the scheduler's own: it takes no jobs


class Subject(Enum):
    PHOTOS = auto()
    KEYWORDS = auto()
    TAGS = auto()
    SETTINGS = auto()
    FACES = auto()  # what the user and the files say about them


@dataclass(frozen=True)
class Changed:
    """By this process or another."""

    subjects: frozenset[Subject]
    settings: Settings


@dataclass(frozen=True)
class Learned:
    """There is a new snapshot, so suggestions and searches may have other answers."""


@dataclass(frozen=True)
class Counted:
    suggested: dict[str, int]  # for how many photos each of the user's keywords is suggested


@dataclass(frozen=True)
class Progressed:
    work: Work
    progress: Progress


@dataclass(frozen=True)
class Finished:
    """No job of this kind is left."""

    work: Work


@dataclass(frozen=True)
class Failed:
    """A job without a handler of its own."""

    work: Work
    message: str


@dataclass(frozen=True)
class AnalysisState:
    model_missing: bool = False  # photos wait for a download, for which the user is asked
    suggestions_wait: bool = False  # for it too, and not just faces or text
    is_downloading: bool = False
    error: str = ""  # why the analysis stopped, or the download failed


Event: TypeAlias = Changed | Learned | Counted | Progressed | Finished | Failed | AnalysisState
