"""What a search returns."""

from dataclasses import dataclass, field
from enum import Enum

from engine.records.searching import DeadEnd, Note, Part


class Order(Enum):
    RELEVANCE = "relevance"
    DATE = "date"  # newest first
    OLDEST = "oldest"
    NAME = "name"


@dataclass(frozen=True)
class Results:
    photos: list[int]  # best first
    suggested: set[int]  # those that match only by the model's judgement
    needs_model: bool = False  # part of the query could not be answered at all
    ranked: bool = False  # the model had a say, so there is a "closest" to offer
    is_graded: bool = False  # some are better than others, so their order says more than dates
    text: set[int] = field(default_factory=set)  # those found by a bare word in their own data
    parts: list[Part] = field(default_factory=list)  # how the query was understood, in its order
    remarks: list[Note] = field(default_factory=list)
    dead_end: DeadEnd | None = None  # set if no photo fits every part
