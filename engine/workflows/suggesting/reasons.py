"""Why one keyword is suggested for one photo: from habit, or in the terms of its kind."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.arrays import Ints
from engine.records.library import Kind, Photo
from engine.records.places import Position, distances_km
from engine.records.suggestions import Reasons
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.places import named_places
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.chances import MOSTLY_HABIT, chances
from engine.workflows.suggesting.explaining import supporting_photos
from engine.workflows.suggesting.grounds import HabitGrounds
from engine.workflows.words.candidates import Candidate

_SHOWN = 5  # tagged photos


def reasons(catalog: Catalog, snapshot: Snapshot, photo: int, keyword: str) -> Reasons:
    (index,) = snapshot.photo_index.indices([photo]).tolist()
    if index < 0:
        return Reasons()
    candidate = snapshot.candidate(keyword)
    if candidate is None:
        is_borrowed = snapshot.kinds.surroundings.places.codes[index] < 0
        place = snapshot.place_keywords.place_of(keyword, index)
        return Reasons(place=place, borrowed=bool(place and is_borrowed))
    if by_habit := _from_habit(catalog, snapshot, index, candidate):
        return by_habit
    own, kind = snapshot.keyword_of(candidate), snapshot.verdict(candidate).kind
    if kind is Kind.THING:
        return Reasons(tuple(supporting_photos(catalog, snapshot, photo, candidate, _SHOWN)))
    if own is None or kind is Kind.NOTE:
        return Reasons()
    case = snapshot.kinds.case(own)
    if kind is Kind.PLACE:
        return _for_place(catalog, case, index)
    if kind is Kind.EVENT:
        return _for_event(catalog, case, index)
    return Reasons(_photos(catalog, case, case.examples[::-1]))


def _from_habit(
    catalog: Catalog, snapshot: Snapshot, index: int, candidate: Candidate
) -> Reasons | None:
    if snapshot.model.rows[index] < 0:
        return None
    found = chances(snapshot, np.array([index]), [candidate], least=0)
    if not (reading := found.readings[0]) or found.habit_shares[0, 0] < MOSTLY_HABIT:
        return None
    number = snapshot.habits.number_of(candidate)
    counted = HabitGrounds(snapshot, reading).counted(number)
    examples = snapshot.photo_index.ids[counted[0][1][:_SHOWN]].tolist() if counted else []
    grounds, is_recognised = (
        tuple(one for one, _ in counted),
        bool(reading.names.logits[number] > 0),
    )
    return Reasons(tuple(catalog.photos.get(examples)), True, grounds, is_recognised)


def _for_event(catalog: Catalog, case: Case, index: int) -> Reasons:
    taken = case.surroundings.timeline.taken
    if not case.runs or np.isnan(taken[index]):
        return Reasons(_photos(catalog, case, case.examples))
    run = min(case.runs, key=lambda one: np.abs(taken[one] - taken[index]).min())
    first, last = (str(np.datetime64(int(time), "s")) for time in taken[run[[0, -1]]])
    nearest = run[np.argsort(np.abs(taken[run] - taken[index]))]
    return Reasons(_photos(catalog, case, nearest), dates=(first, last))


def _for_place(catalog: Catalog, case: Case, index: int) -> Reasons:
    surroundings = case.surroundings
    places, lenders = surroundings.places, surroundings.with_position
    is_known = places.codes[index] >= 0 or places.has_gps[index]
    witness = index if is_known else lenders.indices[lenders.seconds[:, index].argmin(), index]
    if witness >= 0 and places.codes[witness] >= 0:
        there = places.places[places.codes[witness]]
        if any(place.contains(there) for place in named_places(case)):
            return Reasons(place=there, borrowed=not is_known)
    if witness < 0 or not places.has_gps[witness] or not len(case.located):
        return _for_event(catalog, case, index)
    away = distances_km(places.positions[case.located], Position(*places.positions[witness]))
    nearest = _photos(catalog, case, case.located[np.argsort(away)])
    return Reasons(nearest, kilometres=float(away.min()), borrowed=not is_known)


def _photos(catalog: Catalog, case: Case, indices: Ints) -> tuple[Photo, ...]:
    return tuple(catalog.photos.get(case.surroundings.ids(indices[:_SHOWN])))
