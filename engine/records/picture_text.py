"""What was read in a picture."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

# Four corners, each across and down, as shares of the upright picture.
Corners: TypeAlias = Sequence[Sequence[float]]


class Word(NamedTuple):
    text: str
    corners: Corners  # clockwise, from the top of its first letter


Line: TypeAlias = Sequence[Word]


class PictureText(NamedTuple):
    text: str
    matches: list[Corners]  # of the words that a query asks for


def as_text(lines: Iterable[Line]) -> str:
    return "\n".join(" ".join(word.text for word in line) for line in lines)
