"""A stack holds a moment: its burst and its copies, with the best on top."""

import numpy as np

from engine.catalog import quality
from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats, Ints
from engine.common.late import scipy
from engine.workflows.duplicates.families import families
from engine.workflows.duplicates.sets import duplicate_sets
from engine.workflows.people.table import FaceTable
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.stacks.bursts import burst_pairs


def stacks(catalog: Catalog, scenes: BuiltInModel, faces: FaceTable | None) -> dict[int, int]:
    """Each stacked photo and its stack's number. A stack's best photos come first."""
    index = scenes.tags.photo_index
    pairs = np.hstack([_copy_pairs(catalog, index), burst_pairs(catalog, scenes, faces)])
    if not pairs.size:
        return {}
    graph = scipy.sparse.coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (len(index),) * 2)
    _, stack = scipy.sparse.csgraph.connected_components(graph, directed=False)
    order = _best_first(catalog, index)
    order = order[np.bincount(stack)[stack[order]] > 1]
    return dict(zip(index.ids[order].tolist(), stack[order].tolist(), strict=True))


def _copy_pairs(catalog: Catalog, index: PhotoIndex) -> Ints:
    family = families(catalog, index)
    order = np.argsort(family, kind="stable")
    same = (np.diff(family[order]) == 0) & (family[order][1:] != 0)
    return np.stack([order[:-1][same], order[1:][same]])


def _best_first(catalog: Catalog, index: PhotoIndex) -> Ints:
    """By the user's rating, then originals before their copies, then by sharpness."""
    lesser = index.mask([other for one in duplicate_sets(catalog) for other in one.others])
    sharpness = np.nan_to_num(quality.sharpness(catalog, index))
    return np.lexsort((-sharpness, lesser, -_ratings(catalog, index)))


def _ratings(catalog: Catalog, index: PhotoIndex) -> Floats:
    rated = np.array(catalog.database.rows("SELECT id, rating FROM photos WHERE rating"), np.int64)
    photos, stars = rated.reshape(-1, 2).T
    ratings = np.zeros(len(index) + 1, np.float32)  # the last is for those that are not shown
    ratings[index.indices(photos)] = stars
    return ratings[:-1]
