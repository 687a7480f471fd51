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
    kinship, leads = words @ words.T, logits[:, None] - logits
    # In these, a row is a kept word, and a column is a word that it may hide.
    texts, parents = np.array(paths), np.array(list(map(parent, paths)))
    is_below = np.char.startswith(texts, np.char.add(texts, SEPARATOR)[:, None])
    is_near = is_below | (parents[:, None] == parents) | (parents == "")[:, None]
    is_synonym = kinship > np.where(is_near, _SYNONYM, _SYNONYM_ELSEWHERE)
    is_outshone = (kinship > _LOOKALIKE) & (leads > _CLEAR_LEAD)
    is_wanted = (leads < 0) | (is_below & (logits > _LIKELY))
    is_spared = is_below.T | (is_wanted & ~protected[:, None])
    hides = np.where(is_spared, kinship > _SAME, is_synonym | is_outshone) & ~protected
    kept = np.ones(len(words), bool)
    for rank in np.flatnonzero(np.triu(hides, 1).any(axis=1)).tolist():
        if kept[rank]:
            kept[rank + 1 :] &= ~hides[rank, rank + 1 :]
    return kept
