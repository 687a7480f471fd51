"""The one answer to where each photo was taken, for search, Explore, the map and the timeline.

It is what the photo's position or location fields say, else a place keyword, else a photo taken
around then. The last two also refine a place that is only a country or a region.
"""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.place_index import PlaceIndex
from engine.catalog.schema.states import APPLIES
from engine.common.arrays import Bools, Floats, Ints
from engine.common.derived import lazy
from engine.geography.gazetteer import gazetteer
from engine.geography.names import entries_named
from engine.records.places import Place
from engine.workflows.places.borrowing import lenders_in_time
from engine.workflows.places.keywords import PlaceKeyword, place_keywords
from engine.workflows.places.names import PlaceNames


@dataclass(frozen=True)
class PhotoPlaces(PlaceIndex):
    """`positions` are the photos' own. `places` also has those that only a keyword names."""

    lenders: Ints  # the photo taken around then whose place it has, or -1
    keywords: dict[int, Place]  # by the ids of the place keywords
    tagged: dict[Place, Ints]  # these count as there too, wherever their own place is

    @lazy
    def names(self) -> PlaceNames:
        return PlaceNames(self)

    def within(self, *places: Place) -> Bools:
        found = super().within(*places)
        for own, photos in self.tagged.items():
            if any(place.contains(own) for place in places):
                found[photos] = True
        return found

    @lazy
    def members(self) -> dict[Place, Ints]:
        """`within`, as indices, for every country, region and city that has photos."""
        order = np.argsort(self.codes, kind="stable")
        starts = np.searchsorted(self.codes[order], np.arange(len(self.places) + 1))
        own = zip(self.places, np.split(order, starts)[1:], strict=False)
        parts: dict[Place, list[Ints]] = {}
        for place, photos in (*own, *self.tagged.items()):
            for level in place.lineage if len(photos) else ():
                parts.setdefault(level, []).append(photos)
        return {place: np.unique(np.concatenate(some)) for place, some in parts.items()}

    def count_levels(self, indices: Ints) -> Counter[Place]:
        """How many of these photos have their one place in each country, region and city."""
        counts, codes = Counter[Place](), self.codes[indices]
        for code, count in zip(*np.unique(codes[codes >= 0], return_counts=True), strict=True):
            counts.update(dict.fromkeys(self.places[code].lineage, int(count)))
        return counts

    @lazy
    def likely_positions(self) -> Floats:
        """Its own, else its lender's if that is in its town, else that town's centre."""
        positions = self.positions.copy()
        borrows = ~self.has_gps & (self.lenders >= 0) & (self.codes == self.codes[self.lenders])
        positions[borrows] = positions[self.lenders[borrows]]
        centres = np.full((len(self.places) + 1, 2), np.nan)
        lacking = np.isnan(positions[:, 0]) & (self.codes >= 0)
        for code in np.unique(self.codes[lacking]).tolist():
            centres[code] = self._centre(code)
        positions[lacking] = centres[self.codes[lacking]]
        return positions

    def _centre(self, code: int) -> tuple[float, float]:
        place = self.places[code]
        for named in entries_named(place.city) if place.city else ():
            if named.place == place and named.town is not None:
                return gazetteer().position_of(named.town)
        there = self.positions[self.has_gps & (self.codes == code) & bool(place.city)]
        return tuple(np.median(there, axis=0)) if len(there) else (np.nan, np.nan)


def photo_places(catalog: Catalog, photos: PhotoIndex | None = None) -> PhotoPlaces:
    """The same object until a position, a date or a place keyword's photos change."""
    own = catalog.place_index() if photos is None else catalog.places_of(photos)
    now, same = catalog.revisions(), (id(own), own)  # compared by identity
    possible = catalog.remember(
        "place keywords",
        (same, now.keywords),
        lambda: place_keywords(catalog.all_keywords(), PlaceNames(own)),
    )

    def load_tags() -> list[Ints]:
        found = (catalog.tags.photos_where(f"keyword = {one.id} AND {APPLIES}") for one in possible)
        return [indices[indices >= 0] for indices in map(own.photos.indices, found)]

    def answer() -> PhotoPlaces:
        removed = catalog.database.numbers("photo", "details WHERE name = 'gps' AND value IS NULL")
        return _answer(own, dict(zip(possible, tags, strict=True)), own.photos.mask(removed))

    tags = catalog.remember("tags of places", (same, now.keywords, now.tags), load_tags)
    used = [(one, some.tobytes()) for one, some in zip(possible, tags, strict=True) if len(some)]
    return catalog.remember("photo places", (same, used), answer)


class _Answers:
    """Each photo's place so far."""

    def __init__(self, own: PlaceIndex) -> None:
        self.codes, self.places = own.codes.copy(), list(own.places)
        self._code_of = {place: code for code, place in enumerate(self.places)}

    def code_of(self, place: Place) -> int:
        if place not in self._code_of:
            self._code_of[place] = len(self.places)
            self.places.append(place)
        return self._code_of[place]

    def refine(self, photos: Ints, place: Place) -> Ints:
        """Give the place to those that have none or one around it, and return these."""
        around = [self._code_of[level] for level in place.lineage if level in self._code_of]
        photos = photos[np.isin(self.codes[photos], [-1, *around])]
        self.codes[photos] = self.code_of(place)
        return photos

    def borrow(self, own: PlaceIndex, may_not: Bools) -> Ints:
        """Returns each photo's lender, or -1. One with a position has no need of any."""
        in_town = np.array([*(bool(place.city) for place in self.places), False])[self.codes]
        is_sure = (in_town | own.has_gps) & (self.codes >= 0)
        before, after = lenders_in_time(own.taken, is_sure)
        (borrowers,) = np.nonzero((before >= 0) & ~is_sure & ~own.has_gps & ~may_not)
        pairs = self.codes[before[borrowers]] * len(self.places) + self.codes[after[borrowers]]
        order, lenders = np.argsort(pairs, kind="stable"), np.full(len(before), -1)
        for photos in np.split(borrowers[order], np.flatnonzero(np.diff(pairs[order])) + 1):
            one, other = (self.codes[side[photos[:1]]].tolist() for side in (before, after))
            if one and (shared := self.places[one[0]].shared_with(self.places[other[0]])):
                photos = self.refine(photos, shared)
                lenders[photos] = before[photos]
        return lenders


def _answer(own: PlaceIndex, tags: dict[PlaceKeyword, Ints], unplaced: Bools) -> PhotoPlaces:
    """`unplaced` are the photos whose position the user took off."""
    answers = _Answers(own)
    lenders = answers.borrow(own, unplaced)
    known = [*answers.places, None]
    keywords, tagged = dict[int, Place](), dict[Place, Ints]()
    for keyword, photos in tags.items():
        codes, counts = np.unique(answers.codes[photos], return_counts=True)
        evidence = {
            place: int(n) for c, n in zip(codes, counts, strict=True) if (place := known[c])
        }
        if len(photos) and (place := keyword.place_given(evidence)):
            keywords[keyword.id] = place
            tagged[place] = np.concatenate([tagged.get(place, photos[:0]), photos])
    if tagged:
        answers = _Answers(own)
        for place in sorted(tagged, key=lambda place: -len(place.lineage)):
            answers.refine(tagged[place], place)
        lenders = answers.borrow(own, unplaced)
    return PhotoPlaces(
        **{name: getattr(own, name) for name in ("photos", "positions", "taken", "instants")},
        codes=answers.codes,
        places=answers.places,
        further_names=_with_borrowers(own.further_names, lenders, answers.codes),
        lenders=lenders,
        keywords=keywords,
        tagged=tagged,
    )


def _with_borrowers(groups: dict[str, Ints], lenders: Ints, codes: Ints) -> dict[str, Ints]:
    """A photo that has its lender's place is on the same island and in the same county."""
    group_of = np.full(len(lenders) + 1, -1)
    for number, photos in enumerate(groups.values()):
        group_of[photos] = number
    borrowed = np.where(codes == codes[lenders], group_of[lenders], -1)
    order = np.argsort(borrowed, kind="stable")
    parts = np.split(order, np.searchsorted(borrowed[order], np.arange(len(groups))))[1:]
    return {
        names: np.concatenate([photos, more])
        for (names, photos), more in zip(groups.items(), parts, strict=True)
    }
