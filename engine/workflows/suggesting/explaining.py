"""Why a photo got its suggestions."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.records import Tag
from engine.common.suggestions import Explanation
from engine.workflows.suggesting.built_in import built_in
from engine.workflows.suggesting.snapshot import Snapshot

_EXPLAINED = 8


def explanation(catalog: Catalog, snapshot: Snapshot, photo: int) -> Explanation:
    model, tags = snapshot.scenes, snapshot.tags
    (index,) = snapshot.photo_index.indices([photo])
    if snapshot.model is not model or index < 0 or (row := model.rows[index]) < 0:
        return Explanation([], [])
    code, atoms = model.photos.codes[row], built_in().atoms
    words = [(atoms[n], float(code[n])) for n in np.argsort(-code)[:_EXPLAINED] if code[n] > 0]
    if not model.tagged:
        return Explanation(words, [])
    codes = model.codes(np.array([row]))
    weights = codes.weights.toarray()[0]
    heaviest = np.argsort(-weights)[: min(_EXPLAINED, np.count_nonzero(weights))]
    tagged = tags.indices[tags.states != Tag.AUTOMATIC]
    photo_of = dict(zip(model.rows[tagged], tags.photo_index.ids[tagged].tolist(), strict=True))
    photos = catalog.photos.get([photo_of[r] for r in model.tagged.rows[codes.tagged[heaviest]]])
    return Explanation(words, list(zip(photos, weights[heaviest].tolist(), strict=True)))
