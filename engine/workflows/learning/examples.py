"""What a keyword's photos show, for linking it."""

from collections.abc import Sequence

import numpy as np

from engine.common.arrays import Floats
from engine.records.library import Keyword, Tag
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.thesaurus import Concept

_MOST_EXAMPLES = 12  # the first ones, so that further tagging seldom changes them


class Examples:
    """It scores a keyword's photos again only when they are other photos."""

    def __init__(self, scenes: BuiltInModel, before: "Examples | None") -> None:
        self._scenes = scenes
        self._scored: dict[int, tuple[object, Floats]] = {}
        self._before = before._scored if before else {}

    def logits(self, keyword: Keyword, concepts: Sequence[Concept]) -> Floats:
        """(examples, concepts) log-odds, by the words alone."""
        scenes = self._scenes
        rows = scenes.rows[scenes.tags.having([keyword.id], Tag.CONFIRMED)]
        rows = np.sort(rows[rows >= 0][:_MOST_EXAMPLES])
        if not len(rows):
            return np.empty((0, len(concepts)), np.float32)
        basis = (scenes.table.generation, rows.tobytes(), concepts)
        known = self._before.get(keyword.id)
        if known is None or known[0] != basis:
            known = (basis, scenes.logits(rows, list(map(Candidate.of_word, concepts))))
        self._scored[keyword.id] = known
        return known[1]
