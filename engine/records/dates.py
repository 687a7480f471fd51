"""A capture date as text that is as exact as the date is known, and shifts of it.

It is ISO 8601: `1987`, `1987-06`, `1987-06-14` or `1987-06-14T10:30:00`. A time ends in its offset
from UTC if that is known, and in `Z` if only the instant is, and not what the local clocks showed.
"""

import calendar
import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.common.errors import UsageError

YEARS = range(1800, 2200)
_FIRST_MOMENT = "0000-01-01T00:00:00"
_DAY_LENGTH = len("2019-07-14")
_TYPED_TIME = re.compile(
    r"""(?:T|,?\s+) (\d\d?) [:.] (\d\d) (?:[:.](\d\d) (?:[.,]\d+)?)? \s* ([AP]M)?
        \s* (Z | [+-]\d\d (?::?\d\d)?)? $""",
    re.VERBOSE | re.IGNORECASE,
)
_WITHOUT_SEPARATORS = re.compile(r"((?:1[89]|2[01])\d\d)(\d\d)(\d\d)(?:[T_ -]?(\d\d)(\d\d)(\d\d))?")
# Each spelling of a day, a month or a year, by the length of its ISO form.
_TYPED_DAYS = {
    10: ("%Y-%m-%d", "%Y:%m:%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d. %m. %Y"),
    7: ("%Y-%m", "%Y:%m", "%Y/%m", "%m/%Y", "%m.%Y"),
    4: ("%Y",),
}
_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_SECONDS = {"w": 604_800, "d": 86_400, "h": 3600, "m": 60, "min": 60, "s": 1}
_MEAN_MONTH = 365 * 86_400 // 12  # seconds, so that 365 days are a year
_MONTHS_IN = {"y": 12, "mo": 1}
_SHIFT_PART = r"(\d{1,9}) *(y|mo|w|d|h|min|m|s) *"


def time_of(date: str) -> datetime:
    """Its first moment, with a time zone if it has one."""
    return datetime.fromisoformat(date + _FIRST_MOMENT[len(date) :])


def has_time(date: str) -> bool:
    return len(date) > _DAY_LENGTH


def clock_of(date: str) -> str:
    """Its first moment, without the zone."""
    return (date + _FIRST_MOMENT[len(date) :])[: len(_FIRST_MOMENT)]


def same_date(one: str, other: str) -> bool:
    """Whether they differ at most in that one has a zone, or spells out the other's start."""
    first, second = time_of(one), time_of(other)
    if not (first.tzinfo and second.tzinfo):
        return clock_of(one) == clock_of(other)
    return first == second and ("Z" in one + other or first.tzinfo == second.tzinfo)


def typed_date(text: str) -> str:
    """The date that a user or another program means. Raises UsageError."""
    typed = " ".join(text.split())
    if found := _WITHOUT_SEPARATORS.fullmatch(typed):
        typed = found.expand(r"\1-\2-\3 \4:\5:\6" if found[4] else r"\1-\2-\3")
    clock = _TYPED_TIME.search(typed)
    with suppress(ValueError):
        date = _typed_day(typed[: clock.start()] if clock else typed)
        if clock and len(date) == _DAY_LENGTH:
            return _in_range(_with_time(date, *clock.groups()))
        if not clock:
            return _in_range(date)
    raise UsageError(
        f"{text!r} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone."
    )


def _typed_day(text: str) -> str:
    if found := re.fullmatch(r"(\d\d?)[/-](\d\d?)[/-](\d{4})", text):
        month, day = sorted(map(int, found.groups()[:2]))
        if month != day <= len(_MONTHS):
            raise UsageError(f"In {text!r} the day and the month can swap. Put the year first.")
        text = f"{found[3]}-{month}-{day}"
    elif found := re.fullmatch(
        r"(?:(\d\d?)\.? )?([a-z]{3,})\.?(?: (\d\d?),?)? (\d{4})", text.lower()
    ):
        (month,) = (n for n, name in enumerate(_MONTHS, 1) if name.startswith(found[2]))
        text = "-".join(filter(None, (found[4], str(month), found[1], found[3])))
    for length, spellings in _TYPED_DAYS.items():
        for spelling in spellings:
            with suppress(ValueError):
                return datetime.strptime(text, spelling).isoformat()[:length]
    raise ValueError(text)


def _with_time(day: str, hour: str, minute: str, second: str, half: str, zone: str) -> str:
    if half and int(hour) > (23 if half.upper() == "PM" else 12):
        raise ValueError(hour)
    hours = int(hour) % 12 + 12 * (half.upper() == "PM") if half else int(hour)
    text = f"{day}T{hours:02}:{minute}:{second or '00'}{(zone or '').upper()}"
    time = datetime.fromisoformat(text)
    return text if text.endswith("Z") else time.isoformat()


def _in_range(date: str) -> str:
    if int(date[:4]) not in YEARS:
        raise UsageError(f"A date lies between the years {YEARS[0]} and {YEARS[-1]}.")
    return date


class Dated(NamedTuple):
    photo: int
    name: str
    camera: str | None
    date: str | None  # in local time, without a zone


class Shift(NamedTuple):
    """How far to move a date. Months are the calendar's, so the time of day stays."""

    months: int = 0
    seconds: int = 0

    @classmethod
    def typed(cls, text: str) -> "Shift":
        """Takes `+1h30m`, `-2d` or `+1y`. Raises UsageError."""
        typed = text.strip().lower().replace("−", "-")
        if not re.fullmatch(rf"[+-]? *({_SHIFT_PART})+", typed):
            raise UsageError(
                f"{text!r} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s."
            )
        sign, parts = -1 if typed[0] == "-" else 1, re.findall(_SHIFT_PART, typed)
        months, seconds = (
            sign * sum(int(count) * units.get(unit, 0) for count, unit in parts)
            for units in (_MONTHS_IN, _SECONDS)
        )
        return cls(months, seconds)

    def applied(self, date: str) -> str:
        """As exact as `date`, and in its zone. Raises UsageError."""
        time = time_of(date)
        months, seconds = self._in_whole_units_of(date)
        year, month = divmod(time.year * 12 + time.month - 1 + months, 12)
        try:
            step = timedelta(seconds=seconds)
            day = min(time.day, calendar.monthrange(year, month + 1)[1])
            moved = (time.replace(year, month + 1, day) + step).isoformat()
        except (ValueError, OverflowError):
            moved = _FIRST_MOMENT
        length = min(len(date), len(_FIRST_MOMENT))
        return _in_range(moved[:length] + date[length:])

    def _in_whole_units_of(self, date: str) -> "Shift":
        """A year alone moves by whole years, and so on, equally far in both directions."""
        if has_time(date):
            return self
        if len(date) == _DAY_LENGTH:
            return Shift(self.months, int(self.seconds / _SECONDS["d"]) * _SECONDS["d"])
        unit = _MONTHS_IN["y" if len(date) == len("1987") else "mo"]
        return Shift(int((self.months + self.seconds / _MEAN_MONTH) / unit) * unit)

    def __str__(self) -> str:
        years, months = divmod(abs(self.months), 12)
        minutes, seconds = divmod(abs(self.seconds), 60)
        hours, minutes = divmod(minutes, 60)
        days, hours = divmod(hours, 24)
        parts = {"y": years, "mo": months, "d": days, "h": hours, "m": minutes, "s": seconds}
        sign = "-" if min(self) < 0 else "+"
        return sign + ("".join(f"{count}{unit}" for unit, count in parts.items() if count) or "0s")
