"""Stretches of days, as `date:` writes them."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools, Ints

ANY_YEAR = 4  # a leap year, which stands for every year in a period that recurs
ONE_DAY = timedelta(1)
_DAY_SECONDS = 86400
_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class Period:
    """Both ends are included. One that recurs may run over New Year, and so end first."""

    first: date = date.min
    last: date = date.max

    @classmethod
    def of(cls, year: int, month: int | None = None, day: int | None = None) -> "Period":
        """Raises ValueError if the calendar lacks it."""
        if month is None:
            return cls(date(year, 1, 1), date(year, 12, 31))
        if day is None:
            return cls(date(year, month, 1), date(year, month, monthrange(year, month)[1]))
        return cls(date(year, month, day), date(year, month, day))

    @classmethod
    def parse(cls, text: str) -> "Period":
        """Takes `2024-06`, `>=2024`, `2023..2024` and `--12-24`. Raises ValueError."""
        tests, first, last = comparisons(text), date.min, date.max
        ends = [_one(operand) for _, operand in tests]
        if any(end.recurs for end in ends):
            if [sign for sign, _ in tests] not in (["="], [">=", "<="]) or not (
                ends[0].recurs and ends[-1].recurs
            ):
                raise ValueError(text)
            return cls(ends[0].first, ends[-1].last)
        try:
            for (sign, _), end in zip(tests, ends, strict=True):
                first = end.last + ONE_DAY if sign == ">" else first if "<" in sign else end.first
                last = end.first - ONE_DAY if sign == "<" else last if ">" in sign else end.last
        except OverflowError:
            return cls(date.max, date.min)
        return cls(first, last)

    @property
    def recurs(self) -> bool:
        return self.first.year == ANY_YEAR == self.last.year

    def in_year(self, year: int) -> "Period":
        """The time that a recurring period starts in this year."""
        return Period(_moved(self.first, year), _moved(self.last, year + (self.last < self.first)))

    def photos(self, index: PhotoIndex) -> Bools:
        days = index.times // _DAY_SECONDS
        if self.recurs:
            days = _in_any_year(days)
        after, before = days >= (self.first - _EPOCH).days, days <= (self.last - _EPOCH).days
        wraps = self.recurs and self.last < self.first
        found: Bools = (after | before if wraps else after & before) & (index.dated > 0)
        return found

    def __str__(self) -> str:
        """As short as `parse` allows."""
        last_of_month = monthrange(self.last.year, self.last.month)[1]
        is_months = self.first.day == 1 and self.last.day == last_of_month
        is_years = is_months and (self.first.month, self.last.month) == (1, 12) and not self.recurs
        length = len("2024" if is_years else "2024-06" if is_months else "2024-06-30")
        ends = [
            "" if end in (date.min, date.max) else end.isoformat()[:length]
            for end in (self.first, self.last)
        ]
        if self.recurs:
            ends = [f"-{end[4:]}" for end in ends]
        return ends[0] if ends[0] == ends[1] else "..".join(ends)


def comparisons(text: str) -> list[tuple[str, str]]:
    """`3`, `>=3` or `2..4` as operators and operands."""
    if ".." in text:
        low, _, high = text.partition("..")
        return [pair for pair in ((">=", low), ("<=", high)) if pair[1]] or [("=", "")]
    operand = re.sub(r"^(>=|<=|>|<|=)", "", text)
    return [(text[: len(text) - len(operand)] or "=", operand)]


def years_of(index: PhotoIndex) -> Ints:
    """For each photo, 0 if it is undated."""
    years = index.times.astype("datetime64[s]").astype("datetime64[Y]").astype(np.int64)
    return (years + _EPOCH.year) * index.dated


def _one(text: str) -> Period:
    if re.fullmatch(r"--\d\d?(-\d\d?)?", text):
        return Period.of(ANY_YEAR, *map(int, text[2:].split("-")))
    if not re.fullmatch(r"\d{4}([-/.]\d\d?){0,2}", text):
        raise ValueError(text)
    return Period.of(*map(int, re.split(r"\D", text)))


def _moved(day: date, year: int) -> date:
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _in_any_year(days: Ints) -> Ints:
    dates = days.astype("datetime64[D]")
    months = dates.astype("datetime64[M]")
    into_year = (months.astype(np.int64) % 12).astype("timedelta64[M]")
    moved = np.datetime64(f"{ANY_YEAR:04}-01") + into_year
    return np.asarray((moved.astype("datetime64[D]") + (dates - months)).astype(np.int64))
