"""The keyword fields and the XMP packet inside a photo."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from PIL.ExifTags import Base

from engine.common.errors import UnreadableError
from engine.media.blocks import Blocks, old_text, read_blocks
from engine.media.echoes import is_echo, split_joined
from engine.media.embedded_facts import embedded_facts
from engine.media.fields import IPTC, WINDOWS, Fields, echo_sources, keywords_in
from engine.media.xmp.arrays import read_fields
from engine.media.xmp.details import CAPTION, CAPTION_COPIES
from engine.media.xmp.facts import is_camera_boilerplate
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.facts import Facts
from engine.text.keywords import clean, key, plain_text, within_limits

IPTC_KEYWORDS, IPTC_CAPTION = 25, 120
_FORBIDDEN_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x?0*(?:[0-8]|1\d);")
# Where IPTC and EXIF keep what XMP calls by these names.
_OLDER_PLACES = {
    "xmp:Rating": (None, [Base.Rating]),
    "dc:title": (5, [Base.XPTitle]),
    "dc:description": (IPTC_CAPTION, [Base.ImageDescription]),
    "dc:creator": (80, [Base.Artist, Base.XPAuthor]),
    "dc:rights": (116, [Base.Copyright]),
}


@dataclass(frozen=True)
class Embedded:
    blocks: Blocks
    fields: Fields
    facts: Facts
    packet: Packet  # the photo's XMP, completed from its IPTC and EXIF
    xmp_error: str | None  # why its XMP, or a part of that, was passed over

    @property
    def size(self) -> tuple[int, int]:
        return self.blocks.size


def read_embedded(path: Path) -> Embedded:
    blocks = read_blocks(path)
    packet, fields, xmp_error = _read_xmp(blocks)
    in_xmp = keywords_in([fields])
    older = {
        IPTC: blocks.iptc.get(IPTC_KEYWORDS, []),
        WINDOWS: blocks.exif_text(Base.XPKeywords).split(";"),
    }
    for name, entries in older.items():
        entries = list(filter(str.strip, entries))
        if len(entries) == 1 and not _repeats(clean(entries[0]), in_xmp):
            entries = split_joined(entries[0])
        if cleaned := [entry for entry in map(clean, entries) if entry and within_limits(entry)]:
            fields[name] = cleaned
    _complete(packet, blocks)
    return Embedded(blocks, fields, embedded_facts(blocks, packet), packet, xmp_error)


def _repeats(entry: str, keywords: list[str]) -> bool:
    texts = echo_sources(keywords)
    return key(entry) in map(key, texts) or is_echo(entry, texts)


def _complete(packet: Packet, blocks: Blocks) -> None:
    """Add what only IPTC or EXIF says, and drop what a sidecar must not inherit."""
    for name in (CAPTION, *CAPTION_COPIES):
        if all(map(is_camera_boilerplate, packet.values(name))):
            packet.drop(name)
    if packet.values("tiff:Orientation") != [str(blocks.orientation)]:
        packet.drop("tiff:Orientation")
    for name, (record, numbers) in _OLDER_PLACES.items():
        in_iptc = _meaningful(blocks.iptc.get(record or 0, ()))
        values = in_iptc or _meaningful(map(blocks.exif_text, numbers))[:1]
        if values and not packet.values(name):
            set_values(packet, name, values)


def _meaningful(texts: Iterable[str]) -> list[str]:
    return [text for text in map(plain_text, texts) if text and not is_camera_boilerplate(text)]


def _read_xmp(blocks: Blocks) -> tuple[Packet, Fields, str | None]:
    packet, problem = Packet(), None
    for xmp in filter(None, (blocks.xmp, blocks.extended_xmp)):
        # Unlike a sidecar, this packet is never written back as it is, so it may be mended.
        text = _FORBIDDEN_IN_XML.sub("", old_text(xmp))
        try:
            packet.adopt(Packet(text.encode()) if text.strip() else Packet())
        except UnreadableError as error:
            problem = str(error)
    try:
        return packet, read_fields(packet), problem
    except UnreadableError as error:
        return Packet(), {}, str(error)
