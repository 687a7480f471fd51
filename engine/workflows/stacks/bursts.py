"""Which photos are frames of one burst: taken within seconds, and of the same thing or person."""

import numpy as np

from engine.catalog import quality
from engine.catalog.catalog import Catalog
from engine.common.arrays import Bools, Ints, unit
from engine.records.facts import DateSource, Media
from engine.workflows.people.analyser import models_in
from engine.workflows.people.table import FaceTable
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import Candidate

_SECONDS = 10
_NEXT = 3  # photos that each is compared with, as another camera's may lie between two frames
# Cosines of centred vectors. Strangers' portraits reach 0.85: see benchmarks/duplicates/stacks.py.
ALIKE, ALIKE_WITH_PEOPLE = 0.75, 0.87
_OF_PEOPLE = [
    Candidate(word, (word,), frozenset(), frozenset(), own=False) for word in ("person", "portrait")
]
_BLOCK = 4096
# Dating a box of scans gives many one day, and a screenshot has its time in its name or PNG text.
_TIMED = f"""length(date) > length('2019-07-14') AND media = '{Media.PHOTO}'
             AND taken_from NOT IN ('{DateSource.NAME}', '{DateSource.PNG}')"""


def burst_pairs(catalog: Catalog, scenes: BuiltInModel, faces: FaceTable | None) -> Ints:
    """(2, pairs) of indices in the photo index."""
    index = scenes.tags.photo_index
    able = index.mask(catalog.photos.matching(_TIMED)) & (scenes.rows >= 0)
    indices = np.flatnonzero(able & ~quality.looks_like_a_screenshot(catalog, index))
    indices = indices[np.argsort(index.times[indices], kind="stable")]
    pairs = np.hstack([np.stack([indices[:-by], indices[by:]]) for by in range(1, _NEXT + 1)])
    pairs = pairs[:, index.times[pairs[1]] - index.times[pairs[0]] <= _SECONDS]
    blocks = np.split(pairs, range(_BLOCK, pairs.shape[1], _BLOCK), axis=1)
    pairs = np.hstack([some[:, are_alike(scenes, scenes.rows[some])] for some in blocks])
    return pairs if faces is None else pairs[:, ~_show_strangers(faces, index.ids[pairs])]


def are_alike(scenes: BuiltInModel, rows: Ints) -> Bools:
    """Takes (2, pairs) of the scenes' rows."""
    first, second = (built_in().centred_photos(scenes.vectors[some]) for some in rows)
    cosines = np.sum(first * second, axis=1)
    alike: Bools = cosines >= ALIKE
    if len(doubtful := np.flatnonzero(alike & (cosines < ALIKE_WITH_PEOPLE))):
        asked, inverse = np.unique(rows[:, doubtful], return_inverse=True)
        has_people = scenes.logits(asked, _OF_PEOPLE).max(axis=1) > 0
        alike[doubtful] = ~has_people[inverse].reshape(2, -1).any(axis=0)
    return alike


def _show_strangers(faces: FaceTable, photos: Ints) -> Bools:
    """For each pair, whether both have faces and none of one is like any of the other."""
    columns, strangers = faces.results.columns, np.zeros(photos.shape[1], bool)
    with_faces = faces.photo_index.ids[faces.counts > 0]
    for pair in np.flatnonzero(np.isin(photos, with_faces).all(axis=0)):
        rows = [faces.rows[faces.on(photo)] for photo in photos[:, pair].tolist()]
        first, second = (unit(columns["vectors"][some].astype(np.float32)) for some in rows)
        strangers[pair] = (first @ second.T).max() < models_in(columns)[rows[0][0]]["lookalike"]
    return strangers
