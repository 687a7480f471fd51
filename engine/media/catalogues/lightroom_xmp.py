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
_DATES = (TAKEN, CREATED, "xmp:CreateDate")
# Lightroom always uses the usual prefixes, and most packets have few of these.
_WANTED = re.compile(
    "|".join([*(f.xmp for f in TEXT_FIELDS.values()), *LOCATION, *_DATES]).encode()
)


def details_in(stored: object) -> tuple[dict[str, Any], str]:
    """Also the capture date, or "". A packet that cannot be read has nothing."""
    with suppress(zlib.error, UnreadableError):
        if isinstance(stored, bytes) and not stored.startswith(b"<"):
            stored = zlib.decompressobj().decompress(stored[_LENGTH_BYTES:], _LARGEST)
        data = stored if isinstance(stored, bytes) else str(stored).encode()
        if present := {name.decode() for name in _WANTED.findall(data)}:
            return _details(Packet(data), present)
    return {}, ""


def _details(packet: Packet, present: set[str]) -> tuple[dict[str, Any], str]:
    details: dict[str, Any] = {
        name: read_text(packet, field)
        for name, field in TEXT_FIELDS.items()
        if field.xmp in present
    }
    names = [first_text(packet, name) if name in present else "" for name in LOCATION]
    if any(names):
        details["location"] = Location(*names)
    return details, next((first_text(packet, name) for name in _DATES if name in present), "")
