"""Work out each photo's place from its own, its keywords and the photos taken around then."""

import json
from collections.abc import Mapping
from dataclasses import astuple

import numpy as np

from engine.catalog.place_index import PlaceIndex
from engine.catalog.saved_arrays import Arrays
from engine.common.arrays import Bools, Ints
from engine.records.places import Place
from engine.workflows.places.borrowing import lenders_in_time
from engine.workflows.places.keywords import PlaceKeyword


def answer(own: PlaceIndex, tags: Mapping[PlaceKeyword, Ints], unplaced: Bools) -> Arrays:
    """For `PhotoPlaces.completed`. `unplaced` are the photos whose position the user took off."""
    answers, meant = _Answers(own), dict[PlaceKeyword, Place]()
    lenders = answers.borrow(own, unplaced)
    for keyword, photos in tags.items():
        counted = zip(*np.unique(answers.codes[photos], return_counts=True), strict=True)
        evidence = {answers.places[code]: int(count) for code, count in counted if code >= 0}
        if place := keyword.place_given(evidence):
            meant[keyword] = place
    if meant:
        answers = _Answers(own)
        for keyword in sorted(meant, key=lambda keyword: -len(meant[keyword].lineage)):
            answers.refine(tags[keyword], meant[keyword])
        lenders = answers.borrow(own, unplaced)
    keywords = [(one.id, answers.code_of(meant[one]), len(tags[one])) for one in meant]
    return {
        "codes": answers.codes,
        "lenders": lenders,
        "places": np.array(json.dumps(list(map(astuple, answers.places)))),
        "keywords": np.array(keywords, np.int64).reshape(-1, 3),
        "tagged": np.concatenate([lenders[:0], *(tags[one] for one in meant)]),
    }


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
        refined: Ints = photos[(self.codes[photos, None] == [-1, *around]).any(axis=1)]
        self.codes[refined] = self.code_of(place)
        return refined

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
                refined = self.refine(photos, shared)
                lenders[refined] = before[refined]
        return lenders
