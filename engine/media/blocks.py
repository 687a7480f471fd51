"""Open a photo for its size and its EXIF, IPTC and XMP blocks, without decoding it."""

import io
import os
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from PIL import Image
from PIL.ExifTags import IFD, Base

from engine.common.keywords import plain_text
from engine.media import opening

_WINDOW = 1 << 20
_ENDINGS = {"JPEG": b"\xff\xd9", "PNG": b"IEND", "GIF": b"\x00;"}
_EXTENSION_HEADER = b"http://ns.adobe.com/xmp/extension/\0"
_EXTENSION_PART = struct.Struct(">32sII")  # the extension's digest, its length, this part's offset


@dataclass(frozen=True)
class Blocks:
    size: tuple[int, int]  # upright
    exif: dict[int, Any]  # by tag number
    iptc: dict[int, list[str]]  # the application record's texts, by dataset number
    xmp: bytes
    extended_xmp: bytes = b""  # a second packet, with what a JPEG's first had no room for

    def exif_text(self, number: int) -> str:
        return _exif_text(number, self.exif.get(number))


def read_blocks(path: Path) -> Blocks:
    segments = []
    with opening.reading(path) as file:
        if opening.holds_raw(path, file):
            with opening.open_raw(path, file) as raw:
                width, height = raw.sizes.width, raw.sizes.height
                sideways, tags, info = bool(raw.sizes.flip & 4), _raw_tags(file, raw), {}
            xmp = tags.get(Base.XMLPacket) or _scan_for_xmp(file)
        else:
            image = opening.open_picture(file)
            (width, height), info = image.size, dict(image.info)
            sideways = opening.pending_orientation(image) > 4
            tags = _tags(opening.exif_of(image))
            xmp = info.get("xmp") or tags.get(Base.XMLPacket) or _png_profile(info, "xmp")
            if not xmp and image.format in ("GIF", "PNG"):
                xmp = _scan_for_xmp(file)
            if image.format == "TIFF":  # typed as longs, which Pillow would cut to one
                tags |= _tiff_iptc(file)
            segments = [data for _, data in getattr(image, "applist", ())]
            _check_ending(image, file)
    iptc = info.get("photoshop", {}).get(0x404) or tags.get(Base.IPTCNAA)
    size = (height, width) if sideways else (width, height)
    records, packet = _iptc_records(iptc or _png_profile(info, "iptc")), _xmp_bytes(xmp)
    return Blocks(size, tags, records, packet, _extended_xmp(packet, segments))


def _xmp_bytes(xmp: object) -> bytes:
    if isinstance(xmp, tuple):
        xmp = xmp[0]
    if isinstance(xmp, str):
        return xmp.encode()
    return xmp if isinstance(xmp, bytes) else b""


def _extended_xmp(packet: bytes, segments: list[bytes]) -> bytes:
    """The parts, in any order in the file, of the extension whose digest the packet names."""
    parts = {}
    for segment in segments:
        part = segment.removeprefix(_EXTENSION_HEADER)
        if segment.startswith(_EXTENSION_HEADER) and len(part) > _EXTENSION_PART.size:
            digest, _, offset = _EXTENSION_PART.unpack_from(part)
            if digest in packet:
                parts[offset] = part[_EXTENSION_PART.size :]
    return b"".join(parts[offset] for offset in sorted(parts))


def old_text(data: bytes) -> str:
    """IPTC and EXIF rarely say their encoding: it is UTF-8 if it decodes, else cp1252."""
    text = data.decode("utf-8", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]")
    return stray.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "ignore"), text)


def _iptc_records(block: object) -> dict[int, list[str]]:
    """The application record's texts by dataset number."""
    records: dict[int, list[str]] = {}
    if not isinstance(block, bytes):
        return records
    position = re.match(rb"(?s)(?:.*?(?=\x1c[\x01\x02]))?", block).end()  # type: ignore[union-attr]
    while block[position : position + 1] == b"\x1c" and position + 5 <= len(block):
        record, dataset, length = struct.unpack_from(">BBH", block, position + 1)
        position += 5
        if length & 0x8000:  # the length follows, in that many bytes
            digits = block[position : position + (length & 0x7FFF)]
            position, length = position + len(digits), int.from_bytes(digits, "big")
        value = block[position : position + length]
        position += length
        if record == 2 and dataset:
            if length == 64:  # the format's limit, which can fall inside a UTF-8 character
                value = re.sub(rb"[\xc2-\xf4]$|[\xe0-\xf4][\x80-\xbf]$|[\xf0-\xf4]..$", b"", value)
            records.setdefault(dataset, []).append(old_text(value))
    return records


def _exif_text(number: int, value: object) -> str:
    if isinstance(value, tuple) and all(isinstance(byte, int) and byte < 256 for byte in value):
        value = bytes(value)
    if isinstance(value, str):
        value = value.encode("latin-1", "replace")  # as Pillow read it
    if not isinstance(value, bytes):
        return "" if value is None else plain_text(str(value))
    windows = Base.XPTitle <= number <= Base.XPSubject
    return plain_text(value.decode("utf-16-le", "ignore") if windows else old_text(value))


def _tags(exif: Image.Exif) -> dict[int, Any]:
    tags: dict[int, Any] = {}
    with suppress(Exception):  # damaged metadata must not cost the picture
        tags |= exif
        tags |= exif.get_ifd(IFD.Exif)
    return tags


def _tiff_iptc(file: BinaryIO) -> dict[int, Any]:
    """The first directory's IPTC block as bytes, whatever type it is declared to have."""
    with suppress(struct.error):
        file.seek(0)
        head = file.read(8)
        order = "<" if head.startswith(b"II") else ">"
        file.seek(struct.unpack(order + "I", head[4:])[0])
        (entries,) = struct.unpack(order + "H", file.read(2))
        for number, kind, count, offset in struct.iter_unpack(
            order + "HHII", file.read(12 * entries)
        ):
            if number == Base.IPTCNAA:
                file.seek(offset)
                return {number: file.read(min(count * (4 if kind == 4 else 1), _WINDOW))}
    return {}


def _raw_tags(file: BinaryIO, raw: Any) -> dict[int, Any]:
    """Most RAW files are TIFF; CR3 holds TIFF blocks; the others have EXIF in their preview."""
    file.seek(0)
    head, tags = file.read(_WINDOW), dict[int, Any]()
    with suppress(Exception):  # damaged metadata must not cost the picture
        exif = Image.Exif()
        if head.startswith((b"II*\0", b"MM\0*")):
            file.seek(0)
            exif.load_from_fp(file)
            return _tags(exif) | _tiff_iptc(file)
        if head.startswith((b"IIRO", b"IIRS", b"IIU\0", b"MMOR")):  # TIFF but for its magic number
            blocks = [(b"II*\0" if head.startswith(b"II") else b"MM\0*") + head[4:]]
        else:
            blocks = [head[found.end() :] for found in re.finditer(rb"CMT[12](?=II\*)", head)]
        for block in blocks or [Image.open(io.BytesIO(raw.extract_thumb().data)).info["exif"]]:
            exif = Image.Exif()
            exif.load(block)
            tags |= _tags(exif)
    return tags


def _scan_for_xmp(file: BinaryIO) -> bytes | None:
    """XMP is made to be found by scanning, where a format's reader does not offer it."""
    size = file.seek(0, os.SEEK_END)
    for start in sorted({0, max(0, size - _WINDOW)}):
        file.seek(start)
        window = file.read(_WINDOW)
        first = window.find(b"<x:xmpmeta")
        if first >= 0 and (last := window.find(b"</x:xmpmeta>", first)) > 0:
            return window[first:last] + b"</x:xmpmeta>"
    return None


def _png_profile(info: dict[Any, Any], kind: str) -> bytes | None:
    """ImageMagick and Exiv2 keep metadata in a PNG as a name, a length and hex digits."""
    with suppress(KeyError, ValueError):
        return bytes.fromhex("".join(info[f"Raw profile type {kind}"].split()[2:]))
    return None


def _check_ending(image: Image.Image, file: BinaryIO) -> None:
    """A file that does not end as its format does may be cut short: only decoding tells."""
    if ending := _ENDINGS.get(image.format or ""):
        file.seek(max(0, file.seek(0, os.SEEK_END) - 16))
        if ending not in file.read():
            image.draft(None, (1, 1))
            image.load()
