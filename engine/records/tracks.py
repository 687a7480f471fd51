"""A GPS track, and where it puts photos."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta, timezone, tzinfo
from enum import Enum, auto
from zoneinfo import ZoneInfo, available_timezones

from engine.common.arrays import Floats, Ints
from engine.common.errors import UsageError
from engine.records.places import Position

_OFFSET = re.compile(r"(?:utc|gmt)? *([+-]) *(0?\d|1[0-4])(?::?([0-5]\d))?")


@dataclass(frozen=True, eq=False)
class Track:
    """An entry for each point, in the order of time."""

    instants: Floats  # Unix time
    positions: Floats  # (points, 2): latitude and longitude
    segments: Ints  # equal where the recording went on without a break
    zone_assumed: bool = False  # some times state no zone, and were taken for UTC as GPX says

    def lines(self, most_points: int) -> list[list[Position]]:
        """Its segments, thinned out for drawing."""
        step, lines = len(self.instants) // most_points + 1, dict[int, list[Position]]()
        points = zip(self.segments[::step].tolist(), self.positions[::step].tolist(), strict=True)
        for segment, position in points:
            lines.setdefault(segment, []).append(Position(*position))
        return list(lines.values())


class Unplaced(Enum):
    """Why a track leaves a photo alone."""

    HAS_POSITION = auto()
    NO_TIME = auto()
    OUTSIDE = auto()
    IN_A_GAP = auto()
    NO_ZONE = auto()  # the track is on the open sea
    TWO_TIMES = auto()  # its clock showed that time twice, as daylight saving ended


@dataclass(frozen=True)
class Placement:
    positions: dict[int, Position] = field(default_factory=dict)
    left: Counter[Unplaced] = field(default_factory=Counter)


def typed_zone(text: str) -> tzinfo:
    """Takes `Europe/Oslo`, `Oslo`, `+02:00` and `UTC+2`, in any letter case."""
    typed = text.strip().lower().replace("−", "-")
    if found := _OFFSET.fullmatch("+0" if typed == "z" else typed):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    for name in sorted(available_timezones(), key=lambda name: (len(name), name)):
        if typed.replace(" ", "_") in (name.lower(), name.lower().rpartition("/")[2]):
            return ZoneInfo(name)
    raise UsageError(f"{text!r} is not a time zone. Write it as Europe/Oslo or +02:00.")
