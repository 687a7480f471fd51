"""What a page of a review asks about."""

from typing import NamedTuple

from engine.library import Library
from engine.records.library import Kind, Photo
from gui.look.text import percent
from gui.review.answers import UNLIKELY
from gui.tagging.facts import short_day, with_place_translated

_MOST_BY_DATE = 500


class Candidate(NamedTuple):
    photo: int
    confidence: float
    note: str


def next_page(
    library: Library, keyword: str, skipped: list[int], size: int, needed: float
) -> list[Candidate]:
    """On a worker. `size` candidates fill the window, and `needed` makes one confident."""
    suggestions = library.suggestions
    if suggestions.kind_of(keyword) not in (Kind.EVENT, Kind.PLACE):
        found = suggestions.review(keyword, skipped, size)
        return [Candidate(photo, chance, percent(chance)) for photo, chance in found]
    # The picture says little about these, so a whole trip is one page, with its dates and towns.
    found = suggestions.review(keyword, skipped, _MOST_BY_DATE)
    chances = dict([one for one in found if one[1] >= min(needed, UNLIKELY)] or found[:size])
    photos = library.photos.get(list(chances))
    photos.sort(key=lambda one: (chances[one.id] < needed, one.facts.taken or ""))
    return [Candidate(one.id, chances[one.id], _when_and_where(library, one)) for one in photos]


def _when_and_where(library: Library, photo: Photo) -> str:
    facts = with_place_translated(library, photo).facts
    town = facts.place.name if facts.place else ""
    return " · ".join(filter(None, (short_day(facts.taken), town)))
