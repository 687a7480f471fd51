"""Choose suggestions that each say something new."""

import numpy as np

from engine.common.arrays import Bools, Floats
from engine.text.keywords import SEPARATOR, lineage, parent

# Cosines, set by reading which words they drop on training photos.
_SAME, _SYNONYM_ELSEWHERE, _SYNONYM = 0.8, 0.75, 0.6
_LOOKALIKE, _CLEAR_LEAD = 0.4, 2.25


def without_near_synonyms(
    words: Floats, logits: Floats, protected: Bools, paths: list[str]
) -> Bools:
    """Which words to keep. They come best first, as (words, dimensions) and their log-odds.

    A word goes if a kept one is its near-synonym ("sunrise" after "sunset"), or is a lookalike
    that is far surer ("lilac" after "wisteria"). A `protected` word always stays, and so does
    a kept word's ancestor by `paths` ("building" after "skyscraper") unless it adds nothing.
    A word from another branch ("bed" after "bedroom") must be closer to count as a synonym.
    """
    kept = np.zeros(len(words), bool)
    redundant = np.zeros(len(words), bool)
    for rank, word in enumerate(words):
        kept[rank] = protected[rank] or not redundant[rank]
        if kept[rank]:
            kinship = words @ word
            outshone = (kinship > _LOOKALIKE) & (logits[rank] - logits > _CLEAR_LEAD)
            above = set(lineage(paths[rank])[:-1])
            is_above = np.array([path in above for path in paths])
            is_near = np.array([_is_near(path, paths[rank]) for path in paths])
            is_synonym = kinship > np.where(is_near, _SYNONYM, _SYNONYM_ELSEWHERE)
            redundant |= np.where(is_above, kinship > _SAME, is_synonym | outshone)
    return kept


def _is_near(path: str, kept: str) -> bool:
    """A sibling or a descendant. A flat keyword may be either."""
    return not parent(kept) or parent(path) == parent(kept) or path.startswith(kept + SEPARATOR)
