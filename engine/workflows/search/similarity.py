"""How much each photo resembles a description or another photo. From 0 up it is a match."""

from pathlib import Path

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats
from engine.common.errors import ModelUnavailableError
from engine.media import opening
from engine.media.decode import decode
from engine.media.identity import identify
from engine.workflows.suggesting.learning import LearningScorer
from engine.workflows.suggesting.scorer import NEVER

DESCRIPTION_CUT_OFF = 0.124  # a cosine; benchmarks/descriptions.py chooses it
_STEEPNESS = 40  # log-odds for each unit of cosine
_LONGEST_NAME = 2
_ALIKE_FROM = 0.4  # cosine of centred vectors


def encoded(scorer: LearningScorer, text: str) -> tuple[Floats, Floats | None]:
    """A description's vectors, which are remembered."""
    _require_vectors(scorer)
    scene = scorer.words.of_description(text)
    # A word or two may name a thing that is only part of the picture, as a keyword does.
    thing = scorer.words.of_search_word(text) if len(text.split()) <= _LONGEST_NAME else None
    return scene, thing


def to_description(scorer: LearningScorer, photo_index: PhotoIndex, text: str) -> Floats:
    scene, thing = encoded(scorer, text)
    with scorer.lock:
        logits = _STEEPNESS * (scorer.photos.vectors @ scene - DESCRIPTION_CUT_OFF)
        if thing is not None:
            as_word = scorer.learner.prototype.words.logits(scorer.photos, thing[None])[:, 0]
            logits = np.where(logits < 0, as_word, np.maximum(as_word, logits))
        return _per_photo(scorer, photo_index, logits)


def to_photo(scorer: LearningScorer, photo_index: PhotoIndex, path: Path) -> Floats:
    """The photo need not be in the library; if it is, it may be offline."""
    known = scorer.catalog.photos.in_folder(str(path.parent)).get(path.name)
    identity = scorer.catalog.photos.state(known.id)[1] if known and not path.exists() else None
    if identity is None:
        with opening.reading(path) as file:
            identity = identify(file)
    _require_vectors(scorer)
    with scorer.lock:
        vectors, prototype = scorer.photos.vectors, scorer.learner.prototype
        example = vectors[scorer.table.identities == identity]
        if not len(example):
            example = scorer.analyse(identity, decode(path, scorer.side))[1].vector[None]
        cosines = prototype.along(vectors, prototype.centred(example))[:, 0]
        return _per_photo(scorer, photo_index, 10 * (cosines - _ALIKE_FROM))


def _require_vectors(scorer: LearningScorer) -> None:
    with scorer.lock:
        scorer.refresh()
        if not len(scorer.table):
            raise ModelUnavailableError(
                "That needs photos that the neural model has analysed, and there are none yet: "
                "`tagloom index` analyses them, and so does the window."
            )


def _per_photo(scorer: LearningScorer, photo_index: PhotoIndex, values: Floats) -> Floats:
    return np.append(values, np.float32(NEVER))[scorer.table.rows(photo_index)]
