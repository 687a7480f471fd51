"""Scores a whole library without reading every picture's regions.

A detector's log-odds are estimated from two cheap numbers: its product with the whole picture,
and the stored log-odds of the built-in word that is most like it. Regions are then read for the
pictures whose estimate is nearest to even odds, since only they could change sides.
"""

import numpy as np

from engine.annotation.detectors import Detectors
from engine.annotation.sampling import spread_evenly
from engine.annotation.scenes import Scenes
from engine.common.arrays import Floats, Ints

EXACT_UP_TO = 9000  # pictures, up to which screening would save little
_SHORTLIST = 3000
_SAMPLE = 512  # pictures on which the estimate is fitted


def screened_logits(
    scenes: Scenes, rows: Ints | slice, detectors: Detectors, shortlist: int = _SHORTLIST
) -> Floats:
    """(rows, detectors). Exact where the rows are few, and else for each one's shortlist."""
    numbers = np.arange(len(scenes))[rows] if isinstance(rows, slice) else rows
    if len(numbers) <= EXACT_UP_TO * shortlist / _SHORTLIST:
        return scenes.logits(numbers, detectors)
    stand_ins = np.argmax(detectors.regions @ scenes.model.words.vocabulary.T, axis=1)
    by_word = scenes.word_logits(rows, stand_ins)
    by_whole = scenes.vectors.times((detectors.whole + detectors.regions).T, rows)
    sample = spread_evenly(len(numbers), min(_SAMPLE, shortlist // 2))
    exact = scenes.logits(numbers[sample], detectors)
    logits = np.empty((len(detectors), len(numbers)), np.float32)
    for n, estimate in enumerate(logits):
        word, whole = by_word[:, n], by_whole[:, n]
        terms = np.column_stack([word[sample], whole[sample], np.ones(len(exact))])
        word_weight, whole_weight, bias = np.linalg.lstsq(terms, exact[:, n])[0].tolist()
        estimate[:] = word_weight * word + whole_weight * whole + bias
        doubtful = np.sort(np.argpartition(np.abs(estimate), shortlist)[:shortlist])
        estimate[doubtful] = scenes.logits(numbers[doubtful], detectors[[n]])[:, 0]
    return logits.T
