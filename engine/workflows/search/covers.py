"""Which few photos stand for a card of Explore."""

import numpy as np

from engine.catalog import quality
from engine.common.arrays import Floats, Ints, unit
from engine.workflows.search.best import stars_of
from engine.workflows.search.scope import Scope

_COVERS, _CONSIDERED = 4, 24  # photos; the latter of the sure ones, and of the guessed ones
# Added to standard scores of how well the photos show the card's subject.
_A_STAR, _FLAWED, _GUESSED = 0.2, -3, -0.5


class Covers:
    def __init__(self, scope: Scope) -> None:
        self._ids, self._scenes = scope.photos.ids, scope.judge.snapshot.scenes
        catalog, photos, stars = scope.catalog, scope.photos, stars_of(scope)
        is_blurry = quality.sharpness(catalog, photos) < quality.BLURRY_BELOW
        is_flawed = is_blurry | quality.looks_like_a_screenshot(catalog, photos) | (stars < 0)
        self._merits = _A_STAR * stars + _FLAWED * is_flawed

    def choose(
        self, sure: Ints, guessed: Ints, logits: Floats, word: Floats | None
    ) -> tuple[int, ...]:
        """The photos' ids, the best first. `word` is the vector of a thing's name.

        A thing may be a speck in a photo that has it, so the whole picture should resemble its
        name. Anything else is shown by what is most typical of its photos.
        """
        spread = sure[:: -(len(sure) // _CONSIDERED or 1)][:_CONSIDERED]
        surest = guessed[np.argpartition(-logits, min(_CONSIDERED, len(logits) - 1))[:_CONSIDERED]]
        indices = np.concatenate([spread, surest])
        scores = self._merits[indices] + _GUESSED * (np.arange(len(indices)) >= len(spread))
        rows = self._scenes.rows[indices]
        if (is_seen := rows >= 0).any():
            vectors = self._scenes.centred(rows[is_seen])
            fits = vectors @ (unit(vectors.mean(axis=0)) if word is None else word)
            scores[is_seen] += (fits - fits.mean()) / (fits.std() or 1)
        best = indices[np.argsort(-scores, kind="stable")]
        return tuple(dict.fromkeys(self._ids[best].tolist()))[:_COVERS]
