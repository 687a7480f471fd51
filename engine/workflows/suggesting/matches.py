"""The photos that each keyword is confident for. After a click, most of that still holds."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from engine.common.arrays import Floats, Ints, distinct, locate
from engine.common.progress import Progress, Stage, Task
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.scorer import NEVER, Scorer

_KEYWORDS_A_STEP = 16
_KEYWORDS_AT_ONCE = 64
_ALWAYS = sys.maxsize  # a moment after which no row is revised


@dataclass(frozen=True)
class _Found:
    rows: Ints  # ascending
    logits: Floats
    basis: object
    moment: int
    size: int  # of the table then


class Matches:
    def __init__(self, scorer: Scorer) -> None:
        self._scorer, self._needed = scorer, 0.0
        self._found: dict[Candidate, _Found] = {}

    def best_logits(self, candidates: Sequence[Candidate]) -> Floats:
        """For each photo of the photo index, NEVER if none is confident and open. Hold the lock."""
        scorer, best = self._scorer, np.full(len(self._scorer.rows), NEVER, np.float32)
        for candidate, found in zip(candidates, self.update(candidates), strict=True):
            by_row = np.full(len(scorer.table) + 1, NEVER, np.float32)
            by_row[found.rows] = found.logits
            logits = by_row[scorer.rows]
            logits[scorer.decided(candidate)] = NEVER
            np.maximum(best, logits, out=best)
        return best

    def counts(self, candidates: Sequence[Candidate]) -> Task[dict[str, int]]:
        """For how many photos each candidate is confident and open."""
        scorer, counts = self._scorer, dict[str, int]()
        for start in range(0, len(candidates), _KEYWORDS_A_STEP):
            some = candidates[start : start + _KEYWORDS_A_STEP]
            with scorer.lock:
                scorer.refresh()
                copies = np.bincount(scorer.rows + 1, minlength=len(scorer.table) + 1)[1:]
                for candidate, found in zip(some, self.update(some), strict=True):
                    decided = locate(found.rows, scorer.rows[distinct(scorer.decided(candidate))])
                    counts[candidate.keyword] = int(copies[found.rows].sum() - np.sum(decided >= 0))
            yield Progress(Stage.LEARNING, start, len(candidates))
        return counts

    def update(self, candidates: Sequence[Candidate]) -> list[_Found]:
        """Hold the lock."""
        needed = max(float(logit(self._scorer.catalog.settings().confidence)), NEVER + 1)
        if needed != self._needed:
            self._needed, self._found = needed, {}
        ages, none = defaultdict(list), self._scorer.rows[:0]
        for one, basis in zip(candidates, self._scorer.bases(candidates), strict=True):
            if one not in self._found or self._found[one].basis is not basis:
                self._found[one] = _Found(none, none.astype(np.float32), basis, 0, 0)
            found = self._found[one]
            ages[found.moment if self._scorer.is_taught(one) else _ALWAYS, found.size].append(one)
        for (moment, size), alike in ages.items():
            for start in range(0, len(alike), _KEYWORDS_AT_ONCE):
                self._score_since(moment, size, alike[start : start + _KEYWORDS_AT_ONCE])
        return [self._found[one] for one in candidates]

    def _score_since(self, moment: int, size: int, candidates: list[Candidate]) -> None:
        scorer, total = self._scorer, len(self._scorer.table)
        now, revised = scorer.revised_since(moment)
        rows = np.concatenate([revised[revised < size], np.arange(size, total)])
        if not len(rows):
            return
        if whole := len(rows) > total // 4:  # quicker than copying those rows out
            rows = np.arange(total)
        logits = scorer.logits(slice(None) if whole else rows, candidates)
        for one, column in zip(candidates, np.ascontiguousarray(logits.T), strict=True):
            old, confident = self._found[one], column >= self._needed
            kept = locate(rows, old.rows) < 0
            found = np.concatenate([old.rows[kept], rows[confident]])
            order = np.argsort(found, kind="stable")
            values = np.concatenate([old.logits[kept], column[confident]])
            self._found[one] = _Found(found[order], values[order], old.basis, now, total)
