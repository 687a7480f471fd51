"""The keyword fields and the XMP packet inside a photo."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL.ExifTags import Base

from engine.common.errors import UnreadableError
from engine.common.facts import Facts
from engine.common.keywords import clean, plain_text, within_limits
from engine.media.blocks import Blocks, old_text, read_blocks
from engine.media.embedded_facts import embedded_facts
from engine.media.fields import IPTC, WINDOWS, Fields
from engine.media.xmp.arrays import read_fields
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import seed

_IPTC_KEYWORDS = 25
# Where IPTC and EXIF keep what XMP calls by these names.
_OLDER_PLACES = {
    "xmp:Rating": (None, [Base.Rating]),
    "dc:title": (5, [Base.XPTitle]),
    "dc:description": (120, [Base.ImageDescription]),
    "dc:creator": (80, [Base.Artist, Base.XPAuthor]),
    "dc:rights": (116, [Base.Copyright]),
}


@dataclass(frozen=True)
class Embedded:
    blocks: Blocks
    fields: Fields
    facts: Facts
    packet: Packet  # the photo's XMP, completed from its IPTC and EXIF

    @property
    def size(self) -> tuple[int, int]:
        return self.blocks.size


def read_embedded(path: Path) -> Embedded:
    blocks = read_blocks(path)
    text, iptc = blocks.exif_text, blocks.iptc
    packet, fields = _read_xmp(blocks)
    older = {IPTC: iptc.get(_IPTC_KEYWORDS, []), WINDOWS: text(Base.XPKeywords).split(";")}
    for name, entries in older.items():
        if cleaned := [entry for entry in map(clean, entries) if entry and within_limits(entry)]:
            fields[name] = cleaned
    for name, (record, numbers) in _OLDER_PLACES.items():
        values = iptc.get(record or 0) or list(filter(None, map(text, numbers)))[:1]
        seed(packet, name, list(filter(None, map(plain_text, values))))
    return Embedded(blocks, fields, embedded_facts(blocks, packet), packet)


def _read_xmp(blocks: Blocks) -> tuple[Packet, Fields]:
    packet = _parse_leniently(blocks.xmp)
    if blocks.extended_xmp:
        packet.adopt(_parse_leniently(blocks.extended_xmp))
    with suppress(UnreadableError):
        return packet, read_fields(packet)
    return Packet(), {}


def _parse_leniently(xmp: bytes) -> Packet:
    """Unlike a sidecar, this packet is never written back to where it came from."""
    text = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x?0*(?:[0-8]|1\d);", "", old_text(xmp))
    with suppress(UnreadableError):
        return Packet(text.encode())
    return Packet()
