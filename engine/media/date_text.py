"""Between a date that a file states and the text in which the library keeps it."""

from dataclasses import replace

from engine.media.dates import DAY, SECOND, Date
from engine.records.dates import has_time, time_of
from engine.records.facts import DateSource, Facts

_LENGTHS = (4, 7, 10)  # of a year, a month and a day


def as_text(date: Date) -> str:
    text = date.time.isoformat(timespec="seconds")
    if date.precision <= DAY:
        return text[: _LENGTHS[date.precision - 1]]
    return text.replace("+00:00", "Z") if date.only_utc else text


def from_text(text: str, source: DateSource) -> Date:
    precision = SECOND if has_time(text) else _LENGTHS.index(len(text)) + 1
    return Date(source, time_of(text), precision, only_utc=text.endswith("Z"))


def dated(date: Date) -> Facts:
    return replace(date.as_facts(), date=as_text(date))
