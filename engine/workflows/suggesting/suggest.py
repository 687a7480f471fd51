"""Suggestions for photos, candidates for a keyword, and accepting in bulk."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from engine.annotation.near_synonyms import without_near_synonyms
from engine.common import keywords
from engine.common.arrays import Bools, Floats, Ints, locate
from engine.common.progress import Progress, Stage, Task
from engine.common.records import ListedKeyword
from engine.common.suggestions import Explanation, Suggestion
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.scorer import NEVER, Scorer

_MOST_OFFERED = 8  # of the words that the user did not choose
_ACCEPTED = 3.75  # the log-odds with which a keyword that the photo has outshines its lookalikes
_PHOTOS_A_STEP = 256


def allowed(scorer: Scorer, vocabulary: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
    only_own = scorer.catalog.settings().only_my_keywords
    with scorer.lock:
        scorer.refresh()
        candidates = scorer.candidates(vocabulary)
    return [one for one in candidates if not one.blocked and (one.own or not only_own)]


def suggestions(
    scorer: Scorer,
    photos: Sequence[int],
    candidates: Sequence[Candidate],
    top: int | None = None,
    confidence: float | None = None,
) -> dict[int, list[Suggestion]]:
    """Best first: the confident ones, or the `top` best. A photo not yet analysed is left out."""
    needed = logit(scorer.catalog.settings().confidence if confidence is None else confidence)
    with scorer.lock:
        scorer.refresh()
        photo_index = scorer.tags.photo_index
        indices = np.unique(photo_index.indices(photos))
        indices = indices[indices >= 0]
        indices = indices[scorer.rows[indices] >= 0]
        if not len(indices):
            return {}
        logits = scorer.logits(scorer.rows[indices], candidates)
        for column, candidate in enumerate(candidates):
            if candidate.ids:
                settled = locate(indices, scorer.decided(candidate))
                logits[settled[settled >= 0], column] = NEVER
    ids = photo_index.ids[indices].tolist()
    has = {photo.id: photo.keywords for photo in scorer.catalog.photos.get(ids)}
    return {
        photo: _choose(scorer, candidates, row, has[photo], top, NEVER if top else needed)
        for photo, row in zip(ids, logits, strict=True)
    }


def _choose(
    scorer: Scorer,
    candidates: Sequence[Candidate],
    logits: Floats,
    has: list[str],
    top: int | None,
    needed: float,
) -> list[Suggestion]:
    eligible = np.flatnonzero((logits >= needed) & (logits > NEVER))
    ranked = eligible[np.argsort(-logits[eligible], kind="stable")]
    ranked = ranked[: top and 4 * top + 50]  # plenty to find that many varied ones among
    own = np.array([candidates[n].own for n in ranked], bool)
    kept = np.ones(len(ranked), bool)
    if not own.all():
        kept = _varied(scorer, [candidates[n] for n in ranked], logits[ranked], has)
    if top:  # redundant words come in only when the varied ones run out
        chosen = np.sort(np.argsort(~kept, kind="stable")[:top])
    else:
        chosen = np.flatnonzero(kept & (own | (np.cumsum(kept & ~own) <= _MOST_OFFERED)))
    return [
        Suggestion(candidates[n].keyword, float(expit(float(logits[n])))) for n in ranked[chosen]
    ]


def _varied(scorer: Scorer, ranked: list[Candidate], logits: Floats, has: list[str]) -> Bools:
    """The photo's keywords take part, or accepting "sunset" would bring "sunrise" out."""
    vectors = [scorer.word_vector((keywords.leaf(keyword),)) for keyword in has]
    vectors += [scorer.word_vector(candidate.names) for candidate in ranked]
    known = [vector for vector in vectors if vector is not None]
    if not known:
        return np.ones(len(ranked), bool)
    words = np.array([known[0] * 0 if vector is None else vector for vector in vectors])
    protected = np.array([True] * len(has) + [candidate.own for candidate in ranked])
    scores = np.concatenate([np.full(len(has), _ACCEPTED), logits])
    paths = has + [
        scorer.offered[c.offered].path if c.offered is not None else c.keyword for c in ranked
    ]
    return without_near_synonyms(words, scores, protected, paths)[len(has) :]


def for_many(
    scorer: Scorer,
    photos: Sequence[int],
    vocabulary: Sequence[ListedKeyword] | None = None,
    top: int | None = None,
    confidence: float | None = None,
) -> Task[dict[int, list[Suggestion]]]:
    """`suggestions`, after all that there is to learn has been learned."""
    candidates, found = allowed(scorer, vocabulary), dict[int, list[Suggestion]]()
    yield from scorer.catch_up(candidates, photos)
    for start in range(0, len(photos), _PHOTOS_A_STEP):
        yield Progress(Stage.SUGGESTING, start, len(photos))
        some = photos[start : start + _PHOTOS_A_STEP]
        found |= suggestions(scorer, some, candidates, top, confidence)
    return found


def by_keyword(found: dict[int, list[Suggestion]]) -> dict[str, list[int]]:
    """The commonest keyword first."""
    photos = defaultdict(list)
    for photo, suggested in found.items():
        for suggestion in suggested:
            photos[suggestion.keyword].append(photo)
    return dict(sorted(photos.items(), key=lambda item: (-len(item[1]), item[0])))


def open_logits(scorer: Scorer, candidates: Sequence[Candidate]) -> Floats:
    """(photo_index, candidates), NEVER where the user has decided. Call with the lock held."""
    if not len(scorer.table):
        return np.full((len(scorer.rows), len(candidates)), NEVER, np.float32)
    logits = scorer.logits(slice(None), candidates)[scorer.rows]
    logits[scorer.rows < 0] = NEVER
    for column, candidate in enumerate(candidates):
        logits[scorer.decided(candidate), column] = NEVER
    return logits


def review_page(
    scorer: Scorer, keyword: str, skipped: Sequence[int], size: int
) -> list[tuple[int, float]]:
    """The undecided photos most likely to show a keyword, with confidences; one file a shot."""
    with scorer.lock:
        scorer.refresh()
        wanted = keywords.key(keyword)
        matching = [one for one in scorer.candidates() if keywords.key(one.keyword) == wanted]
        if not matching or not len(scorer.table):
            return []
        photo_index = scorer.tags.photo_index
        logits = open_logits(scorer, matching)[:, 0]
        logits[photo_index.mask(skipped)] = NEVER
        if scorer.catalog.settings().pair_raw:
            logits[photo_index.hidden_by_pairing] = NEVER
        # Codes over a whole library may lag behind the last page; the front runners' may not.
        front: Ints = np.argsort(-logits, kind="stable")[: 4 * size]
        front = front[logits[front] > NEVER]
        exact = scorer.logits(scorer.rows[front], matching)[:, 0] if len(front) else logits[:0]
    best = np.argsort(-exact, kind="stable")[:size]
    return list(
        zip(photo_index.ids[front[best]].tolist(), expit(exact[best]).tolist(), strict=True)
    )


def explanation(scorer: Scorer, photo: int) -> Explanation:
    with scorer.lock:
        scorer.refresh()
        (index,) = scorer.tags.photo_index.indices([photo])
        row = int(scorer.rows[index]) if index >= 0 else -1
        return scorer.explain(row) if row >= 0 else Explanation([], [])
