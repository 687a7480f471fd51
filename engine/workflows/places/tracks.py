"""Where a GPS track was when each photo was taken."""

from collections.abc import Mapping
from datetime import datetime, tzinfo

import numpy as np

from engine.geography.gazetteer import gazetteer
from engine.records.dates import has_time
from engine.records.facts import Facts
from engine.records.places import Position, distances_km
from engine.records.tracks import Placement, Track, Unplaced

_LONGEST_STEP = 3 * 3600  # seconds between two points of a segment, for a straight line to hold
_STAYED_KM = 0.2  # between the ends of a longer gap or a break, for the track to have stood still
_AT_A_POINT = 60  # seconds from the end of a gap
_ZONE_SAMPLES = 500


def placement(track: Track, photos: Mapping[int, Facts], zone: tzinfo | None) -> Placement:
    """`zone` is that of the camera's clock. Without it, that is the photo's own or the track's."""
    result, zones = Placement(), [zone] if zone else _zones_along(track)
    for photo, facts in photos.items():
        found = _of_photo(track, facts, zones, is_given=zone is not None)
        if isinstance(found, Unplaced):
            result.left[found] += 1
        else:
            result.positions[photo] = found
    return result


def position_at(track: Track, instant: float) -> Position | Unplaced:
    if not track.instants[0] <= instant <= track.instants[-1]:
        return Unplaced.OUTSIDE
    after = int(track.instants.searchsorted(instant))
    ends = [max(after - 1, 0), after]
    (start, end), (first, last) = track.instants[ends], track.positions[ends]
    share = (instant - start) / (end - start) if end > start else 1
    is_unbroken = track.segments[ends[0]] == track.segments[after] and end - start <= _LONGEST_STEP
    if not is_unbroken and distances_km(first[None], Position(*last))[0] > _STAYED_KM:
        if min(instant - start, end - instant) > _AT_A_POINT:
            return Unplaced.IN_A_GAP
        share = round(share)
    latitude, longitude = first + share * ((last - first + 180) % 360 - 180)  # over the date line
    return Position(round(float(latitude), 7), round(float(longitude + 180) % 360 - 180, 7))


def _of_photo(
    track: Track, facts: Facts, zones: list[tzinfo], *, is_given: bool
) -> Position | Unplaced:
    if facts.gps:
        return Unplaced.HAS_POSITION
    if not (facts.taken and has_time(facts.date or "")):
        return Unplaced.NO_TIME
    if facts.instant is not None and (facts.zone_assumed or not is_given):
        return position_at(track, facts.instant)
    clock = datetime.fromisoformat(facts.taken)
    instants = {clock.replace(tzinfo=z, fold=fold).timestamp() for z in zones for fold in (0, 1)}
    found = {instant: position_at(track, instant) for instant in instants}
    fitting = [
        at
        for instant, at in found.items()
        if isinstance(at, Position) and (len(zones) == 1 or _showed(clock, instant, at))
    ]
    if not fitting:
        in_a_gap = Unplaced.IN_A_GAP in found.values()
        return Unplaced.IN_A_GAP if in_a_gap else Unplaced.OUTSIDE if zones else Unplaced.NO_ZONE
    are_apart = distances_km(np.array(fitting), fitting[0]).max() > _STAYED_KM
    return Unplaced.TWO_TIMES if are_apart else fitting[0]


def _showed(clock: datetime, instant: float, position: Position) -> bool:
    """Whether the local clocks showed that time then. At sea they may have."""
    zone = gazetteer().zone_at(position)
    return not zone or datetime.fromtimestamp(instant, zone).replace(tzinfo=None) == clock


def _zones_along(track: Track) -> list[tzinfo]:
    samples = np.unique(np.linspace(0, len(track.positions) - 1, _ZONE_SAMPLES).astype(int))
    zones = (gazetteer().zone_at(Position(*point)) for point in track.positions[samples].tolist())
    return list(dict.fromkeys(filter(None, zones)))
