"""Sections laid end to end, as the rows of a Qt list: headings, cards, and "12 more"."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QFont, QFontMetrics

from gui.cards.card import Card
from gui.cards.section import Section
from gui.cards.styles import Style

GAP = 12  # between cards


class Role(Enum):
    HEADING = auto()
    CARD = auto()
    MORE = auto()


class Entry(NamedTuple):
    role: Role
    card: Card
    section: Section
    size: QSize  # with the gap


def cell_of(style: Style, width: int, font: QFont) -> tuple[int, QSize]:
    """The number of columns in a width, and a card's size with its gap."""
    columns = max(1, round(width / (style.width + GAP)))
    return columns, QSize(width // columns, style.height(width // columns - GAP, font) + GAP)


def lay_out(
    sections: Sequence[Section], opened: Collection[str], width: int, font: QFont
) -> list[Entry]:
    """`opened` has the titles of the sections that show all their cards."""
    entries = []
    for section in filter(lambda one: one.cards, sections):
        columns, size = cell_of(section.style, width, font)
        heading = QSize(width, 5 * QFontMetrics(font).height() // 2 if section.title else 1)
        title = Card((Role.HEADING, section.title), section.title)
        entries.append(Entry(Role.HEADING, title, section, heading))
        room = len(section.cards) if section.rows is None else section.rows * columns
        is_long = len(section.cards) > room
        shown = max(room - 1, 0) if is_long and section.title not in opened else len(section.cards)
        entries += [Entry(Role.CARD, card, section, size) for card in section.cards[:shown]]
        if is_long:
            entries.append(Entry(Role.MORE, _more(section, section.cards[shown:]), section, size))
    return entries


def _more(section: Section, left: Sequence[Card]) -> Card:
    key = (Role.MORE, section.title)
    if not left:
        return Card(key, QCoreApplication.translate("cards", "Show fewer"))
    text = QCoreApplication.translate("cards", "%Ln more", "", len(left))
    return Card(key, text, picture=left[0].picture if section.rows else None)


def in_order_of(before: Sequence[Section], sections: Sequence[Section]) -> list[Section]:
    """The new sections and cards, with those that were there before in their old order."""
    cards = (card for section in before for card in section.cards)
    rank: dict[Hashable, int] = {card.key: number for number, card in enumerate(cards)}
    titles = {section.title: number for number, section in enumerate(before)}
    return [
        replace(section, cards=sorted(section.cards, key=lambda one: rank.get(one.key, len(rank))))
        for section in sorted(sections, key=lambda one: titles.get(one.title, len(titles)))
    ]
