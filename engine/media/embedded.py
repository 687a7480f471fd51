"""The keyword fields and the XMP packet inside a photo."""

import re
from dataclasses import dataclass
from pathlib import Path

from PIL.ExifTags import Base

from engine.common.errors import UnreadableError
from engine.media.blocks import Blocks, read_blocks
from engine.media.dates import Date
from engine.media.details.texts import WITH_STOCK_TEXTS, values_of
from engine.media.echoes import IPTC_LIMIT, Echoes, split_joined
from engine.media.embedded_facts import embedded_dates, embedded_facts
from engine.media.fields import IPTC, WINDOWS, Fields, echo_sources, keywords_in
from engine.media.old_text import old_text
from engine.media.stock_texts import is_stock_text
from engine.media.xmp.arrays import read_fields
from engine.media.xmp.facts import chosen_text
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.details import TEXT_FIELDS, Iptc, TextField
from engine.records.facts import Facts
from engine.text.keywords import clean, key, within_limits

IPTC_KEYWORDS = Iptc(25, "Keywords", IPTC_LIMIT)
_FORBIDDEN_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x?0*(?:[0-8]|1\d);")
_JPEG_HEADER = b"http://ns.adobe.com/xap/1.0/\0"  # which some programs put in HEIF too


@dataclass(frozen=True)
class Embedded:
    blocks: Blocks
    fields: Fields
    facts: Facts
    dates: list[Date]  # the most trustworthy first
    packet: Packet  # the photo's XMP, completed from its IPTC and EXIF
    xmp_error: str | None  # why its XMP, or a part of that, was passed over

    @property
    def size(self) -> tuple[int, int]:
        return self.blocks.size


def read_embedded(path: Path) -> Embedded:
    return embedded_in(read_blocks(path))


def embedded_in(blocks: Blocks) -> Embedded:
    packet, fields, xmp_error = _read_xmp(blocks)
    in_xmp = keywords_in([fields])
    older = {
        IPTC: [
            one for text in blocks.iptc.get(IPTC_KEYWORDS.number, ()) for one in text.splitlines()
        ],
        WINDOWS: re.split("[;\r\n]", blocks.exif_lines(Base.XPKeywords)),
    }
    for name, entries in older.items():
        entries = list(filter(str.strip, entries))
        if len(entries) == 1 and not _repeats(clean(entries[0]), in_xmp):
            entries = split_joined(entries[0])
        if cleaned := [entry for entry in map(clean, entries) if entry and within_limits(entry)]:
            fields[name] = cleaned
    _complete(packet, blocks)
    dates = embedded_dates(blocks, packet)
    facts = embedded_facts(blocks, packet, dates)
    return Embedded(blocks, fields, facts, dates, packet, xmp_error)


def _repeats(entry: str, keywords: list[str]) -> bool:
    texts = echo_sources(keywords)
    return key(entry) in map(key, texts) or entry in Echoes(texts)


def _complete(packet: Packet, blocks: Blocks) -> None:
    """Add what only IPTC or EXIF says, and drop what a sidecar must not inherit."""
    for name in filter(packet.has, WITH_STOCK_TEXTS):
        if all(map(is_stock_text, packet.values(name))):
            packet.drop(name)
    if packet.values("tiff:Orientation") != [str(blocks.orientation)]:
        packet.drop("tiff:Orientation")
    if (rating := blocks.exif_text(Base.Rating)) and not packet.values("xmp:Rating"):
        set_values(packet, "xmp:Rating", [rating])
    for field in TEXT_FIELDS.values():
        if (text := _older_text(blocks, field)) and not packet.values(field.xmp):
            set_values(packet, field.xmp, values_of(text, field))


def _older_text(blocks: Blocks, field: TextField) -> str | None:
    places = [blocks.iptc.get(field.iptc.number, []) if field.iptc else []]
    places += [[blocks.exif_lines(Base[name])] for name in field.exif if Base[name] in blocks.exif]
    return next(filter(None, (chosen_text(texts, field) for texts in places if texts)), None)


def _read_xmp(blocks: Blocks) -> tuple[Packet, Fields, str | None]:
    packet, problem = Packet(), None
    for xmp in filter(None, (blocks.xmp, blocks.extended_xmp)):
        # Unlike a sidecar, this packet is never written back as it is, so it may be mended.
        text = _FORBIDDEN_IN_XML.sub("", old_text(xmp.removeprefix(_JPEG_HEADER)))
        try:
            packet.adopt(Packet(text.encode()) if text.strip() else Packet())
        except UnreadableError as error:
            problem = str(error)
    try:
        return packet, read_fields(packet), problem
    except UnreadableError as error:
        return Packet(), {}, str(error)
