"""Suggestions for photos, and photos for a keyword. All of it only reads a snapshot."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from engine.catalog.catalog import Catalog
from engine.common import keywords
from engine.common.progress import Progress, Stage, Task
from engine.common.suggestions import Suggestion
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.choosing import choose
from engine.workflows.suggesting.keyword_model import NEVER
from engine.workflows.suggesting.snapshot import Snapshot

_PHOTOS_A_STEP = 256
_KEYWORDS_A_STEP = 16
_FRONT_RUNNERS = 4  # times a page of review


def suggestions(
    catalog: Catalog,
    snapshot: Snapshot,
    photos: Sequence[int],
    candidates: Sequence[Candidate],
    top: int | None = None,
    confidence: float | None = None,
) -> dict[int, list[Suggestion]]:
    """Best first: the confident ones, or the `top` best. A photo not yet analysed is left out."""
    needed = NEVER if top else logit(confidence or snapshot.settings.confidence)
    indices = np.unique(snapshot.photo_index.indices(photos))
    indices = indices[indices >= 0]
    indices = indices[snapshot.model.rows[indices] >= 0]
    records = catalog.photos.get(snapshot.photo_index.ids[indices].tolist())
    found = {}
    for photo, logits in zip(records, snapshot.logits(indices, candidates), strict=True):
        chosen = choose(snapshot.model, candidates, logits, photo.keywords, top, needed)
        decided = set(map(keywords.key, photo.tags))  # the snapshot may not know the last click
        found[photo.id] = [one for one in chosen if keywords.key(one.keyword) not in decided]
    return found


def for_many(
    catalog: Catalog,
    snapshot: Snapshot,
    photos: Sequence[int],
    candidates: Sequence[Candidate],
    top: int | None = None,
    confidence: float | None = None,
) -> Task[dict[int, list[Suggestion]]]:
    found: dict[int, list[Suggestion]] = {}
    for start in range(0, len(photos), _PHOTOS_A_STEP):
        yield Progress(Stage.SUGGESTING, start, len(photos))
        some = photos[start : start + _PHOTOS_A_STEP]
        found |= suggestions(catalog, snapshot, some, candidates, top, confidence)
    return found


def by_keyword(found: dict[int, list[Suggestion]]) -> dict[str, list[int]]:
    """The commonest keyword first."""
    photos = defaultdict(list)
    for photo, suggested in found.items():
        for suggestion in suggested:
            photos[suggestion.keyword].append(photo)
    return dict(sorted(photos.items(), key=lambda item: (-len(item[1]), item[0])))


def counts(snapshot: Snapshot, candidates: Sequence[Candidate]) -> Task[dict[str, int]]:
    """For how many photos each candidate is confident and open."""
    counted = {}
    for start in range(0, len(candidates), _KEYWORDS_A_STEP):
        some = candidates[start : start + _KEYWORDS_A_STEP]
        for candidate, (indices, _) in zip(some, snapshot.confident(some), strict=True):
            counted[candidate.keyword] = len(indices)
        yield Progress(Stage.LEARNING, start, len(candidates))
    return counted


def review_page(
    snapshot: Snapshot, keyword: str, skipped: Sequence[int], size: int
) -> list[tuple[int, float]]:
    """The undecided photos most likely to show a keyword, with confidences; one file a shot."""
    wanted, index = keywords.key(keyword), snapshot.photo_index
    matching = [c for c in snapshot.vocabulary.candidates if keywords.key(c.keyword) == wanted][:1]
    if not matching:
        return []
    logits = snapshot.logits(None, matching)[:, 0]
    logits[index.mask(skipped)] = NEVER
    if snapshot.settings.pair_raw:
        logits[index.hidden_by_pairing] = NEVER
    # Codes over a whole library may lag behind the last page; the front runners' may not.
    front = np.argsort(-logits, kind="stable")[: _FRONT_RUNNERS * size]
    front = np.sort(front[logits[front] > NEVER])
    exact = snapshot.logits(front, matching)[:, 0]
    best = np.argsort(-exact, kind="stable")[:size]
    return list(zip(index.ids[front[best]].tolist(), expit(exact[best]).tolist(), strict=True))
