"""What a photo's present keywords say about the others: `boat` brings `water`."""

import numpy as np

from engine.annotation.habits.memory import Memory
from engine.common.arrays import Floats, Ints
from engine.numerics.logistic import expit

COMPANION_SIGNS = ("closest_companion", "company")
_EXAMPLES = 64  # the latest of each present keyword


def companion_signs(memory: Memory, present: Ints, logits: Floats, own: int, end: int) -> Floats:
    """(keywords, signs), from the photos before the position `end`, but for the photo's `own`.

    A present keyword tells only as much as the photo's `logits` did not expect it.
    """
    chances, rises = expit(logits), np.zeros((len(present), memory.keyword_count))
    for rise, keyword in zip(rises, present, strict=True):
        examples = memory.examples(keyword)
        examples = examples[(examples < end) & (examples != own)][-_EXAMPLES:]
        together = np.bincount(memory.tags_of(examples)[1], minlength=memory.keyword_count)
        usually = (together + chances) / (len(examples) + 1)
        rise[:] = (1 - chances[keyword]) * (usually - chances)
    closest, all_together = rises.max(axis=0).clip(min=0), rises.sum(axis=0) / len(present) ** 0.5
    return np.column_stack([closest**2, all_together]).astype(np.float32)
