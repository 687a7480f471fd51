"""The date in a file's name, as phones, messengers, screenshots and scanners put it there."""

import os
import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from engine.common.facts import DateSource
from engine.media.dates import DAY, SECOND, Date, from_unix_time

_TIME = r"""(?: (?:[-_ T.]|,?[ ][^\W\d]{1,4}[ ](?:las?[ ])?|[ ]-[ ])? (?P<afternoon>下午)?(?:上午)?
    (?P<hour>\d\d|\d(?=[.:])) (?P<colon>[-_.:h]?) (?P<minute>\d\d) (?:(?P=colon)|m) (?P<second>\d\d)
    (?:\d{3})? (?!\d) (?:\s?(?P<half>[ap])\.?\s?m\b)? | (?!\d) )"""
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_FORMS = [
    re.compile(form + _TIME, re.VERBOSE | re.IGNORECASE)
    for form in (
        rf"(?<!\d) {_YEAR} (?P<dash>[-_. ]?) (?P<month>\d\d) (?P=dash) (?P<day>\d\d)",
        # Only with dots is the day sure to come first.
        rf"(?<![\d.]) (?P<day>\d\d?) \. (?P<month>\d\d?) \. {_YEAR}",
    )
]
# Facebook, WeChat and some Android cameras count milliseconds.
_UNIX_TIME = re.compile(r"(?:FB_IMG_|mmexport|wx_camera_|IMG_|VID_)?(1[2-9]\d{8})\d{3}(?!\w)")
# Hashes, UUIDs, and Flickr's and Facebook's numbers can hold eight digits that look like a date.
_RANDOM = re.compile(
    r"(?=\d*[a-f])[\da-f]{20}|[\da-f]{8}(-[\da-f]{4}){3}-|^\d+_[\da-f]{10}(_\w)?$|^\d+_\d{12,}_\d",
    re.IGNORECASE,
)
_NAMED_IN_UTC = "PXL_"  # Google's Pixel phones


def date_in_name(name: str) -> Date | None:
    stem = os.path.splitext(name)[0]
    if counted := _UNIX_TIME.match(stem):
        found = [from_unix_time(int(counted[1]), DateSource.NAME)]
    elif _RANDOM.search(stem):
        return None
    else:
        in_utc = stem.startswith(_NAMED_IN_UTC)
        found = [_date(match, in_utc) for form in _FORMS for match in form.finditer(stem)]
    tomorrow = date.today() + timedelta(days=1)
    return next((one for one in found if one and one.time.date() <= tomorrow), None)


def _date(match: re.Match[str], in_utc: bool) -> Date | None:
    try:
        day = datetime(int(match["year"]), int(match["month"]), int(match["day"]))
    except ValueError:
        return None
    if match["hour"]:
        hour, half = int(match["hour"]), "p" if match["afternoon"] else match["half"]
        if half:
            hour = hour % 12 + (12 if half.lower() == "p" else 0)
        with suppress(ValueError):  # a counter, and no time
            time = day.replace(hour=hour, minute=int(match["minute"]), second=int(match["second"]))
            return Date(
                DateSource.NAME, time.replace(tzinfo=UTC if in_utc else None), SECOND, in_utc
            )
    return Date(DateSource.NAME, day, DAY)
