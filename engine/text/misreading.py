"""A long word that was read in a picture may have one letter wrong, missing or too many."""

import re
from string import ascii_lowercase, digits

from engine.text.keywords import fold
from engine.text.tokens import Tokens, stems

_LONG_FROM, _LONGEST = 6, 40  # letters
_LETTERS_AND_DIGITS = re.compile(r"\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]+\b")


def readable_words(text: str) -> Tokens:
    """Its stems, and then each word with a digit in it once more, whole, as `c0ffee`."""
    return (*stems(text), *_LETTERS_AND_DIGITS.findall(fold(text)))


def misreadings(word: str) -> set[str]:
    """The stem itself, and what it may have been read as. A number must be exact."""
    if not (_LONG_FROM <= len(word) <= _LONGEST and word.isalpha()):
        return {word}
    letters = ["", *{*ascii_lowercase, *digits, *word}]
    return {
        word[:place] + letter + word[place + replaced :]
        for place in range(len(word) + 1)
        for replaced in (0, 1)
        for letter in letters
    }
