"""How a capture date is written, which may be only a day, a month or a year."""

from PySide6.QtCore import QDate, QLocale, QTime

from engine.records.dates import has_time, time_of
from engine.records.facts import Facts
from gui.look.text import long_date


def local_date(facts: Facts) -> str | None:
    """As exact as it is known, and without a zone."""
    return facts.date if facts.date and not has_time(facts.date) else facts.taken


def date_in_words(date: str | None, *, seconds: bool = False) -> str:
    if not date:
        return ""
    locale, time = QLocale(), time_of(date)
    day = QDate(time.year, time.month, time.day)
    if has_time(date):
        spelling = locale.timeFormat(QLocale.FormatType.ShortFormat)
        spelling = spelling.replace("mm", "mm:ss") if seconds else spelling
        clock = locale.toString(QTime(time.hour, time.minute, time.second), spelling)
        return f"{long_date(day)}, {clock}"
    month = f"{locale.standaloneMonthName(time.month)} {time.year}"
    return (str(time.year), month, long_date(day))[date.count("-")]
