"""A JPEG's tables and scans, without its application segments and whatever trails it."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from engine.media.image_data import tiff
from engine.media.image_data.spans import Span, read_at, unpack_at

SIGNATURE = b"\xff\xd8\xff"
_END_MARKER = b"\xff\xd9"  # compressed data never holds these two bytes
_START_OF_SCAN, _APP2, _FILL = 0xDA, 0xE2, 0xFF
_METADATA = {*range(0xE0, 0xF0), 0xFE}  # APP0 to APP15, and comments
_MP_ENTRIES = 0xB002
_NEAR_THE_END = 1 << 16
_BLOCK = 1 << 20


def spans(file: BinaryIO, size: int) -> Iterator[Span]:
    position, likely_end = 2, size
    while True:
        prefix, marker, length = unpack_at(file, position, ">BBH")
        if prefix != _FILL or marker in (_FILL, 0):  # decoders pass over stray bytes too
            position += 1
            continue
        if marker == _START_OF_SCAN:
            yield Span(position, _end(file, position, likely_end, size) - position)
            return
        if marker not in _METADATA:
            yield Span(position, 2 + length)
        elif marker == _APP2 and read_at(file, position + 4, 4) == b"MPF\0":
            likely_end = _second_image(file, position + 8) or size
        position += 2 + length


def _second_image(file: BinaryIO, header: int) -> int | None:
    """Where the preview or gain map starts that a Multi-Picture Format index lists next."""
    with suppress(struct.error, ValueError, LookupError):
        index = tiff.Structure(file, header)
        entries = bytes(index.values(index.directory(index.first)[0][_MP_ENTRIES]))
        return header + int(struct.unpack_from(f"{index.order}I", entries, 24)[0])
    return None


def _end(file: BinaryIO, scan: int, likely_end: int, size: int) -> int:
    """Just past the end marker. Only if that is not where it should be is the whole file read."""
    start = max(scan, likely_end - _NEAR_THE_END)
    if (found := read_at(file, start, likely_end - start).find(_END_MARKER)) >= 0:
        return start + found + 2
    for start in range(scan, size, _BLOCK):
        if (found := read_at(file, start, _BLOCK + 1).find(_END_MARKER)) >= 0:
            return start + found + 2
    return size
