"""Which of Explore's cards stand under which heading."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from engine.records.searching import Card, Section

# A category needs this many things of several photos each. Fewer would leave its row half empty,
# and what is seen only once is the likeliest to be wrong.
_FEWEST_IN_CATEGORY = 3
_ROWS_OF_OTHERS = 3


class Shelf(NamedTuple):
    title: str
    cards: Sequence[Card]
    rows: int = 1


def photos_of(card: Card) -> int:
    return card.confirmed + card.suggested


class Shelver(QObject):
    def shelve(self, cards: Sequence[Card]) -> list[Shelf]:
        """Who, where and when, then each category of things, and the years."""
        of = defaultdict[Section, list[Card]](list)
        for card in cards:
            of[card.section].append(card)
        first = [
            Shelf(self.tr("People"), of[Section.PEOPLE]),
            Shelf(self.tr("Places"), of[Section.PLACES]),
            Shelf(self.tr("Events"), of[Section.EVENTS]),
        ]
        years = Shelf(self.tr("Years"), of[Section.YEARS])
        things = self._of_things(of[Section.THINGS], {shelf.title for shelf in (*first, years)})
        return [shelf for shelf in (*first, *things, years) if shelf.cards]

    def _of_things(self, cards: Sequence[Card], taken: set[str]) -> list[Shelf]:
        """A category such as People, with `child` and `crowd`, must not pass for named people."""
        categories = defaultdict(list)
        for card in cards:
            title = card.category[:1].upper() + card.category[1:]
            unmistakable = self.tr("{} in the picture").format(title) if title in taken else title
            categories[unmistakable].append(card)
        shelves, others = [], []
        for title, some in categories.items():
            if title and sum(photos_of(card) > 1 for card in some) >= _FEWEST_IN_CATEGORY:
                shelves.append(Shelf(title, some))
            else:
                others += some
        others.sort(key=photos_of, reverse=True)
        title = self.tr("Other things") if shelves else self.tr("Things")
        return [*shelves, Shelf(title, others, _ROWS_OF_OTHERS)]
