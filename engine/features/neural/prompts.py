"""How a keyword or a description is put to the text encoder."""

from collections.abc import Callable
from functools import cache

import numpy as np

import resources
from engine.common.arrays import Floats, unit

Encode = Callable[[str], Floats]

SHIFT_FILE = resources.FOLDER / "prompt_shift.npy"
QUICK_PROMPT = "a photo of a {}."  # of the five, the one nearest to their mean
_DESCRIPTION_PROMPT = "this is a photo of {}."
_WORD_PROMPTS = (
    "{}",
    _DESCRIPTION_PROMPT,
    QUICK_PROMPT,
    "there is a {} in the scene.",
    "a photo with a {} in it.",
)


def thorough_word_vector(encode: Encode, word: str) -> Floats:
    """The mean of five prompts, as the built-in words have it."""
    return unit(np.mean([encode(prompt.format(word)) for prompt in _WORD_PROMPTS], axis=0))


def word_vector(encode: Encode, word: str) -> Floats:
    """Nearly the same from one prompt, to which is added what the others add on average."""
    return unit(encode(QUICK_PROMPT.format(word)) + _shift())


def description_vector(encode: Encode, text: str) -> Floats:
    return encode(_DESCRIPTION_PROMPT.format(text.rstrip(".")))


@cache
def _shift() -> Floats:
    return np.asarray(np.load(SHIFT_FILE))
