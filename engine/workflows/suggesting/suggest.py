"""Suggestions for photos. All of it only reads a snapshot."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.arrays import Floats, Ints
from engine.common.progress import Progress, Stage, Task
from engine.numerics.logistic import expit, logit
from engine.records.library import Kind, ListedKeyword, Photo
from engine.records.suggestions import Confident, Suggestion
from engine.text.keywords import key, leaf, levels
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.chances import (
    FROM_HABIT,
    Chances,
    chances,
    trust_in_habit,
)
from engine.workflows.suggesting.choosing import choose, has_own_vocabulary, most_offered
from engine.workflows.suggesting.describing import described
from engine.workflows.suggesting.grounds import because_there
from engine.workflows.words.built_in import built_in
from engine.workflows.words.keyword_model import NEVER

_PHOTOS_A_STEP = 64
_LESS_LIKELY, _MOST_LESS_LIKELY = 0.04, 15  # a confidence, and a number of keywords
_WINDOW_ORDER = (Kind.PERSON, Kind.PLACE, Kind.EVENT, Kind.THING)


@dataclass(frozen=True)
class Request:
    """By default, the confident suggestions from all that the library may suggest."""

    vocabulary: Sequence[ListedKeyword] | None = None  # suggest only these
    top: int | None = None  # so many, however unsure
    confidence: float | None = None  # in place of the setting
    explained: bool = True  # with `seen` and `because`


class Suggester:
    def __init__(self, catalog: Catalog, snapshot: Snapshot, request: Request) -> None:
        self._catalog, self._snapshot, self._request = catalog, snapshot, request
        self._needed = self._from_habit = request.confidence or snapshot.settings.confidence
        if request.top:
            self._needed = self._from_habit = 0
        elif not (request.confidence or catalog.has_setting("confidence")):
            self._from_habit = FROM_HABIT
        self._allowed = snapshot.vocabulary.allowed(request.vocabulary)
        self._is_by_confidence = bool(request.top) or request.vocabulary is not None
        self._most_offered = snapshot.vocabulary.derived(most_offered)
        self._takes_new_words = not snapshot.derived(has_own_vocabulary)

    def for_some(self, photos: Sequence[int]) -> dict[int, list[Suggestion]]:
        """In the window's order, or with `top` or a keyword list the most confident first.

        A photo that is not analysed yet is left out.
        """
        snapshot = self._snapshot
        indices = np.unique(snapshot.photo_index.indices(photos))
        indices = indices[indices >= 0]
        indices = indices[snapshot.model.rows[indices] >= 0]
        if not len(indices):
            return {}
        ids = snapshot.photo_index.ids[indices].tolist()
        records = {photo.id: photo for photo in self._catalog.photos.get(ids)}
        found = chances(snapshot, indices, self._allowed, self._from_habit)
        prominences = self._prominences(indices)
        chosen = {
            row: self._chosen(records[photo], found, row, prominences[row])
            for row, photo in enumerate(ids)
            if photo in records
        }
        explained = self._request.explained
        suggestions = described(
            snapshot, indices, self._allowed, found, chosen, explained=explained
        )
        return {
            ids[row]: self._in_order(some + self._new_places(records[ids[row]], int(indices[row])))
            for row, some in suggestions.items()
        }

    def for_many(self, photos: Sequence[int]) -> Task[dict[int, list[Suggestion]]]:
        found: dict[int, list[Suggestion]] = {}
        for start in range(0, len(photos), _PHOTOS_A_STEP):
            yield Progress(Stage.SUGGESTING, start, len(photos))
            found |= self.for_some(photos[start : start + _PHOTOS_A_STEP])
        return found

    def less_likely(self, photo: int) -> list[str]:
        """The keywords of habit that fall short of being suggested, the likeliest first."""
        snapshot, indices = self._snapshot, self._snapshot.photo_index.indices([photo])
        if indices[0] < 0 or snapshot.model.rows[indices[0]] < 0:
            return []
        used = [one for one in self._allowed if trust_in_habit(snapshot, one)]
        found = chances(snapshot, indices, used, _LESS_LIKELY)
        (logits,), needed = found.logits, self._needed_logits(found.habit_shares[0])
        short = np.flatnonzero((logits >= logit(_LESS_LIKELY)) & (logits < needed))
        return [used[n].keyword for n in short[np.argsort(-logits[short])][:_MOST_LESS_LIKELY]]

    def _needed_logits(self, habit_shares: Floats) -> Floats:
        return logit(self._needed + habit_shares * (self._from_habit - self._needed))

    def _prominences(self, indices: Ints) -> Sequence[Floats | None]:
        """For each photo, unless the order is that of confidence or the words are not built in."""
        scenes = self._snapshot.scenes
        if self._is_by_confidence or self._snapshot.model is not scenes:
            return [None] * len(indices)
        return list(built_in().model.words.prominence(scenes.vectors[scenes.rows[indices]]))

    def _chosen(
        self, photo: Photo, found: Chances, row: int, prominence: Floats | None
    ) -> list[int]:
        logits, habit_shares = found.logits[row], found.habit_shares[row]
        logits = np.where(logits >= self._needed_logits(habit_shares), logits, NEVER)
        has = list(filter(self._is_thing, photo.keywords))
        model, top = self._snapshot.model, self._request.top
        chosen = choose(model, self._allowed, logits, has, top, self._most_offered, prominence)
        decided = set(map(key, photo.tags))  # the snapshot may not know the last click
        return [n for n in chosen if key(self._allowed[n].keyword) not in decided]

    def _new_places(self, photo: Photo, index: int) -> list[Suggestion]:
        if self._request.vocabulary is not None:
            return []
        has = {key(level) for keyword in photo.keywords for level in levels(keyword)}
        decided, routine = set(map(key, photo.tags)), self._takes_new_words
        because = because_there(self._snapshot, index, Kind.PLACE)
        return [
            Suggestion(keyword, chance, Kind.PLACE, None, because, own=False, routine=routine)
            for keyword, log_odds in self._snapshot.place_keywords.for_photo(index)
            if (chance := float(expit(log_odds))) >= self._needed
            and not (key(leaf(keyword)) in has or key(keyword) in decided)
        ]

    def _in_order(self, found: list[Suggestion]) -> list[Suggestion]:
        found = list({key(one.keyword): one for one in found}.values())
        if self._is_by_confidence:
            return sorted(found, key=lambda one: -one.confidence)[: self._request.top]
        return sorted(found, key=lambda one: (not one.own, _WINDOW_ORDER.index(one.kind)))

    def _is_thing(self, keyword: str) -> bool:
        kinds = self._snapshot.kinds
        known = kinds.tree.listed.get(key(keyword))
        return known is None or kinds[known].kind is Kind.THING


def by_keyword(found: dict[int, list[Suggestion]]) -> dict[str, Confident]:
    """The user's keywords first, and of each sort the commonest."""
    photos = defaultdict(list)
    for photo, suggested in found.items():
        for suggestion in suggested:
            photos[suggestion.own, suggestion.keyword].append(photo)
    ranked = sorted(photos, key=lambda one: (not one[0], -len(photos[one]), one[1]))
    return {keyword: Confident(photos[own, keyword], own) for own, keyword in ranked}
