"""What a packet says besides keywords."""

import math
import re
from functools import partial
from typing import Any

from engine.media.dates import Date, known, parse_date
from engine.media.xmp.packet import Packet, member, tag
from engine.records.facts import DateSource, Facts
from engine.records.places import Place, valid_position
from engine.text.keywords import distinct, plain_text

_CAPTURE_DATES = ("exif:DateTimeOriginal", "photoshop:DateCreated")
_LOCATION = (
    "Iptc4xmpCore:Location", "photoshop:City", "photoshop:State", "photoshop:Country",
    "Iptc4xmpCore:CountryCode",
)  # fmt: skip
_LOCATION_PARTS = [
    f"Iptc4xmpExt:{part}"
    for part in ("Sublocation", "City", "ProvinceState", "CountryName", "CountryCode")
]
_NUMBER = r"(\d+(?:\.\d*)?)"
_COORDINATE = re.compile(rf"([+-]?){_NUMBER}(?:, ?{_NUMBER})?(?:, ?{_NUMBER})? ?([NSEWnsew]?)")
# What cameras and their programs write in place of a caption.
_BOILERPLATE = re.compile(
    "|".join([
        r"((olympus|sanyo|konica|minolta|samsung|kodak|casio|ge|fujifilm|pentax|nikon|sony|hp"
        r"|panasonic|ricoh|benq) )*digital ?(still ?)?camera",
        r"binary comment|autosave-file vom d-lab.*|created with (the )?gimp",
        r"(sony|minolta) dsc|samsung( csc| camera pictures)?|<(samsung|kenox|digimax|vluu) .*>",
        r"exif_jpeg_\w+|lead technologies inc\. v[\d.]+|default|my beautiful picture",
        r"dcim[\\/]\d{3}\w+([\\/]\w+\.\w*)?",  # GoPro and DJI
        r"dav|cof|sdr|mde|ptr|rpt|fbt|rhdr|hdrpl|oznor\w*",  # Huawei's shooting modes
    ]),
    re.IGNORECASE,
)  # fmt: skip
_DARKTABLE_COLOURS = {"0": "Red", "1": "Yellow", "2": "Green", "3": "Blue", "4": "Purple"}
_DIGIKAM_COLOURS = dict(
    zip("123456789", "Red Orange Yellow Green Blue Magenta Gray Black White".split(), strict=True)  # noqa: SIM905
)


def read_facts(packet: Packet) -> Facts:
    """All but the date, which is chosen among those of all sources."""
    first = partial(first_text, packet)
    rating = re.fullmatch(r"(-1|[0-5])(\.\d*)?", first("xmp:Rating"))
    orientation = re.fullmatch("[1-8]", first("tiff:Orientation"))
    captions = map(plain_text, packet.values("dc:description"))
    place, place_names = _location(packet)
    return Facts(
        camera=camera_name(first("tiff:Make"), first("tiff:Model")),
        rating=int(rating[1]) if rating else None,
        label=first("xmp:Label")
        or _DARKTABLE_COLOURS.get(first("darktable:colorlabels"))
        or _DIGIKAM_COLOURS.get(first("digiKam:ColorLabel")),
        caption=next((text for text in captions if not is_camera_boilerplate(text)), None),
        people=_people(packet),
        gps=valid_position(_degrees(packet, "GPSLatitude"), _degrees(packet, "GPSLongitude")),
        place=place,
        place_names=place_names,
        orientation=int(orientation[0]) if orientation else None,
    )


def capture_dates(packet: Packet, source: DateSource) -> list[Date]:
    return known(parse_date(first_text(packet, name), source) for name in _CAPTURE_DATES)


def first_text(packet: Packet, name: str) -> str:
    return plain_text(next(iter(packet.values(name)), ""))


def combine(*sources: Facts) -> Facts:
    """Each fact from the first source that has it, and the people of them all."""
    unknown, facts = vars(Facts()), dict[str, Any]()
    for source in reversed(sources):
        facts |= {name: value for name, value in vars(source).items() if value != unknown[name]}
    facts["people"] = tuple(distinct(name for source in sources for name in source.people))
    return Facts(**facts)


def is_camera_boilerplate(caption: str) -> bool:
    return bool(_BOILERPLATE.fullmatch(plain_text(caption)))


def camera_name(make: str, model: str) -> str | None:
    brand = make.partition(" ")[0]
    return (model if model.lower().startswith(brand.lower()) else f"{make} {model}").strip() or None


def _people(packet: Packet) -> tuple[str, ...]:
    names = packet.values("Iptc4xmpExt:PersonInImage")
    for region in packet.root.iter(tag("rdf:li")):
        if member(region, "mwg-rs:Type") in (None, "Face", "Pet"):
            names.append(member(region, "mwg-rs:Name") or "")
        names.append(member(region, "MPReg:PersonDisplayName") or "")
    return tuple(distinct(map(plain_text, names)))


def _degrees(packet: Packet, name: str) -> float:
    """XMP writes `60,23.4N` or `60,23,24N`, and some programs plain degrees. NaN if unknown."""
    found = _COORDINATE.fullmatch(first_text(packet, f"exif:{name}"))
    if not found:
        return math.nan
    sign, *parts, side = found.groups()
    degrees = sum(float(part or 0) / 60**power for power, part in enumerate(parts))
    side = side or first_text(packet, f"exif:{name}Ref")
    return -degrees if sign == "-" or side.upper().startswith(("S", "W")) else degrees


def _location(packet: Packet) -> tuple[Place | None, tuple[str, ...]]:
    """The place in the location fields, and the spot within it."""
    stated = [[first_text(packet, name) for name in _LOCATION]]
    for name in ("Iptc4xmpExt:LocationCreated", "Iptc4xmpExt:LocationShown"):
        for element in packet.properties(name):
            for struct in list(element.iter(tag("rdf:li"))) or [element]:
                stated.append([plain_text(member(struct, part) or "") for part in _LOCATION_PARTS])
    return stated_location(*next(filter(any, stated), stated[0]))


def stated_location(
    spot: str, city: str, region: str, country: str, country_code: str
) -> tuple[Place | None, tuple[str, ...]]:
    place = Place(city or None, region or None, country or country_code or None)
    return place if place.names else None, (spot,) if spot else ()
