"""What a video's container says about it, under the names that a photo's metadata has."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import BinaryIO

from av import FFmpegError

from engine.media import video
from engine.media.boxes import boxes
from engine.media.dates import DAY, Date, known, parse_date
from engine.records.facts import DateSource
from engine.records.orientation import reoriented_size
from engine.records.places import Position, valid_position
from engine.text.keywords import plain_text

_APPLE, _ANDROID = "com.apple.quicktime.", "com.android."
# ISO 6709: degrees, then perhaps minutes and seconds, with a fraction of the last.
_ANGLE = r"([+-])(\d{1,%d})(\d\d)?(\d\d)?(\.\d*)?"
_ISO_6709 = re.compile(_ANGLE % 2 + _ANGLE % 3)
_SAMSUNG_ZONE = "com.samsung.android.utc_offset"
_MAKERS_TIME = re.compile(
    rb"""(\d{4}:\d\d:\d\d[ ]\d\d:\d\d:\d\d)\0  # as in EXIF: Canon, Nikon, Fujifilm, Panasonic
    | <CreationDate[ ]value="([-+:\dT]+)"  # Sony
    | (?:IDIT|date)([-+:\dT]{19,25})  # ExifTool's DateTimeOriginal""",
    re.VERBOSE,
)
# Windows Explorer's tags: a count, then for each its length, its type and UTF-16 that ends in 0.
_WINDOWS_TAGS = re.compile(rb"Xtra.*?\0\0\0\x0bWM/Category(....)", re.DOTALL)
_WINDOWS_TAG_HEAD = 6
_ENOUGH = 1 << 20  # bytes of a box, to find that in
# AVCHD camcorders put the date into the first frame: a tag, a zone and BCD digits, twice.
_AVCHD_DATE = re.compile(rb"MDPM.(?:.{5})*?\x18(.)(...)\x19(....)", re.DOTALL)
_AVCHD_ZONE_UNKNOWN, _AVCHD_ZONE_WEST = 0x80, 0x20


@dataclass(frozen=True)
class Clip:
    size: tuple[int, int]  # upright
    orientation: int
    duration: float | None  # in seconds
    dates: list[Date]  # the most trustworthy first
    gps: Position | None
    make: str
    model: str
    caption: str
    keywords: list[str]
    xmp: bytes


def read_clip(file: BinaryIO) -> Clip:
    with video.open_video(file) as (container, stream):
        stated = stream.metadata | container.metadata
        frame = video.first_frame(container, stream)
        size, orientation = video.shown_size(frame, stream), video.orientation_of(frame)
        duration, is_stream = video.duration(container), container.format.name == "mpegts"
    tags = {name.lower(): text for name, text in stated.items()}

    def first(*names: str) -> str:
        return next((plain_text(tags[name]) for name in names if name in tags), "")

    user_data = _user_data(file)
    own = _avchd_time(file) if is_stream else _makers_time(user_data)
    texts = [first(_APPLE + "creationdate"), own, first("date"), first("creation_time")]
    dates = known(parse_date(text, DateSource.VIDEO) for text in texts)
    if zone := _zone(first(_SAMSUNG_ZONE)):
        dates = [date.in_zone(zone) for date in dates]
    keywords = first(_APPLE + "keywords", "keywords").split(",") + _windows_tags(user_data)
    return Clip(
        size=reoriented_size(size, 1, orientation),
        orientation=orientation,
        duration=duration,
        dates=sorted(dates, key=lambda date: date.precision <= DAY),
        gps=_position(first(_APPLE + "location.iso6709", "location")),
        make=first(_APPLE + "make", _ANDROID + "manufacturer", "make"),
        model=first(_APPLE + "model", _ANDROID + "model", "model"),
        caption=first(_APPLE + "description", "description"),
        keywords=list(filter(None, keywords)),
        xmp=tags.get("xmp", "").encode(),
    )


def _position(text: str) -> Position | None:
    def degrees(sign: str, *parts: str | None) -> float:
        *whole, fraction = parts
        numbers = [float(part) for part in whole if part]
        numbers[-1] += float(f"0{fraction or ''}")
        return float(f"{sign}1") * sum(number / 60**power for power, number in enumerate(numbers))

    found = _ISO_6709.match(text)
    return found and valid_position(degrees(*found.groups()[:5]), degrees(*found.groups()[5:]))


def _zone(offset: str) -> tzinfo | None:
    with suppress(ValueError):
        return datetime.strptime(offset, "%z").tzinfo
    return None


def _user_data(file: BinaryIO) -> bytes:
    """The boxes of an MP4 or MOV that programs fill as they like. FFmpeg passes over much of it."""
    top = list(boxes(file))
    movie = [inner for box in top if box.kind == b"moov" for inner in boxes(file, box)]
    return b"".join(b.read(file, _ENOUGH) for b in movie + top if b.kind in (b"udta", b"meta"))


def _makers_time(user_data: bytes) -> str:
    """The container's time should be UTC, but many cameras put their clock's there."""
    found = _MAKERS_TIME.search(user_data)
    return found[found.lastindex or 0].decode() if found else ""


def _windows_tags(user_data: bytes) -> list[str]:
    if not (found := _WINDOWS_TAGS.search(user_data)):
        return []
    tags, start = [], found.end()
    for _ in range(int.from_bytes(found[1])):
        length = int.from_bytes(user_data[start : start + 4])
        if length < _WINDOWS_TAG_HEAD:
            break
        text = user_data[start + _WINDOWS_TAG_HEAD : start + length]
        tags.append(plain_text(text.decode("utf-16-le", "ignore")))
        start += length
    return tags


def _avchd_time(file: BinaryIO) -> str:
    with video.open_video(file) as (container, stream), suppress(FFmpegError, StopIteration):
        unescaped = bytes(next(container.demux(stream))).replace(b"\0\0\3", b"\0\0")
        if found := _AVCHD_DATE.search(unescaped):
            zone, digits = found[1][0], (found[2] + found[3]).hex()
            sign = "-" if zone & _AVCHD_ZONE_WEST else "+"
            offset = f"{sign}{zone >> 1 & 15:02}:{30 * (zone & 1):02}"
            return f"{digits[:8]}T{digits[8:]}{'' if zone & _AVCHD_ZONE_UNKNOWN else offset}"
    return ""
