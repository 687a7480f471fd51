"""What a grid of cards is given."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.records.people import FaceId


class Picture(NamedTuple):
    """A photo's thumbnail, or the crop of a face."""

    of: int | FaceId
    side: int = 0  # the shorter one, if it is to be shown far smaller than it is stored


@dataclass(frozen=True)
class Card:
    key: Hashable  # tells the page which card was chosen, and outlasts a refresh
    title: str = ""
    note: str = ""
    picture: Picture | None = None
    action: str = ""  # a second thing to click, such as "Review 12"
    ticked: bool | None = None  # a review's answer
    inviting: bool = False  # the title asks for something, such as a name

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.title, self.note, self.action)))


class Covers:
    """Chooses covers so that one striking photo does not stand for dog, grass and park at once."""

    def __init__(self) -> None:
        self._used: set[int] = set()

    def choose(self, best_first: Sequence[int]) -> Picture | None:
        unused: Iterable[int] = (photo for photo in best_first if photo not in self._used)
        photo = next(iter(unused), next(iter(best_first), None))
        if photo is None:
            return None
        self._used.add(photo)
        return Picture(photo)
