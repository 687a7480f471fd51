"""One keyword's review: the page of candidates, and the user's answers to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.records.library import Tag

# Below this, a page would have to be cleared of four wrong photos for each right one.
UNLIKELY = 0.2


@dataclass
class Answers:
    keyword: str = ""
    needed: float = 1  # the confidence from which a candidate starts as a yes
    page: dict[int, float] = field(default_factory=dict)  # each candidate's confidence
    given: dict[int, bool] = field(default_factory=dict)  # by the user, and not saved yet
    skipped: list[int] = field(default_factory=list)
    goes_on_anyway: bool = False  # among unlikely candidates

    @property
    def has_ended(self) -> bool:
        is_likely = max(self.page.values(), default=0) >= min(UNLIKELY, self.needed)
        return not self.page or not (is_likely or self.goes_on_anyway)

    def is_yes(self, photo: int) -> bool:
        return self.given.get(photo, self.page.get(photo, 0) >= self.needed)

    def toggle(self, photo: int) -> None:
        self.given[photo] = not self.is_yes(photo)

    def take(self, photos: Iterable[int]) -> list[tuple[str, Tag, list[int]]]:
        """The answers for these photos as changes to make. They then count as saved."""
        answers = {photo: self.is_yes(photo) for photo in photos}
        self.given = {photo: yes for photo, yes in self.given.items() if photo not in answers}
        return [
            (self.keyword, tag, [photo for photo, yes in answers.items() if yes == wanted])
            for tag, wanted in ((Tag.CONFIRMED, True), (Tag.REJECTED, False))
        ]
