"""How a keyword or a description is put to the text encoder."""

from collections.abc import Callable

import numpy as np

from engine.plain.arrays import Floats, unit

_WORD_PROMPTS = (
    "{}",
    "this is a photo of {}.",
    "a photo of a {}.",
    "there is a {} in the scene.",
    "a photo with a {} in it.",
)
_LONGEST_WORD = 2  # anything longer is a sentence, which "a photo of a" would garble


def text_vector(encode: Callable[[str], Floats], text: str) -> Floats:
    prompts = _WORD_PROMPTS if len(text.split()) <= _LONGEST_WORD else _WORD_PROMPTS[:2]
    return unit(np.mean([encode(prompt.format(text.lower())) for prompt in prompts], axis=0))
