"""Some cards under a title."""

from collections.abc import Sequence
from dataclasses import dataclass

from gui.cards.card import Card
from gui.cards.styles import Style


@dataclass(frozen=True)
class Section:
    title: str
    cards: Sequence[Card]
    style: Style
    rows: int | None = None  # shown until the user asks for all
