"""How much each photo resembles a description or another photo. From 0 up it is a match."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.arrays import Floats
from engine.common.errors import ModelUnavailableError
from engine.features.neural.prompts import description_vector, word_vector
from engine.media import opening
from engine.media.identity import identify
from engine.workflows.analysis.analyser import Decoded
from engine.workflows.scenes.analyser import SceneAnalyser, whole_vector
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.keyword_model import NEVER

_LONGEST_NAME = 2  # words
_STEEPNESS = 10  # log-odds for each unit of cosine
_ALIKE_FROM = 0.4  # cosine of centred vectors
_TEXTS_REMEMBERED = 256


class Similarity:
    def __init__(self, catalog: Catalog, analyser: SceneAnalyser) -> None:
        self._catalog, self._analyser = catalog, analyser
        self._encoded = lru_cache(_TEXTS_REMEMBERED)(self._encode)

    @property
    def has_text_encoder(self) -> bool:
        return self._analyser.neural.text_ready

    def to_description(self, scenes: BuiltInModel, text: str) -> Floats:
        _require_vectors(scenes)
        scene, thing = self._encoded(text)
        logits = scenes.description_logits(scene)
        if thing is not None:
            as_word = scenes.name_logits(thing)
            logits = np.where(logits < 0, as_word, np.maximum(as_word, logits))
        return _per_photo(scenes, logits)

    def to_photo(self, scenes: BuiltInModel, path: Path) -> Floats:
        """The photo need not be in the library; if it is, it may be offline."""
        photos = self._catalog.photos
        known = photos.in_folder(str(path.parent)).get(path.name)
        identity = photos.state(known.id)[1] if known and not path.exists() else None
        if identity is None:
            with opening.reading(path) as file:
                identity = identify(file)
        _require_vectors(scenes)
        example = scenes.table.rows_of(identity)
        if example is None:
            picture = Decoded(identity, path, self._analyser.side)
            example = self._analyser.analyse(picture)
        return _per_photo(
            scenes, _STEEPNESS * (scenes.cosines(whole_vector(example)) - _ALIKE_FROM)
        )

    def _encode(self, text: str) -> tuple[Floats, Floats | None]:
        encode = self._analyser.neural.text_encoder()
        # A word or two may name a thing that is only part of the picture, as a keyword does.
        is_name = len(text.split()) <= _LONGEST_NAME
        thing = word_vector(encode, text) if is_name else None
        return description_vector(encode, text), thing


def _require_vectors(scenes: BuiltInModel) -> None:
    if not len(scenes.table.identities):
        raise ModelUnavailableError(
            "That needs photos that the neural model has analysed, and there are none yet: "
            "`tagloom index` analyses them, and so does the window."
        )


def _per_photo(scenes: BuiltInModel, values: Floats) -> Floats:
    return np.append(values, np.float32(NEVER))[scenes.rows]
