"""The details that are plain text."""

from typing import Any

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.details.format import Format, OlderFields
from engine.media.stock_texts import is_stock_text
from engine.media.xmp.facts import read_text
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_text, set_values
from engine.records.details import NAME_SEPARATOR, TEXT_FIELDS, TextField
from engine.records.facts import Facts
from engine.text.keywords import plain_text

IMAGE_DESCRIPTION = "tiff:ImageDescription"  # EXIF's caption, which Immich prefers to all others
_COMMENT = "exif:UserComment"  # where digiKam repeats the caption, and others keep something else
WITH_STOCK_TEXTS = (
    *(name for one in TEXT_FIELDS.values() if one.stock for name in (one.xmp, *one.repeats)),
    *(IMAGE_DESCRIPTION, _COMMENT),
)


def values_of(text: str | None, field: TextField) -> list[str]:
    if not text:
        return []
    return text.split(NAME_SEPARATOR) if field.container == "rdf:Seq" else [text]


class Text(Format):
    def __init__(self, name: str) -> None:
        self._name, self._field = name, TEXT_FIELDS[name]
        self.main_property = self._field.xmp

    def write(self, packet: Packet, facts: Facts) -> None:
        text, old = getattr(facts, self._name), read_text(packet, self._field)
        for name in self._copies(packet, old):
            put_text(packet, name, text)
        if self._field.container == "rdf:Seq":
            set_values(packet, self._field.xmp, values_of(text, self._field))
        else:
            put_text(packet, self._field.xmp, text)

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        text, field = getattr(facts, self._name), self._field
        dataset = field.iptc if field.iptc and field.iptc.number in blocks.iptc else None
        present = [name for name in field.exif if Base[name] in blocks.exif]
        return OlderFields(
            {dataset: values_of(text, field)} if dataset else {},
            {f"IFD0:{name}": text or "" for name in present},
        )

    def same(self, one: Any, other: Any) -> bool:
        """A text that the user typed may look like a camera's, and is then not read back."""
        if self._field.stock and not (one and other) and is_stock_text(one or other or ""):
            return True
        return super().same(one, other)

    def _copies(self, packet: Packet, old: str | None) -> list[str]:
        return _holding(packet, self._field.repeats, old)


class Caption(Text):
    def _copies(self, packet: Packet, old: str | None) -> list[str]:
        return [
            *super()._copies(packet, old),
            *_holding(packet, [_COMMENT], old),
            IMAGE_DESCRIPTION,
        ]


def put_text(packet: Packet, name: str, text: str | None) -> None:
    if not text:
        packet.drop(name)
    elif packet.values(name)[:1] != [text]:
        set_text(packet, name, text)


def _holding(packet: Packet, names: list[str] | tuple[str, ...], text: str | None) -> list[str]:
    def first(name: str) -> str:
        return plain_text(next(iter(packet.values(name)), ""))

    return [name for name in names if text and first(name) == plain_text(text)]
