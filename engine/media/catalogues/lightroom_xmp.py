"""The details that a Lightroom catalogue has only in its copy of each photo's XMP."""

import re
import zlib
from contextlib import suppress
from typing import Any

from engine.common.errors import UnreadableError
from engine.media.xmp.facts import CREATED, LOCATION, TAKEN, first_text, read_text
from engine.media.xmp.packet import Packet
from engine.records.details import TEXT_FIELDS, Location

_LENGTH_BYTES = 4  # before the compressed text, since version 11
_LARGEST = 1 << 26
# Lightroom always uses the usual prefixes, so a look at the bytes spares most packets the parser.
_WANTED = {name: name.encode() for name in (*(f.xmp for f in TEXT_FIELDS.values()), *LOCATION)}
_DATES = [
    re.compile(f'{name}(?:="|>)([^"<]+)'.encode()) for name in (TAKEN, CREATED, "xmp:CreateDate")
]


def details_in(stored: object) -> tuple[dict[str, Any], str]:
    """Also the capture date, or "". A packet that cannot be read has nothing."""
    with suppress(zlib.error, UnreadableError):
        if isinstance(stored, bytes) and not stored.startswith(b"<"):
            stored = zlib.decompressobj().decompress(stored[_LENGTH_BYTES:], _LARGEST)
        data = stored if isinstance(stored, bytes) else str(stored).encode()
        present = {name for name, spelled in _WANTED.items() if spelled in data}
        dates = filter(None, (date.search(data) for date in _DATES))
        date = next((found[1].decode(errors="replace") for found in dates), "")
        return _details(Packet(data), present) if present else {}, date
    return {}, ""


def _details(packet: Packet, present: set[str]) -> dict[str, Any]:
    details: dict[str, Any] = {
        name: read_text(packet, field)
        for name, field in TEXT_FIELDS.items()
        if field.xmp in present
    }
    names = [first_text(packet, name) if name in present else "" for name in LOCATION]
    if any(names):
        details["location"] = Location(*names)
    return details
