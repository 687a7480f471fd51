"""How likely a face is to show a person, from the faces that have the name and from their groups.

A sparse code over the named faces did no better than their mean, so this uses means: one of all
the named faces, and one for each group that has some, since people change over the years.
"""

from dataclasses import dataclass

import numpy as np

from engine.annotation.faces.closeness import DOUBT, Scaled, joined
from engine.common.arrays import Bools, Floats, Ints, locate

# From the tuning half of `benchmarks.faces`, with SFace. The slope is that of a logistic fit. Even
# odds are put higher than it has them, where toddlers are seldom taken for each other.
_SLOPE = 4.0
_EVEN_ODDS = 1.2  # the closeness, to which DOUBT adds for few faces and for few named ones
_MOST_LOOKS = 12
_MOST_DISPUTED = 1 / 3  # of a group's named faces, for its unnamed ones still to count
_MOST_REJECTED = 256


@dataclass(frozen=True, eq=False)
class Look:
    members: Ints  # ascending
    named: int  # how many of them are examples


class Groups:
    """The faces of each group. Group 0 is that of the faces that have none."""

    def __init__(self, numbers: Ints) -> None:
        self.numbers, self.sizes = numbers, np.bincount(numbers, minlength=1)
        self._order, self._ends = np.argsort(numbers, kind="stable"), np.cumsum(self.sizes)

    def members(self, number: int) -> Ints:
        """Ascending."""
        if not 0 < number < len(self.sizes):
            return self._order[:0]
        return self._order[self._ends[number] - self.sizes[number] : self._ends[number]]


def looks_of(examples: Ints, rejected: Ints, groups: Groups, is_taken: Bools) -> list[Look]:
    """`is_taken` tells for each face whether it is anybody's example."""
    numbers, counts = np.unique(groups.numbers[examples], return_counts=True)
    looks = []
    for index in np.argsort(-groups.sizes[numbers], kind="stable")[:_MOST_LOOKS]:
        if numbers[index]:
            members = groups.members(numbers[index])
            own = locate(examples, members) >= 0
            disputed = ~own & (is_taken[members] | (locate(rejected, members) >= 0))
            is_pure = disputed.sum() <= _MOST_DISPUTED * counts[index]
            looks.append(Look(members[~disputed if is_pure else own], int(counts[index])))
    is_covered = len(looks) == 1 and looks[0].named == len(examples)
    return looks if is_covered else [*looks, Look(examples, len(examples))]


class Appearance:
    """One person's looks, and the faces that were said not to be theirs."""

    def __init__(self, faces: Scaled, looks: list[Look], rejected: Ints) -> None:
        self._faces, self._looks = faces, looks
        self._means = joined(*(faces[look.members].mean() for look in looks))
        nearness = self._means.closeness(faces[rejected]).max(axis=0)
        self._rejected = faces[rejected[np.argsort(-nearness)[:_MOST_REJECTED]]]

    def logits(self, floor: float) -> Floats:
        """The log-odds of every face. Below `floor` they are rough."""
        faces = self._faces
        closeness = self._means.closeness(faces)
        for row, look in zip(closeness, self._looks, strict=True):
            members, size = look.members, len(look.members)
            others = max(size - 1, 1)
            # A face must not vouch for itself.
            left_out = (size * row[members] - faces[members].self_closeness() - DOUBT) / others
            row -= DOUBT / size
            row[members] = left_out
            row -= DOUBT / look.named
        logits: Floats = _SLOPE * (closeness.max(axis=0) - _EVEN_ODDS)
        if len(self._rejected):
            likely = np.flatnonzero(logits > floor)
            nearest = faces[likely].closeness(self._rejected).max(axis=1)
            logits[likely] -= np.logaddexp(0, _SLOPE * (nearest - _EVEN_ODDS - 2 * DOUBT))
        return logits


def against_rivals(logits: Floats, contests: Ints) -> Floats:
    """The log-odds of each entry if at most one of those in a contest is right."""
    odds = np.exp(logits.astype(np.float64).clip(max=25))
    rivals = np.bincount(contests, odds)[contests] - odds
    return np.asarray(logits - np.log1p(rivals.clip(min=0)), np.float32)
