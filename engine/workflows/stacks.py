"""Bursts and near-duplicates, found from the neural vectors."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from engine.catalog.roster import Roster
from engine.numerics.near import near_pairs
from engine.plain.arrays import Floats, Ints
from engine.workflows.learning import LearningScorer

# Cosines of centred vectors.
_DUPLICATE, _BURST = 0.9, 0.75
_BURST_SECONDS = 10
_BLOCK = 4096


class StackFinder:
    def __init__(self, scorer: LearningScorer) -> None:
        self._scorer, self._centred = scorer, scorer.learner.likeness.centred
        self._found: tuple[object, dict[int, int]] = (None, {})

    def stacks(self) -> dict[int, int]:
        """For each photo that is in a stack, a number that the stack's photos share."""
        scorer = self._scorer
        with scorer.lock:
            scorer.refresh()
            if not len(scorer.table):
                return {}
            roster, rows, vectors = scorer.tags.roster, scorer.rows, scorer.photos.vectors
        if self._found[0] is not rows:
            self._found = (rows, self._find(roster, rows, vectors))
        return self._found[1]

    def _find(self, roster: Roster, rows: Ints, vectors: Floats) -> dict[int, int]:
        duplicates = near_pairs(vectors, self._centred, _DUPLICATE)
        pairs = np.hstack([duplicates, self._bursts(roster, rows, vectors)])
        graph = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(vectors),) * 2)
        _, stack_of_row = connected_components(graph, directed=False)
        photos, stacks = roster.ids[rows >= 0], stack_of_row[rows[rows >= 0]]
        several = np.bincount(stacks)[stacks] > 1
        return dict(zip(photos[several].tolist(), stacks[several].tolist(), strict=True))

    def _bursts(self, roster: Roster, rows: Ints, vectors: Floats) -> Ints:
        """(2, pairs) of rows. A file's own date says nothing: copying gives many the same one."""
        dated = roster.mask(self._scorer.catalog.photos.matching("taken NOT NULL"))
        places = np.flatnonzero(dated & (rows >= 0))
        places = places[np.argsort(roster.times[places], kind="stable")]
        soon = np.diff(roster.times[places]) <= _BURST_SECONDS
        pairs = rows[np.stack([places[:-1][soon], places[1:][soon]])]
        alike = np.zeros(pairs.shape[1], bool)
        for start in range(0, len(alike), _BLOCK):
            first, second = self._centred(vectors[pairs[:, start : start + _BLOCK]])
            alike[start : start + _BLOCK] = np.sum(first * second, axis=1) >= _BURST
        return pairs[:, alike]
