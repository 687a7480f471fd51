"""How each built-in word fares on a bank of varied photos, which needs no label.

The encoder scores `sky` far lower than `giraffe`, so each word needs a cut-off of its own. A word
that is often the best name for some region is a common thing, and may be believed sooner.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from benchmarks.data import Split
from engine.annotation.detectors import pooled, products
from engine.annotation.words import WordModel
from engine.common.arrays import Floats

# Chosen by predicting the cut-offs of left-out words on training photos.
_LEADERS = 3  # a word wins a region by reaching the mean of so many best words there
_WIN_SHARPNESS = 100
_NEVER_WINS, _NEVER_SUBJECT = 1e-4, 1e-5  # the shares below which the bank is too small to tell
_PEAK = 3  # photos
_BLOCK = 32  # pictures


def measure(model: WordModel, bank: Sequence[Split]) -> Floats:
    """(words, 3): how often it wins a region, how often it is the subject, and its peak cosine."""
    wins, subjects, cosines = [], [], []
    for split in bank:
        subjects.append(model.prominence(split.vectors))
        for start in range(0, len(split.paths), _BLOCK):
            by_region = products(split.regions[start : start + _BLOCK], model.vocabulary)
            leaders = np.sort(by_region, axis=1)[:, -_LEADERS:].mean(axis=1, keepdims=True)
            wins.append(expit(_WIN_SHARPNESS * pooled(by_region - leaders)))
            cosines.append(pooled(by_region))
    records = np.column_stack(
        [
            np.log(np.vstack(wins).mean(axis=0) + _NEVER_WINS),
            np.log(np.vstack(subjects).mean(axis=0) + _NEVER_SUBJECT),
            np.sort(np.vstack(cosines), axis=0)[-_PEAK:].mean(axis=0),
        ]
    )
    return np.asarray((records - records.mean(axis=0)) / records.std(axis=0), np.float32)
