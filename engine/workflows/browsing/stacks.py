"""Bursts and near-duplicates, found from the neural vectors."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats, Ints
from engine.numerics.near import near_pairs
from engine.workflows.suggesting.learning import LearningScorer

# Cosines of centred vectors.
_DUPLICATE, _BURST = 0.9, 0.75
_BURST_SECONDS = 10
_BLOCK = 4096


class StackFinder:
    def __init__(self, scorer: LearningScorer) -> None:
        self._scorer, self._centred = scorer, scorer.learner.prototype.centred
        self._found: tuple[object, dict[int, int]] = (None, {})

    def stacks(self) -> dict[int, int]:
        """For each photo that is in a stack, a number that the stack's photos share."""
        scorer = self._scorer
        with scorer.lock:
            scorer.refresh()
            if not len(scorer.table):
                return {}
            photo_index, rows, vectors = scorer.tags.photo_index, scorer.rows, scorer.photos.vectors
        if self._found[0] is not rows:
            self._found = (rows, self._find(photo_index, rows, vectors))
        return self._found[1]

    def _find(self, photo_index: PhotoIndex, rows: Ints, vectors: Floats) -> dict[int, int]:
        duplicates = near_pairs(vectors, self._centred, _DUPLICATE)
        pairs = np.hstack([duplicates, self._bursts(photo_index, rows, vectors)])
        graph = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(vectors),) * 2)
        _, stack_of_row = connected_components(graph, directed=False)
        photos, stacks = photo_index.ids[rows >= 0], stack_of_row[rows[rows >= 0]]
        several = np.bincount(stacks)[stacks] > 1
        return dict(zip(photos[several].tolist(), stacks[several].tolist(), strict=True))

    def _bursts(self, photo_index: PhotoIndex, rows: Ints, vectors: Floats) -> Ints:
        """(2, pairs) of rows. A file's own date says nothing: copying gives many the same one."""
        dated = photo_index.mask(self._scorer.catalog.photos.matching("taken NOT NULL"))
        indices = np.flatnonzero(dated & (rows >= 0))
        indices = indices[np.argsort(photo_index.times[indices], kind="stable")]
        soon = np.diff(photo_index.times[indices]) <= _BURST_SECONDS
        pairs = rows[np.stack([indices[:-1][soon], indices[1:][soon]])]
        alike = np.zeros(pairs.shape[1], bool)
        for start in range(0, len(alike), _BLOCK):
            first, second = self._centred(vectors[pairs[:, start : start + _BLOCK]])
            alike[start : start + _BLOCK] = np.sum(first * second, axis=1) >= _BURST
        return pairs[:, alike]
