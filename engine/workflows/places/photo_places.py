"""The one answer to where each photo was taken, for search, Explore, the map and the timeline.

It is what the photo's position or location fields say, else a place keyword, else a photo taken
around then. The last two also refine a place that is only a country or a region.
"""

import json
from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine import VERSION
from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.place_index import PlaceIndex
from engine.catalog.saved_arrays import Arrays
from engine.catalog.schema.states import APPLIES
from engine.common.arrays import Bools, Floats, Ints
from engine.common.derived import fingerprint, lazy
from engine.geography.gazetteer import gazetteer
from engine.geography.names import entries_named
from engine.records.places import Place
from engine.workflows.places.answers import answer
from engine.workflows.places.keywords import place_keywords
from engine.workflows.places.names import PlaceNames


@dataclass(frozen=True)
class PhotoPlaces(PlaceIndex):
    """`positions` are the photos' own. `places` also has those that only a keyword names."""

    lenders: Ints  # the photo taken around then whose place it has, or -1
    keywords: dict[int, Place]  # by the ids of the place keywords
    tagged: dict[Place, Ints]  # these count as there too, wherever their own place is

    @classmethod
    def completed(cls, own: PlaceIndex, arrays: Arrays) -> "PhotoPlaces":
        places = [Place(*names) for names in json.loads(arrays["places"].item())]
        codes, lenders, (ids, named, counts) = (
            arrays["codes"],
            arrays["lenders"],
            arrays["keywords"].T,
        )
        keywords = {one: places[code] for one, code in zip(ids.tolist(), named, strict=True)}
        tagged: dict[Place, Ints] = {}
        parts = np.split(arrays["tagged"], np.cumsum(counts))[:-1]
        for place, photos in zip(keywords.values(), parts, strict=True):
            tagged[place] = np.concatenate([tagged.get(place, photos[:0]), photos])
        further = _with_borrowers(own.further_names, lenders, codes)
        return cls(
            photos=own.photos,
            positions=own.positions,
            taken=own.taken,
            instants=own.instants,
            codes=codes,
            places=places,
            further_names=further,
            lenders=lenders,
            keywords=keywords,
            tagged=tagged,
        )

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

    def made_from() -> tuple[object, ...]:
        now = catalog.revisions()
        photos = fingerprint(own.photos.ids, own.codes, own.taken)
        return VERSION, catalog.index_revision(), photos, now.keywords, now.tags

    def load() -> Arrays:
        if catalog.database.in_transaction:  # it may yet be rolled back
            return _worked_out(catalog, own)
        return catalog.array_file("photo places").get(made_from, lambda: _worked_out(catalog, own))

    now = catalog.revisions()
    arrays = catalog.remember("arrays of photo places", (own, now.keywords, now.tags), load)
    values = tuple(arrays[name] for name in sorted(arrays))
    return catalog.remember(
        "photo places", (own, values), lambda: PhotoPlaces.completed(own, arrays)
    )


def _worked_out(catalog: Catalog, own: PlaceIndex) -> Arrays:
    """Most edits of tags concern no place, and then cost only reading those of places."""
    possible = catalog.remember(
        "place keywords",
        (own, catalog.revisions().keywords),
        lambda: place_keywords(catalog.all_keywords(), PlaceNames(own)),
    )
    tags = {}
    for keyword in possible:
        photos = catalog.tags.photos_where(f"keyword = {keyword.id} AND {APPLIES}")
        indices = own.photos.indices(photos)
        if (indices >= 0).any():
            tags[keyword] = indices[indices >= 0]

    def make() -> Arrays:
        removed = catalog.database.numbers("photo", "details WHERE name = 'gps' AND value IS NULL")
        return answer(own, tags, own.photos.mask(removed))

    return catalog.remember("answer of photo places", (own, tuple(tags.items())), make)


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
