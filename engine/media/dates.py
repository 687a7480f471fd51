"""Capture dates as files state them, and the choice among several."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from email.utils import parsedate_to_datetime

from engine.records.facts import DateSource, Facts

# Precisions: how many of year, month, day, hour, minute and second are known.
YEAR, MONTH, DAY, MINUTE, SECOND = 1, 2, 3, 5, 6
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_YEARS = range(1800, 2200)
# What devices write when they have no date: three systems' epochs, and a constant in Android.
_PLACEHOLDERS = {
    datetime(1904, 1, 1), datetime(1970, 1, 1), datetime(1980, 1, 1), datetime(2002, 12, 8, 12),
}  # fmt: skip
_ZONE_STEP = timedelta(minutes=15)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_CLOCKS_AGREE = timedelta(minutes=2)
_NEXT = r"(?: \D?(\d\d) | \D[ ]?(\d)(?!\d) )"  # two digits, or one after a separator
_DAY = re.compile(rf"(\d{{4}}) (?:{_NEXT} {_NEXT}?)?", re.VERBOSE)
_TIME = re.compile(
    r"""\D[ ]* (\d\d?) [:.]?[ ]?(\d\d?) (?:[:.]?[ ]?(\d\d?))? (?:[.,]\d+)? \s* (?P<half>[AaPp][Mm])?
        \s* (?P<zone> Z | [+-](?:0\d|1[0-4]) (?::?[0-5]\d)? )?""",
    re.VERBOSE,
)
_HIGHEST = (24, 59, 59)  # some Android apps count the hours from 1


@dataclass(frozen=True)
class Date:
    source: DateSource
    time: datetime  # with a time zone if the file states one
    precision: int = SECOND
    only_utc: bool = False  # the instant is known, but not what the local clocks showed
    may_be_a_copys: bool = False  # a container's or an upload's time, which encoding again resets

    def in_zone(self, zone: tzinfo) -> "Date":
        """With both its local time and its instant, of which `zone` supplies the missing one."""
        if self.only_utc:
            return replace(self, time=self.time.astimezone(zone), only_utc=False)
        return self if self.time.tzinfo else replace(self, time=self.time.replace(tzinfo=zone))

    def restates(self, other: "Date") -> bool:
        """Whether it is `other` again, perhaps less precisely or in UTC."""
        if self.time.utcoffset() == timedelta(0) and self.precision == SECOND:
            if other.time.tzinfo and abs(self.time - other.time) < timedelta(seconds=1):
                return True
            if not other.time.tzinfo and zone_between(other.time, self.time, timedelta(0)):
                return True
        return self.time.timetuple()[: self.precision] == other.time.timetuple()[: self.precision]

    @property
    def is_to_come(self) -> bool:
        """Whether it is later than any clock on Earth shows."""
        return self.time.replace(tzinfo=UTC) > datetime.now(UTC) + _EASTMOST

    def as_facts(self) -> Facts:
        """A date that is known only in UTC is given in the system's time zone."""
        instant = int(self.time.timestamp()) if self.time.tzinfo else None
        return Facts(
            taken=local_time(instant or 0) if self.only_utc else _clock(self.time),
            taken_from=self.source,
            instant=instant,
            zone_assumed=self.only_utc,
        )


def local_time(instant: int, offset: int | None = None) -> str:
    """What clocks `offset` seconds ahead of UTC showed then, or without one the system's."""
    time = _EPOCH + timedelta(seconds=instant)
    with suppress(OSError):  # Windows knows no local time before 1970
        time = time.astimezone(None if offset is None else timezone(timedelta(seconds=offset)))
    return _clock(time)


def parse_date(text: str, source: DateSource) -> Date | None:
    """Takes the forms of EXIF, IPTC, XMP and PNG. Cameras without a clock write zeros."""
    if len(text := text.strip()) < len("1987"):
        return None
    with suppress(ValueError, OverflowError):
        if not (found := _DAY.match(text)):
            return _plausible(_as_in_email(text, source))
        parts, zone = [int(part) for part in found.groups() if part], None
        if 0 in parts[1:]:  # IPTC's way to say that the month or the day is unknown
            parts = parts[: parts.index(0, 1)]
        elif len(parts) == DAY and (clock := _TIME.match(text, found.end())):
            parts, zone = parts + _time_of_day(clock), clock["zone"]
        year, month, day, hour, minute, second = parts + [1, 1, 1, 0, 0, 0][len(parts) :]
        offset = datetime.fromisoformat(f"2000-01-01T00:00{zone or ''}").tzinfo
        time = datetime(year, month, day, hour, minute, second, tzinfo=offset)
        return _plausible(Date(source, time, len(parts), zone == "Z" and len(parts) > DAY))
    return None


def on_24_hour_clock(hour: int, half: str | None) -> int:
    """`half` starts with the a or the p of a.m. and p.m."""
    return hour % 12 + (12 if half[0] in "Pp" else 0) if half else hour


def _time_of_day(clock: re.Match[str]) -> list[int]:
    """The hour, the minute and the second, as far as they make sense."""
    parts = [int(part) for part in clock.groups() if part and part.isdigit()]
    if parts[0] > _HIGHEST[0] or parts[1] > _HIGHEST[1]:
        return []
    parts[0] = on_24_hour_clock(parts[0], clock["half"]) % 24
    return parts if parts[-1] <= _HIGHEST[2] else parts[:2]


def _as_in_email(text: str, source: DateSource) -> Date:
    """The form that PNG recommends. GNOME's screenshots add AM or PM to it."""
    half = re.search(r" ([AP]M)\b", text)
    time = parsedate_to_datetime(text.replace(half[0], "") if half else text)
    time = time.replace(hour=on_24_hour_clock(time.hour, half and half[1]))
    return Date(source, time, only_utc=bool(time.tzinfo) and text.endswith(("GMT", "UTC")))


def from_unix_time(seconds: float, source: DateSource) -> Date | None:
    with suppress(OverflowError, ValueError):
        time = _EPOCH + timedelta(seconds=int(seconds))
        return _plausible(Date(source, time, only_utc=True))
    return None


def _plausible(date: Date) -> Date | None:
    is_placeholder = date.precision == SECOND and date.time.replace(tzinfo=None) in _PLACEHOLDERS
    return date if date.time.year in _YEARS and not is_placeholder else None


def known(dates: Iterable[Date | None]) -> list[Date]:
    return [date for date in dates if date]


def choose(dates: Sequence[Date], zone: tzinfo | None = None, duration: float = 0) -> Date | None:
    """The first past date, completed by the others and by the time zone of the photo's position.

    Some phones date a video by its start in one place and by its end in another, so they may
    differ by its `duration`.
    """
    if not (dates := [date for date in dates if not date.is_to_come]):
        return None
    best = dates[0]
    for other in dates[1:]:
        if other.precision > best.precision and not other.only_utc and best.restates(other):
            best = other
    if best.precision <= DAY:
        return best
    implied = (implied_zone(best, other, duration) for other in dates if other.precision == SECOND)
    zone = zone or next(filter(None, implied), None)
    return best.in_zone(zone) if zone else best


def corrections(stated: Sequence[Date], own: Sequence[Date]) -> list[Date]:
    """Those of a sidecar's dates that differ from the photo's own best one."""
    best = choose(own)
    return [date for date in stated if not (best and date.restates(best))]


def _clock(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(timespec="seconds")


def implied_zone(date: Date, other: Date, duration: float = 0) -> tzinfo | None:
    """The time zone in which a local time and an instant are the same moment.

    The instant may also be the end of a clip of this `duration`.
    """
    if date.only_utc and not other.only_utc:
        local, instant = other.time.replace(tzinfo=None), date.time
    elif not date.time.tzinfo and other.time.tzinfo:
        local, instant = date.time, other.time
        apart = abs(instant.replace(tzinfo=None) - local) - timedelta(seconds=duration)
        if not other.only_utc and apart > _CLOCKS_AGREE:
            # A program has converted it, to the second. Or else it is the time of a later edit.
            return zone_between(local, instant, timedelta(0))
    else:
        return None
    starts = (instant, instant - timedelta(seconds=duration))
    zones = filter(None, (zone_between(local, start) for start in starts))
    # A clip of a quarter of an hour fits two zones, and nearly all differ from UTC by whole hours.
    return min(zones, key=lambda zone: zone.utcoffset(None) % timedelta(hours=1), default=None)


def zone_between(
    local: datetime, instant: datetime, slack: timedelta = _CLOCKS_AGREE
) -> timezone | None:
    difference = local.replace(tzinfo=UTC) - instant
    offset = round(difference / _ZONE_STEP) * _ZONE_STEP
    fits = abs(difference - offset) <= slack and _WESTMOST <= offset <= _EASTMOST
    return timezone(offset) if fits else None
