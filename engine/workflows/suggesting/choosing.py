"""From a photo's log-odds to the few suggestions that are worth showing."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from engine.annotation.near_synonyms import without_near_synonyms
from engine.common.arrays import Bools, Floats
from engine.records.suggestions import Suggestion
from engine.text import keywords
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER, KeywordModel

_MOST_OFFERED = 8  # of the words that the user did not choose
_ACCEPTED = 3.75  # the log-odds with which a keyword that the photo has outshines its lookalikes


def choose(
    model: KeywordModel,
    candidates: Sequence[Candidate],
    logits: Floats,
    has: list[str],
    top: int | None,
    needed: float,
) -> list[Suggestion]:
    """Best first: those with the `needed` log-odds, or the `top` best. `has` is on the photo."""
    eligible = np.flatnonzero((logits >= needed) & (logits > NEVER))
    ranked = eligible[np.argsort(-logits[eligible], kind="stable")]
    ranked = ranked[: top and 4 * top + 50]  # plenty to find that many distinct ones among
    own = np.array([candidates[n].own for n in ranked], bool)
    kept = np.ones(len(ranked), bool)
    if not own.all():
        kept = _not_redundant(model, [candidates[n] for n in ranked], logits[ranked], has)
    if top:  # redundant words come in only when the distinct ones run out
        chosen = np.sort(np.argsort(~kept, kind="stable")[:top])
    else:
        chosen = np.flatnonzero(kept & (own | (np.cumsum(kept & ~own) <= _MOST_OFFERED)))
    return [
        Suggestion(candidates[n].keyword, float(expit(float(logits[n])))) for n in ranked[chosen]
    ]


def _not_redundant(
    model: KeywordModel, ranked: list[Candidate], logits: Floats, has: list[str]
) -> Bools:
    """The photo's keywords take part, or accepting "sunset" would bring "sunrise" out."""
    vectors = [model.word_vector((keywords.leaf(keyword),)) for keyword in has]
    vectors += [model.word_vector(candidate.names) for candidate in ranked]
    known = [vector for vector in vectors if vector is not None]
    if not known:
        return np.ones(len(ranked), bool)
    words = np.array([known[0] * 0 if vector is None else vector for vector in vectors])
    protected = np.array([True] * len(has) + [candidate.own for candidate in ranked])
    scores = np.concatenate([np.full(len(has), _ACCEPTED), logits])
    paths = has + [
        model.offered[c.offered].path if c.offered is not None else c.keyword for c in ranked
    ]
    return without_near_synonyms(words, scores, protected, paths)[len(has) :]
