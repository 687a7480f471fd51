"""Photos for a keyword: how many wait, and which to look at next."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Floats, Ints
from engine.common.progress import Progress, Stage, Task
from engine.numerics.logistic import expit
from engine.records.library import Kind, Tag
from engine.records.suggestions import Waiting
from engine.text.keywords import key, leaf
from engine.workflows.kinds.evidence import NO_EVIDENCE, Evidence
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER

_KEYWORDS_A_STEP = 16
_FRONT_RUNNERS = 4  # times a page of review
_COVERS = 4


def counts(snapshot: Snapshot, candidates: Sequence[Candidate]) -> Task[dict[str, int]]:
    """For how many photos each candidate is confident and open."""
    counted = {}
    for start in range(0, len(candidates), _KEYWORDS_A_STEP):
        some = candidates[start : start + _KEYWORDS_A_STEP]
        for candidate, (indices, _) in zip(some, snapshot.confident(some), strict=True):
            counted[candidate.keyword] = len(indices)
        yield Progress(Stage.LEARNING, start, len(candidates))
    return counted


def waiting(snapshot: Snapshot) -> Task[list[Waiting]]:
    """The user's keywords first, and of each sort the one with the most photos."""
    found, allowed = list[Waiting](), snapshot.vocabulary.allowed()
    for start in range(0, len(allowed), _KEYWORDS_A_STEP):
        some = allowed[start : start + _KEYWORDS_A_STEP]
        for one, confident in zip(some, snapshot.confident(some), strict=True):
            kind = snapshot.verdict(one).kind
            found += _if_any(snapshot, one.keyword, kind, *confident, own=one.own)
        yield Progress(Stage.SUGGESTING, start, len(allowed))
    for keyword in snapshot.place_keywords.evidence:
        confident = _for_new_place(snapshot, keyword).above(snapshot.matches.needed)
        found += _if_any(snapshot, keyword, Kind.PLACE, *confident, own=False)
    return sorted(found, key=lambda one: (not one.own, -one.photos, one.keyword))


def page(
    snapshot: Snapshot, keyword: str, skipped: Sequence[int], size: int
) -> list[tuple[int, float]]:
    """The undecided photos most likely to show a keyword, with confidences; one file a tile."""
    index, candidate = snapshot.photo_index, snapshot.candidate(keyword)

    def logits_of(indices: Ints | None) -> Floats:
        if candidate:
            return snapshot.logits(indices, [candidate])[:, 0]
        wanted = np.arange(len(index)) if indices is None else indices
        return _for_new_place(snapshot, keyword).at(wanted)

    logits = logits_of(None)
    logits[index.mask(skipped)] = NEVER
    if snapshot.settings.pair_raw:
        logits[index.hidden_by_pairing] = NEVER
    # Codes over a whole library may lag behind the last page; the front runners' may not.
    front = np.sort(_largest(logits, _FRONT_RUNNERS * size))
    front = front[logits[front] > NEVER]
    exact = logits_of(front)
    best = _largest(exact, size)
    return list(zip(index.ids[front[best]].tolist(), expit(exact[best]).tolist(), strict=True))


def _if_any(
    snapshot: Snapshot, keyword: str, kind: Kind, indices: Ints, logits: Floats, *, own: bool
) -> Iterator[Waiting]:
    index = snapshot.photo_index
    if snapshot.settings.pair_raw:
        is_tile = ~index.hidden_by_pairing[indices]
        indices, logits = indices[is_tile], logits[is_tile]
    if len(indices):
        covers = tuple(index.ids[indices[_largest(logits, _COVERS)]].tolist())
        yield Waiting(keyword, kind, len(indices), covers, own)


def _for_new_place(snapshot: Snapshot, keyword: str) -> Evidence:
    evidence = snapshot.place_keywords.evidence.get(keyword, NO_EVIDENCE)
    namesakes = snapshot.derived(_keywords_by_name).get(key(leaf(keyword)), ())
    is_open = ~np.isin(evidence.indices, snapshot.tags.having(namesakes, *APPLIED, Tag.REJECTED))
    return Evidence(evidence.indices[is_open], evidence.logits[is_open])


def _keywords_by_name(snapshot: Snapshot) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for keyword in snapshot.kinds.tree.keywords:
        found.setdefault(key(leaf(keyword.path)), []).append(keyword.id)
    return found


def _largest(values: Floats, count: int) -> Ints:
    """Where the largest are, the very largest first, and of equals the earliest."""
    enough = np.partition(values, -count)[-count] if 0 < count < len(values) else -np.inf
    found = np.flatnonzero(values >= enough)
    return found[np.argsort(-values[found], kind="stable")[:count]]
