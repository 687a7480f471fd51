"""What a packet says besides keywords."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from engine.media.dates import Date, known, parse_date
from engine.media.stock_texts import is_stock_text
from engine.media.xmp.packet import Packet, member, tag
from engine.media.xmp.properties import default_first
from engine.records.dates import YEARS, clock_of, time_of
from engine.records.details import (
    DIGIKAM_LABELS,
    LABELS,
    NAME_SEPARATOR,
    TEXT_FIELDS,
    Location,
    TextField,
)
from engine.records.facts import NO_FACTS, DateSource, Facts
from engine.records.places import valid_position
from engine.text.keywords import distinct, plain_text

TAKEN, CREATED = "exif:DateTimeOriginal", "photoshop:DateCreated"
# The date as Tagloom wrote it, which says how exact it is, and that it was meant.
CHOSEN_DATE = "tagloom:Date"
_IN_FULL = re.compile(r"\d{4}(-\d\d(-\d\d(T\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)?)?)?)?")
PERSONS = "Iptc4xmpExt:PersonInImage"
LOCATION = (
    "Iptc4xmpCore:Location", "photoshop:City", "photoshop:State", "photoshop:Country",
    "Iptc4xmpCore:CountryCode",
)  # fmt: skip
LOCATION_STRUCTURES = ("Iptc4xmpExt:LocationCreated", "Iptc4xmpExt:LocationShown")
_LOCATION_PARTS = [
    f"Iptc4xmpExt:{part}"
    for part in ("Sublocation", "City", "ProvinceState", "CountryName", "CountryCode")
]
_NUMBER = r"(\d+(?:\.\d*)?)"
_COORDINATE = re.compile(rf"([+-]?){_NUMBER}(?:, ?{_NUMBER})?(?:, ?{_NUMBER})? ?([NSEWnsew]?)")
_NO_LABEL = "none"  # as Photo Mechanic and ACDSee write it


def read_facts(packet: Packet) -> Facts:
    """All but the date, which is chosen among those of all sources."""
    if not packet.descriptions():
        return NO_FACTS
    first = partial(first_text, packet)
    rating = re.fullmatch(r"(-1|[0-5])(\.\d*)?", first("xmp:Rating"))
    orientation = re.fullmatch("[1-8]", first("tiff:Orientation"))
    texts: dict[str, Any] = {name: read_text(packet, one) for name, one in TEXT_FIELDS.items()}
    return Facts(
        **texts,
        camera=camera_name(first("tiff:Make"), first("tiff:Model")),
        rating=int(rating[1]) if rating else None,
        label=_label(packet),
        people=_people(packet),
        gps=valid_position(_degrees(packet, "GPSLatitude"), _degrees(packet, "GPSLongitude")),
        location=_location(packet),
        orientation=int(orientation[0]) if orientation else None,
    )


def read_text(packet: Packet, field: TextField) -> str | None:
    for name in (field.xmp, *field.repeats):
        if text := chosen_text(default_first(packet, name), field):
            return text
    return None


def chosen_text(values: Iterable[str], field: TextField) -> str | None:
    """The first that says something, or of names all."""
    tidied = filter(None, (tidy_text(value, field) for value in values))
    texts = [text for text in tidied if not (field.stock and is_stock_text(text))]
    return NAME_SEPARATOR.join(texts if field.container == "rdf:Seq" else texts[:1]) or None


def tidy_text(text: str, field: TextField) -> str:
    if field.paragraphs:
        return "\n".join(map(plain_text, text.splitlines())).strip()
    if field.container == "rdf:Seq":
        return NAME_SEPARATOR.join(filter(None, map(plain_text, text.split(";"))))
    return plain_text(text)


def capture_dates(packet: Packet, source: DateSource) -> list[Date]:
    return known(parse_date(first_text(packet, name), source) for name in (TAKEN, CREATED))


def chosen_date(packet: Packet) -> str | None:
    """The date that Tagloom wrote, unless another program has changed it since."""
    date = first_text(packet, CHOSEN_DATE)
    is_current = date and first_text(packet, TAKEN).startswith(clock_of(date))
    with suppress(ValueError):
        if is_current and _IN_FULL.fullmatch(date) and time_of(date).year in YEARS:
            return date
    return None


def first_text(packet: Packet, name: str) -> str:
    return plain_text(values[0]) if (values := packet.values(name)) else ""


def combine(*sources: Facts) -> Facts:
    """Each fact from the first source that has it, and the people of them all."""
    unknown, facts = vars(NO_FACTS), dict[str, Any]()
    sources = tuple(source for source in sources if source is not NO_FACTS)
    for source in reversed(sources):
        facts |= {name: value for name, value in vars(source).items() if value != unknown[name]}
    facts["people"] = tuple(distinct(name for source in sources for name in source.people))
    return Facts(**facts)


def camera_name(make: str, model: str) -> str | None:
    brand = make.partition(" ")[0]
    return (model if model.lower().startswith(brand.lower()) else f"{make} {model}").strip() or None


def _people(packet: Packet) -> tuple[str, ...]:
    names = packet.values(PERSONS)
    for region in packet.root.iter(tag("rdf:li")):
        if member(region, "mwg-rs:Type") in (None, "Face", "Pet"):
            names.append(member(region, "mwg-rs:Name") or "")
        if member(region, "acdsee-rs:Type") in (None, "Face"):
            names.append(member(region, "acdsee-rs:Name") or "")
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


def _label(packet: Packet) -> str | None:
    named = first_text(packet, "xmp:Label")
    darktables = {str(number): name for number, name in enumerate(LABELS)}
    digikams = {str(number): name for number, name in enumerate(DIGIKAM_LABELS, 1)}
    return (
        (named.lower() != _NO_LABEL and named)
        or darktables.get(first_text(packet, "darktable:colorlabels"))
        or digikams.get(first_text(packet, "digiKam:ColorLabel"))
    )


def _location(packet: Packet) -> Location | None:
    stated = [[first_text(packet, name) for name in LOCATION]]
    for name in LOCATION_STRUCTURES:
        for element in packet.properties(name):
            for struct in list(element.iter(tag("rdf:li"))) or [element]:
                stated.append([plain_text(member(struct, part) or "") for part in _LOCATION_PARTS])
    return next((Location(*names) for names in stated if any(names)), None)
