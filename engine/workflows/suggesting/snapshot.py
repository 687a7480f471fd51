"""The library and all that has been learned from it, at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.catalog.tag_index import APPLIED, TagIndex
from engine.common.arrays import Floats, Ints, locate
from engine.common.derived import Derived
from engine.common.records import Tag
from engine.common.settings import Settings
from engine.workflows.suggesting.built_in_model import BuiltInModel
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.keyword_model import NEVER, KeywordModel
from engine.workflows.suggesting.matches import Matches
from engine.workflows.suggesting.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Snapshot(Derived):
    """Immutable, so any thread reads it without a lock. Indices are those of `photo_index`.

    A keyword is open on a photo until the user has confirmed or rejected it there.
    """

    settings: Settings
    tags: TagIndex
    vocabulary: Vocabulary
    scenes: BuiltInModel  # descriptions, `like:` and stacks use its vectors whatever the model
    model: KeywordModel
    matches: Matches

    @property
    def photo_index(self) -> PhotoIndex:
        return self.tags.photo_index

    def decided(self, candidate: Candidate) -> Ints:
        """The indices of the photos on which it is not open, perhaps repeated."""
        itself = self.tags.having(candidate.ids, *APPLIED, Tag.REJECTED)
        return np.concatenate([itself, self.tags.having(candidate.below, *APPLIED)])

    def logits(self, indices: Ints | None, candidates: Sequence[Candidate]) -> Floats:
        """(photos, candidates) log-odds, NEVER where not open. `indices` ascend; None is all."""
        rows = self.model.rows if indices is None else self.model.rows[indices]
        logits = np.full((len(rows), len(candidates)), NEVER, np.float32)
        if (analysed := rows >= 0).any():
            if indices is None:
                logits[analysed] = self.model.logits(slice(None), candidates)[rows[analysed]]
            else:
                logits[analysed] = self.model.logits(rows[analysed], candidates)
        for column, candidate in enumerate(candidates):
            if candidate.ids:
                decided = self.decided(candidate)
                decided = decided if indices is None else locate(indices, decided)
                logits[decided[decided >= 0], column] = NEVER
        return logits

    def confident(self, candidates: Sequence[Candidate]) -> list[tuple[Ints, Floats]]:
        """For each, the indices of the photos where it is confident and open, and its log-odds."""
        by_row, starts = self.derived(_photos_by_row)
        found = []
        for candidate, match in zip(candidates, self.matches.of(candidates), strict=True):
            first, copies = starts[match.rows], starts[match.rows + 1] - starts[match.rows]
            before = np.cumsum(copies) - copies
            indices = by_row[np.repeat(first - before, copies) + np.arange(copies.sum())]
            is_open = ~np.isin(indices, self.decided(candidate)) if candidate.ids else slice(None)
            found.append((indices[is_open], np.repeat(match.logits, copies)[is_open]))
        return found

    def best_logits(self, candidates: Sequence[Candidate]) -> Floats:
        """For each photo, NEVER if none of them is confident and open."""
        best = np.full(len(self.photo_index), NEVER, np.float32)
        for indices, logits in self.confident(candidates):
            best[indices] = np.maximum(best[indices], logits)
        return best


def _photos_by_row(snapshot: Snapshot) -> tuple[Ints, Ints]:
    """The photos' indices in the order of their rows, and where each row's begin."""
    rows = snapshot.model.rows
    order = np.argsort(rows, kind="stable")
    return order, np.searchsorted(rows[order], np.arange(len(snapshot.model.table) + 1))
