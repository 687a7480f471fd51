"""Find a file's EXIF tags. They are given by number, with the GPS tags under `GPSInfo`."""

import io
import re
import struct
from contextlib import suppress
from typing import Any, BinaryIO, TypeAlias

from PIL import Image
from PIL.ExifTags import IFD, Base

Tags: TypeAlias = dict[int, Any]

BIG_TIFF = b"II+\0"
_WINDOW = 1 << 20
_CR3_BLOCK = re.compile(rb"CMT([124])(?=II\*)")  # the main tags, EXIF's own, and GPS


def tags_of(exif: Image.Exif) -> Tags:
    tags: Tags = {}
    with suppress(Exception):  # damaged metadata must not cost the picture
        tags |= exif
        tags |= exif.get_ifd(IFD.Exif)
    if tags.pop(Base.GPSInfo, None):
        with suppress(Exception):
            tags[Base.GPSInfo] = exif.get_ifd(IFD.GPSInfo)
    return tags


def orientation_in(tags: Tags) -> int:
    value = tags.get(Base.Orientation)
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def tiff_tags(file: BinaryIO) -> Tags:
    file.seek(0)
    head, exif = file.read(16), Image.Exif()
    if head.startswith(BIG_TIFF):  # which Pillow does not tell by itself here
        exif.bigtiff, exif.endian = True, "<"
        exif.load_from_fp(file, int.from_bytes(head[8:], "little"))
        return tags_of(exif)
    file.seek(0)
    exif.load_from_fp(file)
    return tags_of(exif) | _tiff_iptc(file)


def raw_tags(file: BinaryIO, raw: Any) -> Tags:
    """Most RAW files are TIFF; CR3 holds TIFF blocks; the others have EXIF in their preview."""
    file.seek(0)
    head, tags = file.read(_WINDOW), Tags()
    with suppress(Exception):  # damaged metadata must not cost the picture
        if head.startswith((b"II*\0", b"MM\0*")):
            return tiff_tags(file)
        if head.startswith((b"IIRO", b"IIRS", b"IIU\0", b"MMOR")):  # TIFF but for its magic number
            return block_tags((b"II*\0" if head.startswith(b"II") else b"MM\0*") + head[4:])
        for found in _CR3_BLOCK.finditer(head):
            block = block_tags(head[found.end() :])
            tags |= {Base.GPSInfo: block} if found[1] == b"4" else block
        return tags or block_tags(Image.open(io.BytesIO(raw.extract_thumb().data)).info["exif"])
    return tags


def block_tags(block: bytes) -> Tags:
    exif = Image.Exif()
    with suppress(Exception):  # damaged metadata must not cost the picture
        exif.load(block)
    return tags_of(exif)


def _tiff_iptc(file: BinaryIO) -> Tags:
    """The first directory's IPTC block. It is often typed as longs, which Pillow cuts to one."""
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
