"""Why a query finds nothing, and a near spelling that finds something."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain, islice

import numpy as np

from engine.records.searching import DeadEnd, Sense
from engine.text.keywords import fold
from engine.text.tokens import stems
from engine.workflows.search.evaluation import Evaluation
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.scope import Scope
from engine.workflows.search.word_lists import in_english

_NEAR = 0.74  # difflib's ratio, which lets one letter in four be wrong
_MOST_TRIES = 4
_MOST_TEXT_WORDS = 5000
_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{3,}(?![^\W\d_]|:)")
_NAMES = (Sense.TAG, Sense.SUGGESTED, Sense.PERSON, Sense.PLACE)


def dead_end(evaluation: Evaluation) -> DeadEnd | None:
    """None if some photo fits every part."""
    scope, outcome = evaluation.scope, evaluation.outcome
    if not outcome.conditions or outcome.match.fitting.any():
        return None
    unmet = np.sum([~found for _, found in outcome.conditions], axis=0, dtype=np.uint8)
    suspects = [
        (not found.any(), DeadEnd(part, scope.count((unmet - ~found) == 0)))
        for part, found in reversed(outcome.conditions)
    ]
    # One that finds nothing even alone; else the last that all the others can do without.
    blamed = max(suspects, key=lambda one: (one[0], one[1].others_find > 0))[1]
    tries = islice(_respellings(evaluation), _MOST_TRIES)
    return replace(blamed, respelled=next((one for one in tries if _finds(one, scope)), None))


def _respellings(evaluation: Evaluation) -> Iterator[str]:
    """With every unknown word replaced by the nearest known one, then by the next nearest."""
    text, scope = evaluation.text, evaluation.scope
    parts = [
        part
        for part in evaluation.outcome.parts
        if part.reading.sense is Sense.DESCRIPTION
        or (part.reading.sense in _NAMES and not part.reading.photos)
    ]
    words = [word for part in parts for word in _WORD.finditer(text, part.start, part.end)]
    known = _known_words(scope) if words else set()
    near = {}
    for word in (word for word in words if fold(word[0]) not in known):
        folded = fold(word[0])
        in_files = scope.catalog.text.words_starting(folded[:2], _MOST_TEXT_WORDS)
        if found := get_close_matches(folded, sorted({*known, *in_files} - {folded}), 3, _NEAR):
            near[word] = found
    for rank in range(max(map(len, near.values()), default=0)):
        respelled = text
        for word, found in reversed(near.items()):
            better = found[min(rank, len(found) - 1)]
            better = better.capitalize() if word[0][0].isupper() else better
            respelled = respelled[: word.start()] + better + respelled[word.end() :]
        yield respelled


def _known_words(scope: Scope) -> set[str]:
    places = (word for name in FIELDS["place"].values(scope) for word in stems(name))
    built_in = scope.model.lexicon.concepts_by_words.words if scope.model else ()
    own = (scope.keywords.by_words.words, scope.people_by_words.words, scope.folders.words)
    return set(chain(places, built_in, *own, *in_english("dates")))


def _finds(text: str, scope: Scope) -> bool:
    judge = scope.model and replace(scope.model)
    evaluation = Evaluation(text, replace(scope, model=judge, notes=[]), forgiving=True)
    return bool(evaluation.outcome.match.fitting.any())
