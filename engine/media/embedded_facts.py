"""What the metadata inside a photo or a video says besides keywords."""

import math
import re
from contextlib import suppress
from typing import Any

from PIL.ExifTags import GPS, Base

from engine.media.blocks import Blocks
from engine.media.date_text import dated, from_text
from engine.media.dates import Date, choose, known, parse_date
from engine.media.details.dates import IPTC_DATE, IPTC_TIME
from engine.media.details.places import IPTC_LOCATION
from engine.media.xmp.facts import (
    camera_name,
    capture_dates,
    chosen_date,
    combine,
    first_text,
    read_facts,
)
from engine.media.xmp.packet import Packet
from engine.records.dates import clock_of
from engine.records.details import Iptc, Location
from engine.records.facts import NO_FACTS, DateSource, Exposure, Facts, Media
from engine.records.places import valid_position
from engine.text.keywords import plain_text


def embedded_facts(blocks: Blocks, packet: Packet, dates: list[Date]) -> Facts:
    """`packet` is the photo's XMP, with the rating and texts that only IPTC or EXIF had."""
    text, gps, clip = blocks.exif_text, blocks.exif.get(Base.GPSInfo, {}), blocks.clip
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef))
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef))
    camera = Facts(
        camera=camera_name(text(Base.Make), text(Base.Model)),
        gps=clip.gps if clip else valid_position(latitude, longitude),
        media=Media.VIDEO if clip else Media.PHOTO,
        duration=clip.duration if clip else None,
        orientation=blocks.orientation,
        exposure=_exposure(blocks),
        lens=text(Base.LensModel).strip("- ") or None,
    )
    location = Location(*(_iptc_text(blocks, dataset) for dataset in IPTC_LOCATION))
    date = choose(dates)
    return combine(
        dated(date) if date else NO_FACTS,
        camera,
        read_facts(packet),
        Facts(location=location) if any(location) else NO_FACTS,
    )


def embedded_dates(blocks: Blocks, packet: Packet) -> list[Date]:
    """The most trustworthy first."""

    def exif(date: int, offset: int, source: DateSource = DateSource.EXIF) -> Date | None:
        text = blocks.exif_text(date) + blocks.exif_text(offset)
        return parse_date(text.replace("Z", "+00:00"), source)  # EXIF's times are always local

    if date := chosen_date(packet):
        in_exif = re.sub(r"\D", "", blocks.exif_text(Base.DateTimeOriginal))
        if in_exif == re.sub(r"\D", "", clock_of(date)):
            return [from_text(date, DateSource.EXIF)]
    iptc = f"{_iptc_text(blocks, IPTC_DATE)}T{_iptc_text(blocks, IPTC_TIME)}"
    return known([
        exif(Base.DateTimeOriginal, Base.OffsetTimeOriginal),
        *capture_dates(packet, DateSource.XMP),
        *(blocks.clip.dates if blocks.clip else ()),
        parse_date(iptc, DateSource.IPTC),
        exif(Base.DateTimeDigitized, Base.OffsetTimeDigitized),  # for a scan, the day of scanning
        parse_date(blocks.png_date, DateSource.PNG),
        parse_date(first_text(packet, "xmp:CreateDate"), DateSource.XMP),
        _gps_date(blocks.exif.get(Base.GPSInfo, {})),
        exif(Base.DateTime, Base.OffsetTime, DateSource.EDITED),
    ])  # fmt: skip


def _iptc_text(blocks: Blocks, dataset: Iptc) -> str:
    return plain_text(texts[0]) if (texts := blocks.iptc.get(dataset.number)) else ""


def _gps_date(gps: dict[int, Any]) -> Date | None:
    with suppress(KeyError, TypeError, ValueError, ArithmeticError):
        hour, minute, second = (int(float(part)) for part in gps[GPS.GPSTimeStamp])
        day = plain_text(gps[GPS.GPSDateStamp])
        return parse_date(f"{day} {hour:02}:{minute:02}:{second:02}Z", DateSource.GPS)
    return None


def _degrees(value: Any, side: Any) -> float:
    """From degrees, minutes and seconds, of which some phones write the last as 0/0."""
    degrees, *rest = map(_number, value if value and isinstance(value, tuple) else [value])
    fraction = sum(part / 60**power for power, part in enumerate(rest[:2], 1) if part > 0)
    is_negative = degrees < 0 or str(side).upper().startswith(("S", "W"))
    return (abs(degrees) + fraction) * (-1 if is_negative else 1)


def _exposure(blocks: Blocks) -> Exposure | None:
    def positive(tag: int) -> float | None:
        value = blocks.exif.get(tag)
        number = _number(value[0] if value and isinstance(value, tuple) else value)
        return number if 0 < number < math.inf else None

    iso = positive(Base.ISOSpeedRatings)
    exposure = Exposure(
        seconds=positive(Base.ExposureTime),
        f_number=positive(Base.FNumber),
        iso=round(iso) if iso else None,
        focal_length=positive(Base.FocalLength),
    )
    return exposure if any(exposure) else None


def _number(value: Any) -> float:
    """NaN for what is missing or no number."""
    if value is None:
        return math.nan
    with suppress(TypeError, ValueError, ArithmeticError):
        return float(value)
    return math.nan
