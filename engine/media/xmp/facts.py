"""What a packet says besides keywords."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from engine.common.facts import Facts
from engine.common.keywords import distinct, plain_text
from engine.media.xmp.packet import Packet, member, tag

_DATES = ("exif:DateTimeOriginal", "photoshop:DateCreated", "xmp:CreateDate")
# What cameras and their programs write in place of a caption.
_BOILERPLATE = re.compile(
    "|".join([
        r"((olympus|sanyo|konica|minolta|samsung|kodak|casio|ge) )*digital ?(still ?)?camera",
        r"sony dsc|samsung( csc| camera pictures)?|<(samsung|kenox|digimax|vluu) .*>",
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
    def first(name: str) -> str:
        return plain_text(next(iter(packet.values(name)), ""))

    rating = re.fullmatch(r"(-1|[0-5])(\.\d*)?", first("xmp:Rating"))
    return Facts(
        taken=first_valid_date(map(first, _DATES)),
        camera=camera_name(first("tiff:Make"), first("tiff:Model")),
        rating=int(rating[1]) if rating else None,
        label=first("xmp:Label")
        or _DARKTABLE_COLOURS.get(first("darktable:colorlabels"))
        or _DIGIKAM_COLOURS.get(first("digiKam:ColorLabel")),
        caption=first("dc:description") or None,
        people=_people(packet),
    )


def combine(*sources: Facts) -> Facts:
    """Each fact from the first source that has it, and the people of them all."""
    known: dict[str, Any] = {}
    for source in reversed(sources):
        known |= {name: value for name, value in vars(source).items() if value is not None}
    known["people"] = tuple(distinct(name for source in sources for name in source.people))
    return Facts(**known)


def first_valid_date(texts: Iterable[str]) -> str | None:
    """Takes EXIF's, IPTC's and XMP's forms. Cameras without a clock write zeros."""
    for text in texts:
        if parts := re.match(r"(\d{4})\D?(\d\d)?\D?(\d\d)?(?:\D(\d\d):(\d\d)(?::(\d\d))?)?", text):
            year, month, day, *time = parts.groups()
            hour, minute, second = (int(part or 0) for part in time)
            with suppress(ValueError):
                moment = datetime(int(year), int(month or 1), int(day or 1), hour, minute, second)
                return moment.isoformat()
    return None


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
