"""When a clip says that it was recorded."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from typing import BinaryIO

from av import FFmpegError

from engine.media import video
from engine.media.boxes import boxes
from engine.media.dates import DAY, Date, from_unix_time, known, parse_date, zone_between
from engine.records.facts import DateSource

_APPLE_DATE, _SAMSUNG_ZONE = "com.apple.quicktime.creationdate", "com.samsung.android.utc_offset"
_MAKERS_TIME = re.compile(
    rb"""(\d{4}:\d\d:\d\d[ ]\d\d:\d\d:\d\d)\0  # as in EXIF: Canon, Nikon, Fujifilm, Panasonic
    | <CreationDate[ ]value="([-+:\dT]+)"  # Sony
    | (?:IDIT|date)([-+:\dT]{19,25})  # ExifTool's DateTimeOriginal""",
    re.VERBOSE,
)
# AVCHD camcorders put the date into the first frame: a tag, a zone and BCD digits, twice.
_AVCHD_DATE = re.compile(rb"MDPM.(?:.{5})*?\x18(.)(...)\x19(....)", re.DOTALL)
_AVCHD_ZONE_UNKNOWN, _AVCHD_ZONE_WEST = 0x80, 0x20
# The cameras and the dashcams' chips that put their clock's time where MP4 expects UTC.
_CLOCK_MAKERS = re.compile(
    rb"(?i)\b(gopro|ambarella|novatek|olympus|pentax|ricoh|kodak|casio|sanyo|nikon|fujifilm)"
)
_NAMES_OF_MAKER = ("handler_name", "encoder", "make", "comment", "original_format")
_TIMECODE = re.compile(r"([01]\d|2[0-3]):([0-5]\d):([0-5]\d)")
_1904_TO_1970 = 2_082_844_800  # seconds from MP4's epoch to Unix's
_DAY = timedelta(days=1)
_FIRST_PHONE_CLIPS = datetime(2000, 1, 1, tzinfo=UTC)


def clip_dates(
    file: BinaryIO, tags: Mapping[str, str], user_data: bytes, *, is_avchd: bool
) -> list[Date]:
    """The most trustworthy first. `tags` are FFmpeg's, in lower case."""
    own = _avchd_time(file) if is_avchd else _makers_time(user_data)
    texts = [tags.get(_APPLE_DATE, ""), own, tags.get("date", "")]
    dates = known(parse_date(text, DateSource.VIDEO) for text in texts)
    if container := _container_date(file, tags.get("creation_time", "")):
        dates.append(replace(_by_the_clock(container, tags, user_data), may_be_a_copys=True))
    if zone := _zone(tags.get(_SAMSUNG_ZONE, "")):
        dates = [date.in_zone(zone) for date in dates]
    return sorted(dates, key=lambda date: date.precision <= DAY)


def _container_date(file: BinaryIO, as_ffmpeg_reads: str) -> Date | None:
    """MP4 counts from 1904, and some old phones from 1970. FFmpeg takes all early times for theirs.

    That is wrong if it is in the future, or is a whole minute, as a time that was typed is.
    """
    seconds = _movie_time(file)
    if not 0 < seconds < _1904_TO_1970:
        return parse_date(as_ffmpeg_reads, DateSource.VIDEO)
    by_a_phone = from_unix_time(seconds, DateSource.VIDEO)
    if by_a_phone and seconds % 60 and _FIRST_PHONE_CLIPS <= by_a_phone.time <= datetime.now(UTC):
        return by_a_phone
    date = from_unix_time(seconds - _1904_TO_1970, DateSource.VIDEO)
    return date if date and date.time.year > 1904 else None  # else the clock was never set


def _movie_time(file: BinaryIO) -> int:
    """The creation time in the movie's header, or 0."""
    movies = [box for box in boxes(file) if box.kind == b"moov"]
    for box in (inner for movie in movies for inner in boxes(file, movie)):
        if box.kind == b"mvhd":
            header = box.read(file, 12)  # a version, flags, and a time of 32 or 64 bits
            return int.from_bytes(header[4:] if header[:1] == b"\1" else header[4:8])
    return 0


def _by_the_clock(date: Date, tags: Mapping[str, str], user_data: bytes) -> Date:
    """In local time, if the camera is one that writes its clock's time as UTC.

    Their timecode is the time of day, which tells the zone of the newer ones that do write UTC.
    """
    names = " ".join(tags.get(name, "") for name in _NAMES_OF_MAKER)
    if not date.only_utc or not _CLOCK_MAKERS.search(names.encode() + b" " + user_data):
        return date
    local = date.time.replace(tzinfo=None)
    if code := _TIMECODE.match(tags.get("timecode", "")):
        clock = local.replace(hour=int(code[1]), minute=int(code[2]), second=int(code[3]))
        zones = (zone_between(clock + days * _DAY, date.time) for days in (0, 1, -1))
        zone = next(filter(None, zones), UTC)
        if zone != UTC and clock.hour + clock.minute:  # else the code just starts at zero
            return date.in_zone(zone)
    return Date(date.source, local)


def _zone(offset: str) -> tzinfo | None:
    with suppress(ValueError):
        return datetime.strptime(offset, "%z").tzinfo
    return None


def _makers_time(user_data: bytes) -> str:
    found = _MAKERS_TIME.search(user_data)
    return found[found.lastindex or 0].decode() if found else ""


def _avchd_time(file: BinaryIO) -> str:
    with video.open_video(file) as (container, stream), suppress(FFmpegError, StopIteration):
        unescaped = bytes(next(container.demux(stream))).replace(b"\0\0\3", b"\0\0")
        if found := _AVCHD_DATE.search(unescaped):
            zone, digits = found[1][0], (found[2] + found[3]).hex()
            sign = "-" if zone & _AVCHD_ZONE_WEST else "+"
            offset = f"{sign}{zone >> 1 & 15:02}:{30 * (zone & 1):02}"
            return f"{digits[:8]}T{digits[8:]}{'' if zone & _AVCHD_ZONE_UNKNOWN else offset}"
    return ""
