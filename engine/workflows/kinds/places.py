"""The evidence for a place: the gazetteer, else the distance to its examples."""

from collections.abc import Iterator

import numpy as np

from engine.annotation.when_and_where.occasions import Length, occasions
from engine.annotation.when_and_where.spots import Spot
from engine.annotation.when_and_where.timeline import HOUR, Around
from engine.common.arrays import Bools, Ints
from engine.records.places import Place
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.events import Part, in_own_folders
from engine.workflows.kinds.evidence import CERTAIN, LIKELY, POSSIBLE, Evidence
from engine.workflows.kinds.surroundings import Surroundings

# For how long a photo without a position is taken to be where another one was.
_STAY_AT_SPOT, STAY_IN_CITY, _STAY_IN_COUNTRY = HOUR / 2, 3 * HOUR, 8 * HOUR
_BETWEEN_TWO = 4  # times as long, if the photos before and after it are both there
_AGREEING = 0.5  # of the examples, for the gazetteer to have named the keyword
_FEWEST_OUTSIDE = 2  # examples, for the keyword to mean more than the gazetteer does
_WORTH_REVIEWING = 10  # times a spot's reach


def named_places(case: Case) -> list[Place]:
    """The gazetteer's places that the keyword stands for, unless its examples disagree."""
    agrees = case.named and (not len(case.placed) or case.share_in(case.named) >= _AGREEING)
    return case.named if agrees else []


def place_evidence(case: Case) -> Evidence:
    surroundings, parts = case.surroundings, list[Part]()
    unexplained = case.located
    if named := named_places(case):
        parts += in_places(surroundings, named)
        unexplained = unexplained[~surroundings.places.within(*named)[unexplained]]
    if len(unexplained) >= (_FEWEST_OUTSIDE if named else 1):
        parts += _near(case, unexplained)
    found = Evidence.of(*parts)
    lost = case.examples[found.at(case.examples) < LIKELY]
    if len(lost := lost[~surroundings.places.has_gps[lost]]):
        return Evidence.of((found.indices, found.logits), *_on_the_same_visits(case, lost))
    return found


def in_places(surroundings: Surroundings, places: list[Place]) -> list[Part]:
    inside = surroundings.places.within(*places)
    stay = STAY_IN_CITY if all(place.city for place in places) else _STAY_IN_COUNTRY
    borrowers = _borrowers(inside, surroundings.with_place, stay)
    return [(np.flatnonzero(inside), CERTAIN), (borrowers, LIKELY)]


def _near(case: Case, examples: Ints) -> Iterator[Part]:
    surroundings = case.surroundings
    positions = surroundings.places.positions
    spot = Spot.of(positions[examples], positions[case.rejected])
    near, reaches = spot.around(positions, _WORTH_REVIEWING)
    yield near, np.where(reaches <= 1, CERTAIN - reaches, POSSIBLE - np.log(reaches.clip(min=1)))
    inside = np.zeros(len(positions), bool)
    inside[near[reaches <= 1]] = True
    stay = _STAY_AT_SPOT if spot.is_small else STAY_IN_CITY
    yield _borrowers(inside, surroundings.with_position, stay), LIKELY


def _borrowers(inside: Bools, lenders: Around, stay: float) -> Ints:
    """The photos without a position that were taken while others were taken inside."""
    is_inside = np.append(inside, False)[lenders.indices[:, lenders.others]]
    seconds = lenders.seconds[:, lenders.others]
    before_is_nearer = seconds[0] <= seconds[1]
    nearest = seconds.min(axis=0)
    near_one = np.where(before_is_nearer, *is_inside) & (nearest <= stay)
    between_two = is_inside.all(axis=0) & (nearest <= _BETWEEN_TWO * stay)
    return lenders.others.compress(near_one | between_two)


def _on_the_same_visits(case: Case, examples: Ints) -> Iterator[Part]:
    """Examples with no position at all still tell when the photographer was there."""
    timeline, codes = case.surroundings.timeline, case.surroundings.places.codes
    visits = occasions(timeline, examples, case.rejected, Length.UNKNOWN)
    parts: list[Part] = [(visit.photos, LIKELY) for visit in visits]
    for photos, logit in (*parts, *in_own_folders(case, visits)):
        yield photos[(codes[photos] < 0) & ~timeline.has_gps[photos]], logit
