"""Text as the words that search compares: `IMG_6253.jpg` is img, 6253 and jpg."""

import re
from typing import TypeAlias

from engine.text.keywords import fold

Tokens: TypeAlias = tuple[str, ...]

# Thai, Lao, Burmese, Khmer, kana, Han and Hangul. They put no space around a word, so each
# character is a token, and a word is a run of tokens.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\U00020000-\U0003ffff"
)
_INDIC = "\u0900-\u0dff"  # their vowel signs are no letters to `\w`
_TOKEN = re.compile(rf"[{UNSPACED}]|\d+|(?:[^\W\d_{UNSPACED}]|[{_INDIC}])+")
_ENDING = re.compile(r"(?:(?<=[^\W\d_]{2})'s|(?<=\d)(?:st|nd|rd|th|i?eme)|(?<=\b1)ere?)\b")
_UNSPACED = re.compile(f"[{UNSPACED}]")


def tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(text.lower() if text.isascii() else fold(text)))


def stems(text: str) -> Tokens:
    """Without the endings of possessives and ordinals: `Grandpa's 80th` is grandpa and 80."""
    return tuple(_TOKEN.findall(_ENDING.sub("", text.lower() if text.isascii() else fold(text))))


def is_unspaced(text: str) -> bool:
    return bool(_UNSPACED.search(text))
