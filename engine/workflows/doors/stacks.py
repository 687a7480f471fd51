"""`library.stacks`: bursts and near-duplicates, found from the neural vectors."""

import numpy as np

from engine.catalog.result_table import ResultTable
from engine.common.arrays import Ints
from engine.common.late import scipy
from engine.numerics.near import near_pairs
from engine.workflows.learning.learner import Learner
from engine.workflows.scenes.analyser import scenes_in
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.built_in import built_in

# Cosines of centred vectors.
_DUPLICATE, _BURST = 0.9, 0.75
_BURST_SECONDS = 10
_BLOCK = 4096


class Stacks:
    def __init__(self, learner: Learner) -> None:
        self._learner = learner

    def find(self) -> dict[int, int]:
        """For each photo that is in a stack, a number that the stack's photos share."""
        scenes = self._learner.snapshot().scenes
        rows, count = scenes.rows, len(scenes.table)
        if not count:
            return {}
        pairs = np.hstack([scenes.table.derived(_duplicates), self._bursts(scenes)])
        graph = scipy.sparse.coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (count, count))
        _, stack_of_row = scipy.sparse.csgraph.connected_components(graph, directed=False)
        photos, stacks = scenes.tags.photo_index.ids[rows >= 0], stack_of_row[rows[rows >= 0]]
        several = np.bincount(stacks)[stacks] > 1
        return dict(zip(photos[several].tolist(), stacks[several].tolist(), strict=True))

    def _bursts(self, scenes: BuiltInModel) -> Ints:
        """(2, pairs) of rows. A file's own date says nothing: copying gives many the same one."""
        photo_index, vectors = scenes.tags.photo_index, scenes.vectors
        indices = np.flatnonzero((photo_index.dated > 0) & (scenes.rows >= 0))
        indices = indices[np.argsort(photo_index.times[indices], kind="stable")]
        soon = np.diff(photo_index.times[indices]) <= _BURST_SECONDS
        pairs = scenes.rows[np.stack([indices[:-1][soon], indices[1:][soon]])]
        alike = np.zeros(pairs.shape[1], bool)
        for start in range(0, len(alike), _BLOCK):
            some = pairs[:, start : start + _BLOCK]
            first, second = (built_in().centred_photos(vectors[rows]) for rows in some)
            alike[start : start + _BLOCK] = np.sum(first * second, axis=1) >= _BURST
        return pairs[:, alike]


def _duplicates(table: ResultTable) -> Ints:
    return near_pairs(scenes_in(table).vectors, built_in().centred_photos, _DUPLICATE)
