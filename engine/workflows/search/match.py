"""What a query, or a piece of one, makes of every photo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import numpy as np

from engine.common.arrays import Bools, Floats, Ints
from engine.records.searching import Part


class Grade(IntEnum):
    """The evidence for a photo. Results come in this order, the highest first."""

    NONE = 0
    LOOKALIKE = 1  # it fits the words only if they are all taken as one description
    SUGGESTED = 2  # by the model's judgement
    TEXT = 3  # a bare word is somewhere in its own data
    CONFIRMED = 4


@dataclass(frozen=True)
class Match:
    """Arrays over the photo index."""

    grades: Ints
    scores: Floats  # the log of the chance that it is meant, which orders the photos of a grade

    @classmethod
    def of(cls, found: Bools, grade: Grade = Grade.CONFIRMED, score: float = 0) -> "Match":
        return cls(found * np.int8(grade), np.full(len(found), score, np.float32))

    @classmethod
    def judged(cls, found: Bools, logits: Floats) -> "Match":
        scores = np.zeros(len(found), np.float32)
        scores[found] = -np.logaddexp(0, -logits[found])
        return cls(found * np.int8(Grade.SUGGESTED), scores)

    @property
    def found(self) -> Bools:
        return self.grades > Grade.NONE

    @property
    def fitting(self) -> Bools:
        """Found, and no mere lookalike."""
        return self.grades > Grade.LOOKALIKE

    def __and__(self, other: "Match") -> "Match":
        """A photo is as well founded as its weaker side."""
        return Match(np.minimum(self.grades, other.grades), self.scores + other.scores)

    def __or__(self, other: "Match") -> "Match":
        is_tie = self.grades == other.grades
        is_better = (other.grades > self.grades) | (is_tie & (other.scores > self.scores))
        scores = np.where(is_better, other.scores, self.scores)
        return Match(np.maximum(self.grades, other.grades), scores)

    def at_most(self, grade: Grade, score: float = 0) -> "Match":
        """With no grade above this one, and `score` added."""
        return Match(np.minimum(self.grades, np.int8(grade)), self.scores + np.float32(score))

    def without(self, photos: Bools) -> "Match":
        return Match(self.grades * ~photos, self.scores)


@dataclass(frozen=True)
class Outcome:
    """A match, and how its piece of the query was understood."""

    match: Match
    parts: Sequence[Part] = ()
    conditions: Sequence[tuple[Part, Bools]] = ()  # what must all hold, each with a part to blame

    @classmethod
    def of_part(cls, match: Match, part: Part) -> "Outcome":
        return cls(match, [part], [(part, match.fitting)])

    def also(self, match: Match) -> "Outcome":
        """With more photos, and understood as before."""
        return replace(self, match=self.match | match)

    def __and__(self, other: "Outcome") -> "Outcome":
        parts, conditions = [*self.parts, *other.parts], [*self.conditions, *other.conditions]
        return Outcome(self.match & other.match, parts, conditions)
