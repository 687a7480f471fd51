"""The date in a file's name, as phones, messengers, screenshots and scanners put it there."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import chain

from engine.media.dates import (
    DAY,
    MINUTE,
    MONTH,
    SECOND,
    YEAR,
    Date,
    from_unix_time,
    on_24_hour_clock,
)
from engine.media.formats import is_video
from engine.records.facts import DateSource

_MONTHS = (
    "jan(?:uary)?", "feb(?:ruary)?", "mar(?:ch)?", "apr(?:il)?", "may", "june?", "july?",
    "aug(?:ust)?", "sep(?:t|tember)?", "oct(?:ober)?", "nov(?:ember)?", "dec(?:ember)?",
)  # fmt: skip
_NAMED_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_BEFORE_TIME = r"(?: [-_ T.] | ,[ ] | [ ]-[ ] | ,?[ ][^\W\d]{1,4}[ ](?:las?[ ])? )?"  # ` at `
_TIME = rf"""{_BEFORE_TIME} (?P<afternoon>下午)?(?:上午)?
    (?P<hour>\d\d|\d(?=[.:])) (?P<colon>[-_.:h ]?) (?P<minute>\d\d)
    (?: (?:(?P=colon)|m) (?P<second>\d\d) (?:\d{{3}})? | (?<=[-.:h]\d\d) )
    (?!\d) (?:\s?(?P<half>[ap])\.?\s?m\b)? (?P<utc>Z\b|_iOS)?"""  # OneDrive's names end in _iOS
_FORMS = [
    re.compile(rf"{form} (?: {_TIME} | (?!\d) )", re.VERBOSE | re.IGNORECASE)
    for form in (
        rf"(?<!\d) {_YEAR} (?P<dash>[-_. ]?) (?P<month>\d\d) (?P=dash) (?P<day>\d\d)",
        r"(?<!\d) (?P<year>(?:18|19|20)\d\d) [-.年] (?P<month>\d\d?) [-.月] (?P<day>\d\d?) 日?",
        rf"^ {_YEAR} _ (?P<month>\d\d) (?P<day>\d\d) (?=_\d{{6}})",  # dashcams
        # With dots the day comes first, and so it does in Telegram's exports, after the @.
        rf"(?<![\d.]) (?P<day>\d\d?) \. (?P<month>\d\d?) \. {_YEAR}",
        rf"(?<=@) (?P<day>\d\d) - (?P<month>\d\d) - {_YEAR}",
        # Otherwise only a number over 12 tells which is the day.
        rf"(?<![\d-]) (?P<day>1[3-9]|[23]\d) - (?P<month>\d\d?) - {_YEAR}",
        rf"(?<![\d-]) (?P<month>\d\d?) - (?P<day>1[3-9]|[23]\d) - {_YEAR}",
        rf"(?<!\d) (?P<day>\d\d?) [-. ]+ {_NAMED_MONTH} [-, ]+ {_YEAR}",
        rf"(?<![a-z]) {_NAMED_MONTH} [ ] (?P<day>\d\d?) ,?[ ] {_YEAR}",
    )
]
# As people name scans: `1987-06 Italy 003`.
_MONTH_AND_TITLE = re.compile(rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])[ _]+[^\W\d_]")
# As people name films that were made into clips: `Christmas 1965`. A camera's counter is no year.
_FILMS_YEAR = re.compile(r"(?<![^\s_(-])(19[2-9]\d)(?![^\s_),-])")
_COUNTED = re.compile(r"(?i)[\W_]*([a-z]{0,4}|video|movie)[\W_\d]*")
# Facebook, WeChat and some Android cameras count milliseconds.
_UNIX_TIME = re.compile(r"(?:FB_IMG_|mmexport|wx_camera_|IMG_|VID_)?(1[2-9]\d{8})\d{3}(?!\w)")
# Hashes, UUIDs, and Flickr's and Facebook's numbers can hold eight digits that look like a date.
_RANDOM = re.compile(
    r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12} | (?=\d*[a-f])[\da-f]{20,}"
    r"| ^\d+_[\da-f]{10}(_\w)?$ | ^\d+_\d{12,}_\d+",
    re.VERBOSE | re.IGNORECASE,
)
_YEAR_OR_COUNT = re.compile(r"(?:18|19|20)\d\d|\d{13}")  # every form has one
_NAMED_IN_UTC = "PXL_"  # Google's Pixel phones


def date_in_name(name: str) -> Date | None:
    if not _YEAR_OR_COUNT.search(name):
        return None
    tomorrow = date.today() + timedelta(days=1)
    stem = os.path.splitext(name)[0]
    found = chain(_dates(stem), _films_year(stem) if is_video(name) else ())
    return next((one for one in found if one and one.time.date() <= tomorrow), None)


def _dates(stem: str) -> Iterator[Date | None]:
    if counted := _UNIX_TIME.match(stem):
        yield from_unix_time(int(counted[1]), DateSource.NAME)
    stem = _RANDOM.sub("", stem)
    for form in _FORMS:
        yield from (_date(match, stem.startswith(_NAMED_IN_UTC)) for match in form.finditer(stem))
    if titled := _MONTH_AND_TITLE.match(stem):
        yield Date(DateSource.NAME, datetime(int(titled["year"]), int(titled["month"]), 1), MONTH)


def _films_year(stem: str) -> list[Date]:
    years = set(_FILMS_YEAR.findall(_RANDOM.sub("", stem))) - {"1920"}  # that is a width
    if len(years) != 1 or _COUNTED.fullmatch(stem):
        return []
    return [Date(DateSource.NAME, datetime(int(years.pop()), 1, 1), YEAR)]


def _date(match: re.Match[str], in_utc: bool) -> Date | None:
    try:
        day = datetime(int(match["year"]), _month(match["month"]), int(match["day"]))
    except ValueError:
        return None
    if match["hour"]:
        hour = on_24_hour_clock(int(match["hour"]), "p" if match["afternoon"] else match["half"])
        in_utc, second = in_utc or bool(match["utc"]), int(match["second"] or 0)
        with suppress(ValueError):  # a counter, and no time
            time = day.replace(hour=hour, minute=int(match["minute"]), second=second)
            time = time.replace(tzinfo=UTC if in_utc else None)
            return Date(DateSource.NAME, time, SECOND if match["second"] else MINUTE, in_utc)
    return Date(DateSource.NAME, day, DAY)


def _month(text: str) -> int:
    named = (number for number, name in enumerate(_MONTHS, 1) if re.match(name, text, re.I))
    return next(named, 0) or int(text)
