"""Dates as people type them, such as `14. Juli 2015`, `last summer` and `2015-2017`.

The words are first put into a small English, which the rules below then read.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from engine.text.keywords import fold
from engine.workflows.search.periods import ANY_YEAR, ONE_DAY, Period
from engine.workflows.search.word_lists import in_english, in_small_english

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_FIRST_PHOTOGRAPH = 1826
_SEASONS = ("spring", "summer", "autumn", "winter")  # of three months each, from March in the north
_HOLIDAYS = {
    "christmas": "--12-24..--12-26",
    "newyear": "--12-31..--01-01",
    "halloween": "--10-31",
}
_DAYS_IN = {"day": 1, "week": 7, "month": 30, "year": 365}
_SATURDAY = 5

_SLOTS = {
    "year": r"(\d{4})",
    "number": r"(\d\d?)",
    "month": f"({'|'.join(MONTHS)})",
    "yearly": f"({'|'.join([*MONTHS, *_SEASONS, *_HOLIDAYS, 'easter'])})",
    "unit": "(day|week|weekend|month|year)",
}
_WITH_ITS_YEAR = re.compile("{yearly} {year}|{year} {yearly}".format(**_SLOTS))


@dataclass(frozen=True)
class Calendar:
    today: date
    is_southern: Callable[[], bool]  # asked only for a season

    def periods(self, text: str) -> list[Period]:
        """What the whole text may mean, the likelier first: `3/4/2015` is two days."""
        folded = fold(text).strip(",.;")
        return list(dict.fromkeys(self._in_digits(folded) or self._in_words(folded)))

    def _in_digits(self, text: str) -> list[Period]:
        orders: list[tuple[str | int | None, ...]] = []
        year_first = r"(\d{4})[-/.年](\d\d?)(?:月|[-/.月](\d\d?)[日号]?)?"
        if found := re.fullmatch(year_first, text) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
            orders = [found.groups()]
        elif found := re.fullmatch(r"(\d\d?)月(?:(\d\d?)[日号])?", text):
            orders = [(ANY_YEAR, *found.groups())]
        elif found := re.fullmatch(r"(\d\d?)[-/.](\d{4})", text):
            orders = [(found[2], found[1])]
        elif found := re.fullmatch(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", text):
            day, separator, month, year = found.groups()
            orders = [(self._in_full(year), month, day)]
            orders += [] if separator == "." else [(self._in_full(year), day, month)]
        periods = []
        for numbers in orders:
            with suppress(ValueError):
                periods.append(Period.of(*(int(one) for one in numbers if one is not None)))
        return list(filter(self._is_plausible, periods))

    def _in_words(self, text: str) -> list[Period]:
        text = re.sub(r"(?<!\d)(\d{4})年(?![代前])", r"\1 ", text)
        text = re.sub(r"(?<=\d{4}) ?(-|–|\.\.) ?(?=\d{4})|\s[-–]\s", " to ", text)
        known = in_english("dates")
        if any(map(str.isdigit, text)):
            known = in_english("short_months") | known
        if not (english := in_small_english(text, known)):
            return []
        with suppress(ValueError, OverflowError):
            period = self._range(english)
            periods = [period]
            if _WITH_ITS_YEAR.fullmatch(english) and period.first.year < period.last.year:
                # `winter 2019` may be the one that began in that year or the one that ended in it.
                year = period.first.year
                periods.append(self._single(english.replace(str(year), str(year - 1))))
            return list(filter(self._is_plausible, periods))
        return []

    def _range(self, text: str) -> Period:
        if found := re.fullmatch(r"(?:between (.+) and|(?:since )?(.+) to) (.+)", text):
            start, end = self._single(found[1] or found[2]), self._single(found[3])
            if start.recurs and not end.recurs:  # June to August 2015
                start = start.in_year(end.first.year - (start.first.month > end.first.month))
            if start.recurs != end.recurs or not (start.recurs or start.first <= end.last):
                raise ValueError(text)
            return Period(start.first, end.last)
        with suppress(ValueError):
            return self._single(text)
        words = text.split()
        limits = {"before", "after", "since", "to"}.intersection(words[:1] + words[-1:])
        if len(limits) != 1 or words[-1] == "to":
            raise ValueError(text)
        period = self._single(" ".join(word for word in words if word not in limits))
        period = self._latest(period) if period.recurs else period
        return {
            "before": Period(last=period.first - ONE_DAY),
            "after": Period(first=period.last + ONE_DAY),
            "since": Period(first=period.first),
            "to": Period(last=period.last),
        }[limits.pop()]

    def _single(self, text: str) -> Period:
        """Raises ValueError if it is no date."""

        def fits(*patterns: str) -> list[str]:
            matches = (re.fullmatch(pattern.format(**_SLOTS), text) for pattern in patterns)
            return next((sorted(found.groups()) for found in matches if found), [])

        # `fits` sorts what it finds, so digits come before words, whatever the language's order.
        if text in ("today", "yesterday"):
            return self._units_ago(text == "yesterday", "day")
        if found := fits("{year}"):
            return Period.of(int(found[0]))
        if found := fits(r"(\d?\d?\d0) decade", r"(?:decade|year) (\d0)"):
            year = self._in_full(found[0])
            return Period(date(year, 1, 1), date(year + 9, 12, 31))
        if found := fits("{yearly}"):
            return self._yearly(found[0], ANY_YEAR)
        if found := fits("{yearly} {year}", "{year} {yearly}"):
            return self._yearly(found[1], int(found[0]))
        if found := fits("{number} {month}", "{month} {number}"):
            return Period.of(ANY_YEAR, MONTHS.index(found[1]) + 1, int(found[0]))
        if found := fits(
            "{number} {month} {year}", "{month} {number} {year}", "{year} {month} {number}"
        ):
            day, year = sorted(map(int, found[:2]))
            return Period.of(year, MONTHS.index(found[2]) + 1, day)
        if found := fits("{number} {unit} (?:ago|before)", "(?:ago|before) {number} {unit}"):
            return self._units_ago(int(found[0]), found[1])
        if found := fits("last {number} {unit}", "{number} last {unit}"):
            days = int(found[0]) * _DAYS_IN.get(found[1], _DAYS_IN["week"])
            return Period(self.today - timedelta(days), self.today)
        return self._relative(text, fits)

    def _relative(self, text: str, fits: Callable[..., list[str]]) -> Period:
        is_last = "last" in text.split()
        if found := fits("(?:last|this) {unit}", "{unit} last"):
            return self._units_ago(is_last, found[0])
        if found := fits("{yearly} (?:last|this) year", "(?:last|this) year {yearly}"):
            return self._yearly(found[0], self.today.year - is_last)
        if found := fits("this {yearly}", "last {yearly}", "{yearly} last"):
            times = [self._yearly(found[0], self.today.year + step) for step in (1, 0, -1, -2)]
            if is_last:
                return next(one for one in times if one.last < self.today)
            return next(one for one in times if one.first <= self.today)
        raise ValueError(text)

    def _yearly(self, name: str, year: int) -> Period:
        if name in MONTHS:
            return Period.of(year, MONTHS.index(name) + 1)
        if name == "easter":
            if year == ANY_YEAR:
                raise ValueError(name)
            return Period(_easter(year) - 2 * ONE_DAY, _easter(year) + ONE_DAY)
        if name in _HOLIDAYS:
            period = Period.parse(_HOLIDAYS[name])
        else:
            before = (2 + 3 * _SEASONS.index(name) + 6 * self.is_southern()) % 12  # months
            period = Period.parse(f"--{before + 1}..--{(before + 2) % 12 + 1}")
        return period if year == ANY_YEAR else period.in_year(year)

    def _units_ago(self, count: int, unit: str) -> Period:
        today = self.today
        if unit == "year":
            return Period.of(today.year - count)
        if unit == "month":
            year, month = divmod(12 * today.year + today.month - 1 - count, 12)
            return Period.of(year, month + 1)
        if unit == "day":
            return Period(today - count * ONE_DAY, today - count * ONE_DAY)
        monday = today - (today.weekday() + 7 * count) * ONE_DAY
        return Period(
            monday + (_SATURDAY if unit == "weekend" else 0) * ONE_DAY, monday + 6 * ONE_DAY
        )

    def _latest(self, recurring: Period) -> Period:
        this_year = recurring.in_year(self.today.year)
        return (
            this_year if this_year.first <= self.today else recurring.in_year(self.today.year - 1)
        )

    def _in_full(self, year: str) -> int:
        """Two digits mean the latest such year that has begun."""
        return int(year) if len(year) > 2 else self.today.year - (self.today.year - int(year)) % 100

    def _is_plausible(self, period: Period) -> bool:
        """Other numbers, as in `IMG 6253`, are no years."""
        known = period.last if period.first == date.min else period.first
        return period.recurs or _FIRST_PHOTOGRAPH <= known.year <= self.today.year + 1


def _easter(year: int) -> date:
    """Western Easter Sunday, by Gauss's rule as Lichtenberg completed it."""
    century, golden = year // 100, year % 19
    skipped = (3 * century + 3) // 4
    seed = (19 * golden + 15 + skipped - (8 * century + 13) // 25) % 30
    full_moon = date(year, 3, 21) + timedelta(seed - (seed + golden // 11) // 29)
    return full_moon + timedelta(7 - full_moon.isoweekday() % 7)
