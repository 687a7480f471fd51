"""The rows that each keyword is confident for. After a click, most of that still holds."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints, locate
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import KeywordModel

_KEYWORDS_AT_ONCE = 64
_ALWAYS = sys.maxsize  # a moment after which no row is revised


@dataclass(frozen=True)
class Found:
    rows: Ints  # ascending
    logits: Floats
    basis: object
    moment: int
    size: int  # of the table then


class Matches:
    """For one model. It starts from what was found for the one before, and scores the rest."""

    def __init__(self, model: KeywordModel, needed: float, before: "Matches | None") -> None:
        self._model, self.needed = model, needed
        self._found: dict[Candidate, Found] = {}
        if before and (before.needed, before._model.table.generation) == (
            needed,
            model.table.generation,
        ):
            self._found = before._found.copy()

    def of(self, candidates: Sequence[Candidate]) -> list[Found]:
        model, none = self._model, self._model.rows[:0]
        found, ages = {}, defaultdict(list)
        for one, basis in zip(candidates, model.bases(candidates), strict=True):
            known = self._found.get(one)
            if known is None or known.basis is not basis:
                known = Found(none, none.astype(np.float32), basis, 0, 0)
            found[one] = known
            ages[known.moment if model.is_taught(one) else _ALWAYS, known.size].append(one)
        for (moment, size), alike in ages.items():
            for start in range(0, len(alike), _KEYWORDS_AT_ONCE):
                some = {one: found[one] for one in alike[start : start + _KEYWORDS_AT_ONCE]}
                found |= self._scored_since(moment, size, some)
        self._found.update(found)
        return [found[one] for one in candidates]

    def _scored_since(
        self, moment: int, size: int, before: dict[Candidate, Found]
    ) -> dict[Candidate, Found]:
        total = len(self._model.table)
        now, revised = self._model.revised_since(moment)
        rows = np.concatenate([revised[revised < size], np.arange(size, total)])
        if not len(rows):
            return before
        if whole := len(rows) > total // 4:  # quicker than copying those rows out
            rows = np.arange(total)
        logits, after = self._model.logits(slice(None) if whole else rows, list(before)), {}
        for (one, old), column in zip(before.items(), np.ascontiguousarray(logits.T), strict=True):
            confident, kept = column >= self.needed, locate(rows, old.rows) < 0
            found = np.concatenate([old.rows[kept], rows[confident]])
            order = np.argsort(found, kind="stable")
            values = np.concatenate([old.logits[kept], column[confident]])
            after[one] = Found(found[order], values[order], old.basis, now, total)
        return after
