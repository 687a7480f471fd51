"""Choose suggestions that each say something new."""

import numpy as np

from engine.common.arrays import Bools, Floats
from engine.text.keywords import SEPARATOR, parent

# Cosines, set by reading which words they drop on training photos.
_SAME, _SYNONYM_ELSEWHERE, _SYNONYM = 0.8, 0.75, 0.6
_LOOKALIKE, _CLEAR_LEAD = 0.4, 2.25
_LIKELY = 1  # log-odds


def without_near_synonyms(
    words: Floats, logits: Floats, protected: Bools, paths: list[str]
) -> Bools:
    """Which words to keep. They come best first, as (words, dimensions) and their log-odds.

    A word goes if a kept one is its near-synonym ("sunrise" after "sunset"), or is a lookalike
    that is far surer ("lilac" after "wisteria"). A `protected` word always stays, and so does
    a kept word's ancestor by `paths` ("building" after "skyscraper") unless it adds nothing.
    So does a likely descendant ("sofa" after "furniture"), and a word that is surer than the
    subject, which comes first whatever its odds.
    A word from another branch ("bed" after "bedroom") must be closer to count as a synonym.
    """
    texts, parents = np.array(paths), np.array(list(map(parent, paths)))
    kept, redundant = np.zeros((2, len(words)), bool)
    for rank, word in enumerate(words):
        kept[rank] = protected[rank] or not redundant[rank]
        if kept[rank]:
            kinship, path = words @ word, paths[rank]
            outshone = (kinship > _LOOKALIKE) & (logits[rank] - logits > _CLEAR_LEAD)
            is_above = np.char.startswith(path, np.char.add(texts, SEPARATOR))
            is_below = np.char.startswith(texts, path + SEPARATOR)
            is_near = is_below | (parents == parents[rank]) | (not parents[rank])
            is_synonym = kinship > np.where(is_near, _SYNONYM, _SYNONYM_ELSEWHERE)
            is_wanted = (logits > logits[rank]) | (is_below & (logits > _LIKELY))
            is_spared = is_above | (is_wanted & ~protected[rank])
            redundant |= np.where(is_spared, kinship > _SAME, is_synonym | outshone)
    return kept
