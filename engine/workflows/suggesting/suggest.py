"""Suggestions for photos. All of it only reads a snapshot."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from engine.catalog.catalog import Catalog
from engine.common.arrays import Floats
from engine.common.progress import Progress, Stage, Task
from engine.records.library import Kind, ListedKeyword, Photo
from engine.records.suggestions import Suggestion
from engine.text.keywords import key, leaf, levels
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.choosing import choose
from engine.workflows.words.keyword_model import NEVER

_PHOTOS_A_STEP = 256


@dataclass(frozen=True)
class Request:
    """By default, the confident suggestions from all that the library may suggest."""

    vocabulary: Sequence[ListedKeyword] | None = None  # suggest only these
    top: int | None = None  # so many, however unsure
    confidence: float | None = None  # in place of the setting


class Suggester:
    def __init__(self, catalog: Catalog, snapshot: Snapshot, request: Request) -> None:
        self._catalog, self._snapshot, self._request = catalog, snapshot, request
        confidence = request.confidence or snapshot.settings.confidence
        self._needed = NEVER if request.top else float(logit(confidence))
        allowed = snapshot.vocabulary.allowed(request.vocabulary)
        self._things = [one for one in allowed if snapshot.is_pictured(one)]
        self._others = [one for one in allowed if not snapshot.is_pictured(one)]

    def for_some(self, photos: Sequence[int]) -> dict[int, list[Suggestion]]:
        """Best first. A photo that is not analysed yet is left out."""
        snapshot = self._snapshot
        indices = np.unique(snapshot.photo_index.indices(photos))
        indices = indices[indices >= 0]
        indices = indices[snapshot.model.rows[indices] >= 0]
        ids = snapshot.photo_index.ids[indices].tolist()
        records = {photo.id: photo for photo in self._catalog.photos.get(ids)}
        logits = snapshot.logits(indices, self._things + self._others)
        return {
            photo: self._for_one(records[photo], index, row)
            for photo, index, row in zip(ids, indices.tolist(), logits, strict=True)
            if photo in records
        }

    def for_many(self, photos: Sequence[int]) -> Task[dict[int, list[Suggestion]]]:
        found: dict[int, list[Suggestion]] = {}
        for start in range(0, len(photos), _PHOTOS_A_STEP):
            yield Progress(Stage.SUGGESTING, start, len(photos))
            found |= self.for_some(photos[start : start + _PHOTOS_A_STEP])
        return found

    def _for_one(self, photo: Photo, index: int, logits: Floats) -> list[Suggestion]:
        snapshot, top = self._snapshot, self._request.top
        of_things, of_others = np.split(logits, [len(self._things)])
        has = list(filter(self._is_thing, photo.keywords))
        found = choose(snapshot.model, self._things, of_things, has, top, self._needed)
        for number in np.flatnonzero((of_others >= self._needed) & (of_others > NEVER)):
            one, confidence = self._others[number], float(expit(float(of_others[number])))
            found.append(Suggestion(one.keyword, confidence, snapshot.verdict(one).kind))
        if self._request.vocabulary is None:
            found += self._new_places(photo, index)
        decided = set(map(key, photo.tags))  # the snapshot may not know the last click
        is_open = {key(one.keyword): one for one in found if key(one.keyword) not in decided}
        return sorted(is_open.values(), key=lambda one: -one.confidence)[:top]

    def _new_places(self, photo: Photo, index: int) -> list[Suggestion]:
        has = {key(level) for keyword in photo.keywords for level in levels(keyword)}
        return [
            Suggestion(keyword, float(expit(log_odds)), Kind.PLACE)
            for keyword, log_odds in self._snapshot.place_keywords.for_photo(index)
            if log_odds >= self._needed and key(leaf(keyword)) not in has
        ]

    def _is_thing(self, keyword: str) -> bool:
        kinds = self._snapshot.kinds
        known = kinds.tree.listed.get(key(keyword))
        return known is None or kinds[known].kind is Kind.THING


def by_keyword(found: dict[int, list[Suggestion]]) -> dict[str, list[int]]:
    """The commonest keyword first."""
    photos = defaultdict(list)
    for photo, suggested in found.items():
        for suggestion in suggested:
            photos[suggestion.keyword].append(photo)
    return dict(sorted(photos.items(), key=lambda item: (-len(item[1]), item[0])))
