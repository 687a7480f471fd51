"""Choose suggestions that each say something new."""

import numpy as np

from engine.common.arrays import Bools, Floats
from engine.common.keywords import lineage

_SAME, _SYNONYM = 0.8, 0.6
_LOOKALIKE, _CLEAR_LEAD = 0.4, 2.25


def without_near_synonyms(
    words: Floats, logits: Floats, protected: Bools, paths: list[str]
) -> Bools:
    """Which words to keep. They come best first, as (words, dimensions) and their log-odds.

    A word goes if a kept one is its near-synonym ("sunrise" after "sunset"), or is a lookalike
    that is far surer ("lilac" after "wisteria"). A `protected` word always stays, and so does
    a kept word's ancestor by `paths` ("building" after "skyscraper") unless it adds nothing.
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
            redundant |= np.where(is_above, kinship > _SAME, (kinship > _SYNONYM) | outshone)
    return kept
