"""How a keyword or a description is put to the text encoder."""

from collections.abc import Callable

import numpy as np

from engine.common.arrays import Floats, unit

_DESCRIPTION_PROMPT = "this is a photo of {}."
_WORD_PROMPTS = (
    "{}",
    _DESCRIPTION_PROMPT,
    "a photo of a {}.",
    "there is a {} in the scene.",
    "a photo with a {} in it.",
)


def word_vector(encode: Callable[[str], Floats], word: str) -> Floats:
    return unit(np.mean([encode(prompt.format(word)) for prompt in _WORD_PROMPTS], axis=0))


def description_vector(encode: Callable[[str], Floats], text: str) -> Floats:
    return encode(_DESCRIPTION_PROMPT.format(text.rstrip(".")))
