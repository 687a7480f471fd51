"""Capture dates as files state them, and the choice among several."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from email.utils import parsedate_to_datetime

from engine.common.facts import DateSource, Facts

# Precisions: how many of year, month, day, hour, minute and second are known.
MONTH, DAY, MINUTE, SECOND = 2, 3, 5, 6
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_YEARS = range(1800, 2200)
# What devices write when they have no date: three systems' epochs, and a constant in Android.
_PLACEHOLDERS = {
    datetime(1904, 1, 1), datetime(1970, 1, 1), datetime(1980, 1, 1), datetime(2002, 12, 8, 12),
}  # fmt: skip
_ZONE_STEP = timedelta(minutes=15)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
_CLOCKS_AGREE = timedelta(minutes=2)
_DATE = re.compile(
    r"""(\d{4}) (?:\D?(\d\d) (?:\D?(\d\d)
        (?:\D(\d\d):?(\d\d) (?::?(\d\d))? (?:[.,]\d+)? \s*(Z|[+-]\d\d(?::?\d\d)?)? )?)?)?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Date:
    source: DateSource
    time: datetime  # with a time zone if the file states one
    precision: int = SECOND
    only_utc: bool = False  # the instant is known, but not what the local clocks showed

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
            if not other.time.tzinfo and _zone_between(other.time, self.time, timedelta(0)):
                return True
        return self.time.timetuple()[: self.precision] == other.time.timetuple()[: self.precision]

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
    with suppress(ValueError):
        if not (found := _DATE.match(text.strip())):  # PNG recommends the form of e-mail
            time = parsedate_to_datetime(text)
            return _plausible(Date(source, time, only_utc=text.rstrip().endswith(("GMT", "UTC"))))
        *digits, zone = found.groups()
        parts = [int(part) for part in digits if part]
        if 0 in parts[1:DAY]:  # IPTC's way to say that the month or the day is unknown
            parts, zone = parts[: parts.index(0, 1)], None
        year, month, day, hour, minute, second = parts + [1, 1, 1, 0, 0, 0][len(parts) :]
        offset = datetime.fromisoformat(f"2000-01-01T00:00{zone or ''}").tzinfo
        time = datetime(year, month, day, hour, minute, second, tzinfo=offset)
        return _plausible(Date(source, time, len(parts), only_utc=zone == "Z"))
    return None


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
    """The first date, completed by the others and by the time zone of the photo's position.

    Some phones date a video by its start in one place and by its end in another, so they may
    differ by its `duration`.
    """
    if not dates:
        return None
    best = dates[0]
    for other in dates[1:]:
        if other.precision > best.precision and not other.only_utc and best.restates(other):
            best = other
    if best.precision <= DAY:
        return best
    slack = _CLOCKS_AGREE + timedelta(seconds=duration)
    implied = (_implied_zone(best, other, slack) for other in dates if other.precision == SECOND)
    zone = zone or next(filter(None, implied), None)
    return best.in_zone(zone) if zone else best


def corrections(stated: Sequence[Date], own: Sequence[Date]) -> list[Date]:
    """Those of a sidecar's dates that differ from the photo's own best one."""
    best = choose(own)
    return [date for date in stated if not (best and date.restates(best))]


def _clock(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(timespec="seconds")


def _implied_zone(date: Date, other: Date, slack: timedelta) -> tzinfo | None:
    """The time zone in which a local time and an instant are the same moment."""
    if date.only_utc and not other.only_utc:
        return _zone_between(other.time.replace(tzinfo=None), date.time, slack)
    if not date.time.tzinfo and other.time.tzinfo:
        return _zone_between(date.time, other.time, slack)
    return None


def _zone_between(local: datetime, instant: datetime, slack: timedelta) -> tzinfo | None:
    difference = local.replace(tzinfo=UTC) - instant
    offset = round(difference / _ZONE_STEP) * _ZONE_STEP
    fits = abs(difference - offset) <= slack < _ZONE_STEP / 2 and _WESTMOST <= offset <= _EASTMOST
    return timezone(offset) if fits else None
