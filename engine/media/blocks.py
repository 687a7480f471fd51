"""Open a photo or a video for its size and its EXIF, IPTC and XMP blocks, without decoding it."""

import os
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from PIL import Image
from PIL.ExifTags import Base

from engine.media import jpeg_ending, opening, readers
from engine.media.exif import Tags, raw_tags, tags_of, tiff_tags
from engine.media.formats import is_video
from engine.media.old_text import old_text
from engine.media.readers.header import Header
from engine.records.orientation import reoriented_size
from engine.text.keywords import plain_text

if TYPE_CHECKING:
    from engine.media.video_tags import Clip

_WINDOW = 1 << 20
_ENDINGS = {"JPEG": b"\xff\xd9", "PNG": b"IEND", "GIF": b"\x00;"}
_EXTENSION_HEADER = b"http://ns.adobe.com/xmp/extension/\0"
_EXTENSION_PART = struct.Struct(">32sII")  # the extension's digest, its length, this part's offset


@dataclass(frozen=True)
class Blocks:
    size: tuple[int, int]  # upright
    exif: Tags
    iptc: dict[int, list[str]]  # the application record's texts, by dataset number
    xmp: bytes
    extended_xmp: bytes = b""  # a second packet, with what a JPEG's first had no room for
    orientation: int = 1  # EXIF's number, however the format states it
    png_date: str = ""
    iptc_block: bytes = b""  # as stored, which shows its encoding
    clip: "Clip | None" = None  # what only a video has

    def exif_text(self, number: int) -> str:
        return plain_text(self.exif_lines(number)) if number in self.exif else ""

    def exif_lines(self, number: int) -> str:
        return _exif_text(number, self.exif.get(number))


def read_blocks(path: Path) -> Blocks:
    with opening.reading(path) as file:
        return blocks_of(path, file)


def blocks_of(path: Path, file: BinaryIO) -> Blocks:
    """Call while `opening.reading` has the file open."""
    file.seek(0)
    if is_video(path.name):
        return _of_video(file)
    if opening.holds_raw(path, file):
        return _of_raw(path, file)
    header = readers.read_header(file)
    return _of_header(header) if header else _of_picture(file)


def _of_video(file: BinaryIO) -> Blocks:
    """Its plain tags stand in for those of EXIF and IPTC."""
    from engine.media.video_tags import read_clip  # FFmpeg takes a while to load

    clip = read_clip(file)
    tags: Tags = {Base.Make: clip.make.encode(), Base.Model: clip.model.encode()}
    tags |= {Base.Rating: clip.rating} if clip.rating else {}
    return Blocks(clip.size, tags, clip.iptc, clip.xmp, orientation=clip.orientation, clip=clip)


def _of_raw(path: Path, file: BinaryIO) -> Blocks:
    with opening.open_raw(path, file) as raw:
        orientation, tags = opening.raw_orientation(raw), raw_tags(file, raw)
        size = reoriented_size((raw.sizes.width, raw.sizes.height), 1, orientation)
    xmp = _as_bytes(tags.get(Base.XMLPacket) or _scan_for_xmp(file))
    iptc = _as_bytes(tags.get(Base.IPTCNAA))
    return Blocks(size, tags, _iptc_records(iptc), xmp, orientation=orientation, iptc_block=iptc)


def _of_header(header: Header) -> Blocks:
    size = reoriented_size(header.size, 1, header.orientation)
    iptc, xmp = _as_bytes(header.iptc), _as_bytes(header.xmp)
    return Blocks(
        size, header.exif, _iptc_records(iptc), xmp, orientation=header.orientation, iptc_block=iptc
    )


def _of_picture(file: BinaryIO) -> Blocks:
    image = opening.open_picture(file)
    info = dict(image.info)
    size = reoriented_size(image.size, 1, opening.pending_orientation(image))
    orientation = opening.own_orientation(image)
    tags = tiff_tags(file) if image.format == "TIFF" else tags_of(opening.exif_of(image))
    xmp = info.get("xmp") or tags.get(Base.XMLPacket) or _png_profile(info, "xmp")
    if not xmp and image.format in ("GIF", "PNG"):
        xmp = _scan_for_xmp(file)
    iptc = info.get("photoshop", {}).get(0x404) or tags.get(Base.IPTCNAA)
    iptc = _as_bytes(iptc or _png_profile(info, "iptc"))
    segments = [data for _, data in getattr(image, "applist", ())]
    _check_ending(image, file)
    packet = _as_bytes(xmp)
    return Blocks(
        size=size,
        exif=tags,
        iptc=_iptc_records(iptc),
        iptc_block=iptc,
        xmp=packet,
        extended_xmp=_extended_xmp(packet, segments),
        orientation=orientation,
        png_date=str(info.get("Creation Time", "")),
    )


def _as_bytes(block: object) -> bytes:
    if isinstance(block, tuple):
        block = block[0]
    if isinstance(block, str):
        return block.encode()
    return block if isinstance(block, bytes) else b""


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


def _iptc_records(block: bytes) -> dict[int, list[str]]:
    """The application record's texts by dataset number."""
    records: dict[int, list[str]] = {}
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
        return "" if value is None else str(value)
    windows = Base.XPTitle <= number <= Base.XPSubject
    return value.decode("utf-16-le", "ignore") if windows else old_text(value)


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
            try:
                image.load()
            except OSError:
                if jpeg_ending.mended(file) is None:
                    raise
