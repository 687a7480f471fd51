"""Why a photo got its suggestions, in evidence that a person would accept."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.arrays import Ints
from engine.numerics.logistic import expit
from engine.records.library import Photo, Tag
from engine.records.suggestions import Explanation
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import Candidate

_EXPLAINED = 8
_LOOK_ALIKE = 0.3  # the centred cosine from which a person sees what two photos have in common


def scene_row(snapshot: Snapshot, photo: int) -> int | None:
    """The photo's row, if the built-in model judges it and has seen it."""
    (index,) = snapshot.photo_index.indices([photo])
    if snapshot.model is not snapshot.scenes or index < 0 or snapshot.scenes.rows[index] < 0:
        return None
    return int(snapshot.scenes.rows[index])


def explanation(catalog: Catalog, snapshot: Snapshot, photo: int) -> Explanation:
    """The built-in words that the photo shows, and the tagged photos that rebuild it."""
    if (row := scene_row(snapshot, photo)) is None:
        return Explanation([], [])
    model, names, rows = snapshot.scenes, built_in().names, np.array([row])
    (logits,) = model.scenes.word_logits(rows, np.arange(len(names)))
    surest = np.argsort(-logits, kind="stable")[:_EXPLAINED]
    words = [(names[n], float(expit(logits[n]))) for n in surest if logits[n] >= 0]
    atoms, weights = model.neighbours.code_of(model.scenes, row)
    alike = np.flatnonzero(model.centred(atoms) @ model.centred(rows)[0] >= _LOOK_ALIKE)
    heaviest = alike[np.argsort(-weights[alike])[:_EXPLAINED]]
    tags = snapshot.tags
    photos = _photos(catalog, snapshot, atoms[heaviest], tags.indices[tags.states != Tag.AUTOMATIC])
    return Explanation(words, list(zip(photos, weights[heaviest].tolist(), strict=True)))


def supporting_photos(
    catalog: Catalog, snapshot: Snapshot, photo: int, candidate: Candidate, most: int
) -> list[Photo]:
    """The keyword's examples that are most like the photo.

    Where the name alone would do, only those that really look alike are worth showing.
    """
    model, row = snapshot.scenes, scene_row(snapshot, photo)
    if row is None or not model.is_taught(candidate):
        return []
    examples = np.setdiff1d(model.examples(candidate).confirmed, [row])
    cosines = model.centred(examples) @ model.centred(np.array([row]))[0]
    nearest = np.argsort(-cosines)[:most]
    if model.lessons([candidate])[0].trust == 1:
        nearest = nearest[cosines[nearest] >= _LOOK_ALIKE]
    having = snapshot.tags.having(candidate.ids | candidate.below, Tag.CONFIRMED)
    return _photos(catalog, snapshot, examples[nearest], having)


def _photos(catalog: Catalog, snapshot: Snapshot, rows: Ints, among: Ints) -> list[Photo]:
    """For each row, one of its copies among these photos of the photo index."""
    ids, rows_among = snapshot.photo_index.ids[among], snapshot.scenes.rows[among]
    return catalog.photos.get([int(ids[np.argmax(rows_among == row)]) for row in rows])
