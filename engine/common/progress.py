"""Long jobs are generators: they yield progress, return their result, and stop when closed."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias, TypeVar

T = TypeVar("T")


class Stage(Enum):
    FINDING = "Finding photos"
    READING = "Reading photos"
    FETCHING = "Fetching from the cloud"
    DOWNLOADING = "Downloading the model"
    PREPARING = "Preparing the model"
    ANALYSING = "Analysing"
    FACES = "Finding faces"
    TEXT = "Reading text in pictures"
    GROUPING = "Grouping faces"
    WORDS = "Learning new words"
    LEARNING = "Learning from your keywords"
    SUGGESTING = "Suggesting"
    FEATURES = "Computing features"
    BACKGROUND = "Fitting the background"
    SCORING = "Scoring"
    TRAINING = "Training"
    COMPARING = "Comparing"
    CATALOGUE = "Reading the catalogue"
    IMPORTING = "Importing"
    EXPORTING = "Exporting"
    COPIES = "Looking for copies"
    SHARING = "Making copies"


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int = 0
    total: int = 0  # 0 when unknown


Task: TypeAlias = Generator[Progress, None, T]


def finish(task: Task[T]) -> T:
    """Run a task to its end with nobody watching."""
    while True:
        try:
            next(task)
        except StopIteration as end:
            result: T = end.value
            return result
