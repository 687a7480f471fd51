"""From a few photos of a trip or a party to all of it.

The limits describe how people take photos. benchmarks/kinds.py checks them.
"""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from engine.annotation.when_and_where.timeline import DAY, HOUR, Timeline
from engine.common.arrays import Ints
from engine.records.places import Position, distances_km

_PAUSE = 3 * HOUR  # the longest within a party
_ONE_DAY = 14 * HOUR  # examples that span more than this are of several days
_NIGHT = 40 * HOUR  # from one day's photos to any of the next day's
_REST = 5 * DAY  # the longest that a traveller takes no photo
_REST_BETWEEN_EXAMPLES = 14 * DAY  # the user has said that both sides belong
_LONGEST_TRIP = 60 * DAY
_NEXT_STOP_KM = 500  # after a rest, photos from further away are of another trip
_PARTY_KM = 30
_BUSY_SHARE = 0.25  # of a trip's usual photos a day, for a day without GPS to belong to it
_BUSY_PHOTOS = 2


class Length(Enum):
    """What the keyword's name says."""

    HOURS = auto()
    DAYS = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class Occasion:
    examples: Ints  # the oldest first
    photos: Ints  # likewise, the examples among them
    start: float
    end: float


def occasions(timeline: Timeline, examples: Ints, rejected: Ints, length: Length) -> list[Occasion]:
    """One for each run of the dated examples. None grows past a rejected photo."""
    limits = timeline.taken[timeline.in_order(rejected)]
    return [_grown(timeline, run, limits, length) for run in runs(timeline, examples)]


def runs(timeline: Timeline, examples: Ints) -> list[Ints]:
    """The dated examples, parted wherever life went back to normal between two of them."""
    dated = timeline.in_order(examples)
    gaps = np.diff(timeline.taken[dated])
    breaks = [
        after + 1
        for after in np.flatnonzero(gaps > _NIGHT).tolist()
        if gaps[after] > _LONGEST_TRIP or not _is_one_trip(timeline, dated[after : after + 2])
    ]
    return np.split(dated, breaks) if len(dated) else []


def _is_one_trip(timeline: Timeline, pair: Ints) -> bool:
    start, end = timeline.taken[pair]
    between = timeline.between(start, end)
    located = between[timeline.has_gps[between]]
    days = timeline.taken[between] // DAY
    if not len(located):  # then only a run of busy days tells a trip from life at home
        is_busy = len(between) >= _BUSY_PHOTOS * (end - start) / DAY
        return bool(np.diff(days).max() * DAY <= (_REST if is_busy else _NIGHT))
    at_home = timeline.is_at(timeline.home(start), located)
    return bool(at_home.mean() < 1 / 4 and np.diff(days).max() * DAY <= _REST_BETWEEN_EXAMPLES)


def _grown(timeline: Timeline, run: Ints, rejected_at: np.ndarray, length: Length) -> Occasion:
    first, last = timeline.taken[run[[0, -1]]]
    core = timeline.between(first, last)
    witnesses = run if timeline.has_gps[run].any() else timeline.between(first - HOUR, last + HOUR)
    located, home = witnesses[timeline.has_gps[witnesses]], timeline.home(first)
    is_away = len(located) > 0 and timeline.is_at(home, located).mean() < 1 / 2
    is_long = last - first > _ONE_DAY or length is Length.DAYS
    is_trip = (is_long or length is Length.UNKNOWN) if is_away else (is_long and not len(located))
    daily = np.median(np.unique(timeline.taken[core] // DAY, return_counts=True)[1])

    def reach(direction: int, edge: float) -> float:
        ahead = direction * (rejected_at - edge)
        room = min(_LONGEST_TRIP, ahead[ahead > 0].min(initial=np.inf) - 1)
        beyond = timeline.between(*sorted((edge, edge + direction * room)))[::direction]
        if is_trip and is_away:
            edge = _last_away(timeline, beyond, edge, located[-1 if direction > 0 else 0], home)
            beyond = beyond[direction * (timeline.taken[beyond] - edge) > 0]
        if is_trip:  # what is left is the camera without GPS
            beyond = beyond[: np.append(timeline.has_gps[beyond], True).argmax()]
            return _last_busy_day(timeline.taken[beyond], edge, daily)
        return _last_before_gap(timeline.taken[beyond], edge, _PAUSE)

    start, end = reach(-1, first), reach(1, last)
    photos = timeline.between(start, end)
    if is_trip and is_away:  # someone else's photos from home
        photos = photos[~timeline.is_at(home, photos)]
    elif len(located) and not is_long:
        places = (Position(*timeline.positions[one]) for one in located[[0, -1]])
        nearest = np.fmin(*(distances_km(timeline.positions[photos], one) for one in places))
        photos = photos[~(nearest > _PARTY_KM)]
    return Occasion(run, photos, start, end)


def _last_away(
    timeline: Timeline, beyond: Ints, edge: float, latest: int, home: Position | None
) -> float:
    """The time of the last located photo before the way home."""
    located = beyond[timeline.has_gps[beyond]]
    times = np.append(edge, timeline.taken[located])
    gaps = np.abs(np.diff(times))
    goes_on = ~timeline.is_at(home, located) & (gaps <= _REST)
    path = timeline.positions[np.append(latest, located)]
    for rest in np.flatnonzero(goes_on & (gaps > _NIGHT)).tolist():
        goes_on[rest] = distances_km(path[rest + 1, None], Position(*path[rest]))[0] < _NEXT_STOP_KM
    return float(times[np.append(goes_on, False).argmin()])


def _last_busy_day(times: np.ndarray, edge: float, daily: float) -> float:
    _, day_of, counts = np.unique(times // DAY, return_inverse=True, return_counts=True)
    is_busy = counts[day_of] >= max(_BUSY_PHOTOS, _BUSY_SHARE * daily)
    return _last_before_gap(times[is_busy | (times // DAY == edge // DAY)], edge, _NIGHT)


def _last_before_gap(times: np.ndarray, edge: float, longest: float) -> float:
    times = np.append(edge, times)
    return float(times[np.append(np.abs(np.diff(times)) > longest, True).argmax()])
