"""From a photo's log-odds to the few suggestions that are worth showing."""

from collections.abc import Sequence
from itertools import compress, islice

import numpy as np

from engine.annotation.near_synonyms import without_near_synonyms
from engine.common.arrays import Bools, Floats
from engine.text import keywords
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.learning.vocabulary import Vocabulary
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER, KeywordModel

_MOST_OFFERED, _FEWEST_OFFERED = 12, 2  # of the words that the user did not choose
_SUBJECTS = 2  # the most prominent of them, which no surer word crowds out
_CONTENDER = 0.15  # the prominence from which a word may be the subject, so no suggestion hides it
_HALVED_BY = 10  # keywords in use
_OWN_VOCABULARY = 3  # keywords that are neither built-in words nor names of places
_ACCEPTED = 3.75  # the log-odds with which a keyword that the photo has outshines its lookalikes


def most_offered(vocabulary: Vocabulary) -> int:
    """How many built-in words a photo gets: the fewer, the more keywords are in use."""
    if vocabulary.is_trained:
        return _MOST_OFFERED
    return max(_FEWEST_OFFERED, round(_MOST_OFFERED / (1 + len(vocabulary.used) / _HALVED_BY)))


def has_own_vocabulary(snapshot: Snapshot) -> bool:
    vocabulary, is_place = snapshot.vocabulary, snapshot.kinds.surroundings.places_called
    unlinked = (one.keyword for one in vocabulary.candidates if one.own and one.offered is None)
    own = (keyword for keyword in unlinked if not is_place(keywords.leaf(keyword)))
    return not vocabulary.is_trained and len(list(islice(own, _OWN_VOCABULARY))) == _OWN_VOCABULARY


def choose(
    model: KeywordModel,
    candidates: Sequence[Candidate],
    logits: Floats,
    has: list[str],
    top: int | None,
    most_offered: int,
    prominence: Floats | None,
) -> list[int]:
    """The candidates to show, best first: all that are not NEVER and say something new, or the
    `top` best. `has` is on the photo.

    With the `prominence` of each built-in word, those come last and the subject leads them.
    """
    eligible = np.flatnonzero(logits > NEVER)
    ranked: list[int] = eligible[np.argsort(-logits[eligible], kind="stable")].tolist()
    if all(candidates[n].own for n in ranked):
        return ranked[:top]

    def distinct_among(some: list[int]) -> list[int]:
        kept = _not_redundant(model, [candidates[n] for n in some], logits[some], has)
        return list(compress(some, kept))

    if top:  # redundant words come in only when the distinct ones run out
        ranked = ranked[: 4 * top + 50]  # plenty to find that many distinct ones among
        best = set(list(dict.fromkeys(distinct_among(ranked) + ranked))[:top])
        return [n for n in ranked if n in best]
    shown, words = ranked, [n for n in ranked if not candidates[n].own]
    contenders = []
    if prominence is not None:
        shares = {n: float(prominence[candidates[n].offered]) for n in words}
        own = [n for n in ranked if n not in shares]
        shown = own + sorted(words, key=lambda n: -shares[n])
        ranked = list(dict.fromkeys(shown[: len(own) + _SUBJECTS] + ranked))
        contenders = [n for n in words if shares[n] >= _CONTENDER]
    kept = set(distinct_among(ranked))
    kept.update([n for n in contenders if n not in kept and distinct_among([n])])
    kept -= set([n for n in ranked if n in kept and not candidates[n].own][most_offered:])
    return [n for n in shown if n in kept]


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
