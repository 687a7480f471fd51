"""What a video's container says about it, under the names that a photo's metadata has."""

import re
from dataclasses import dataclass
from typing import BinaryIO

from engine.media import video
from engine.media.boxes import boxes
from engine.media.dates import Date
from engine.media.old_text import old_text
from engine.media.video_dates import clip_dates
from engine.media.windows_tags import CATEGORY, RATING, stars, windows_tags
from engine.records.orientation import reoriented_size
from engine.records.places import Position, valid_position
from engine.text.keywords import plain_text

_APPLE, _ANDROID = "com.apple.quicktime.", "com.android."
# ISO 6709: degrees, then perhaps minutes and seconds, with a fraction of the last.
_ANGLE = r"([+-])(\d{1,%d})(\d\d)?(\d\d)?(\.\d*)?"
_ISO_6709 = re.compile(_ANGLE % 2 + _ANGLE % 3)
_ENOUGH = 1 << 20  # bytes of a box, to find the makers' tags in
# The tags that say what these datasets of IPTC do.
_IPTC_KEYWORDS = 25
_IPTC_TEXTS = {
    5: (_APPLE + "title", "title"),
    80: (_APPLE + "author", _APPLE + "artist", "artist"),
    116: (_APPLE + "copyright", "copyright"),
    120: (_APPLE + "description", "description"),
}


@dataclass(frozen=True)
class Clip:
    size: tuple[int, int]  # upright
    orientation: int
    duration: float | None  # in seconds
    dates: list[Date]  # the most trustworthy first
    gps: Position | None
    make: str
    model: str
    rating: int | None
    iptc: dict[int, list[str]]  # its keywords and texts, by IPTC's numbers
    xmp: bytes


def read_clip(file: BinaryIO) -> Clip:
    with video.open_video(file) as (container, stream):
        stated = stream.metadata | container.metadata
        frame = video.first_frame(container, stream)
        size, orientation = video.shown_size(frame, stream), video.orientation_of(frame)
        duration, is_avchd = video.duration(container), container.format.name == "mpegts"
    tags = {
        name.lower(): old_text(text.encode(errors="surrogateescape"))
        for name, text in stated.items()
    }

    def first(*names: str) -> str:
        return next((tags[name] for name in names if name in tags), "")

    user_data = _user_data(file)
    windows = {name: tags[name].split(";") for name in (CATEGORY, RATING) if name in tags}
    windows |= windows_tags(user_data)
    keywords = first(_APPLE + "keywords", "keywords").split(",") + windows.get(CATEGORY, [])
    iptc = {number: [text] for number, names in _IPTC_TEXTS.items() if (text := first(*names))}
    return Clip(
        size=reoriented_size(size, 1, orientation),
        orientation=orientation,
        duration=duration,
        dates=clip_dates(file, tags, user_data, is_avchd=is_avchd),
        gps=_position(first(_APPLE + "location.iso6709", "location")),
        make=plain_text(first(_APPLE + "make", _ANDROID + "manufacturer", "make")),
        model=plain_text(first(_APPLE + "model", _ANDROID + "model", "model")),
        rating=stars(next(iter(windows.get(RATING, ())), "")),
        iptc=iptc | {_IPTC_KEYWORDS: list(filter(None, keywords))},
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


def _user_data(file: BinaryIO) -> bytes:
    """The boxes of an MP4 or MOV that programs fill as they like. FFmpeg passes over much of it."""
    top = list(boxes(file))
    movie = [inner for box in top if box.kind == b"moov" for inner in boxes(file, box)]
    return b"".join(b.read(file, _ENOUGH) for b in movie + top if b.kind in (b"udta", b"meta"))
