"""The rows that each keyword is confident for. After a click, most of that still holds."""

import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats, Ints, locate
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import KeywordModel

_KEYWORDS_AT_ONCE = 64
NEVER_REVISED = sys.maxsize  # the moment of a keyword that no tagged photo has a say in


class Found(NamedTuple):
    rows: Ints  # ascending
    logits: Floats
    # What it was made from:
    basis: int
    moment: int
    size: int  # of the table


class Matches:
    """For one model. It starts from what was found before, and scores the rest."""

    def __init__(self, model: KeywordModel, needed: float, known: Mapping[str, Found]) -> None:
        """`known` is by keyword, for the same `needed` and the same generation of the table."""
        self.model, self.needed, self._found = model, needed, dict(known)

    def known(self) -> dict[str, Found]:
        return self._found.copy()

    def of(self, candidates: Sequence[Candidate]) -> list[Found]:
        found, ages = {}, defaultdict(list)
        for one in candidates:
            known, basis = self._found.get(one.keyword), self.model.basis(one)
            if known is None or known.basis != basis:
                moment = 0 if self.model.is_taught(one) else NEVER_REVISED
                known = Found(np.empty(0, np.int32), np.empty(0, np.float32), basis, moment, 0)
            found[one] = known
            ages[known.moment, known.size].append(one)
        for (moment, size), alike in ages.items():
            for start in range(0, len(alike), _KEYWORDS_AT_ONCE):
                some = {one: found[one] for one in alike[start : start + _KEYWORDS_AT_ONCE]}
                found |= self._scored_since(moment, size, some)
        self._found.update({one.keyword: known for one, known in found.items()})
        return [found[one] for one in candidates]

    def _scored_since(
        self, moment: int, size: int, before: dict[Candidate, Found]
    ) -> dict[Candidate, Found]:
        total = len(self.model.table)
        now, revised = self.model.revised_since(moment)
        rows = np.concatenate([revised[revised < size], np.arange(size, total)], dtype=np.int32)
        if not len(rows):
            return before
        if whole := len(rows) > total // 4:  # quicker than copying those rows out
            rows = np.arange(total, dtype=np.int32)
        logits, after = self.model.logits(slice(None) if whole else rows, list(before)), {}
        for (one, old), column in zip(before.items(), np.ascontiguousarray(logits.T), strict=True):
            confident, kept = column >= self.needed, locate(rows, old.rows) < 0
            found = np.concatenate([old.rows[kept], rows[confident]])
            order = np.argsort(found, kind="stable")
            values = np.concatenate([old.logits[kept], column[confident]])
            after[one] = Found(found[order], values[order], old.basis, max(now, moment), total)
        return after
