"""A JPEG's tables and scans, without its application segments and whatever trails it."""

import math
import os
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import BinaryIO

from engine.media.image_data import tiff
from engine.media.image_data.spans import Span, read_at, unpack_at

SIGNATURE = b"\xff\xd8\xff"
_END_MARKER = b"\xff\xd9"  # compressed data never holds these two bytes
_START_OF_SCAN, _APP2, _FILL = 0xDA, 0xE2, 0xFF
_METADATA = {*range(0xE0, 0xF0), 0xFE}  # APP0 to APP15, and comments
_MP_ENTRIES = 0xB002
_FRAMES = (0xC0, 0xC1, 0xC2)  # baseline, extended and progressive
_NOT_OF_A_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_NEAR_THE_END = 1 << 16
_BLOCK = 1 << 20
_USUAL_BYTES_A_PIXEL = 0.6  # a camera's finest setting stays below it

_Ender = Callable[[BinaryIO, Span, int], int]


def spans(file: BinaryIO, size: int) -> Iterator[Span]:
    return _spans(file, size, _end)


def format2_spans(file: BinaryIO, size: int) -> list[Span]:
    """Library format 2 trusted any end marker near the end, also that of a trailing preview."""

    def end(file: BinaryIO, likely: Span, _: int) -> int:
        tail = _tail(likely)
        found = read_at(file, *tail).find(_END_MARKER)
        return tail.start + found + 2 if found >= 0 else _first_end(file, likely.start)

    return list(_spans(file, size, end))


def _spans(file: BinaryIO, size: int, end_of: _Ender) -> Iterator[Span]:
    position, likely_end, pixels = 2, size, 0
    while True:
        prefix, marker, length = unpack_at(file, position, ">BBH")
        if prefix != _FILL or marker in (_FILL, 0):  # decoders pass over stray bytes too
            position += 1
            continue
        if marker == _START_OF_SCAN:
            end = end_of(file, Span(position, likely_end - position), pixels)
            yield Span(position, end - position)
            return
        if marker in _FRAMES:
            pixels = math.prod(unpack_at(file, position + 5, ">HH"))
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


def _end(file: BinaryIO, likely: Span, pixels: int) -> int:
    """Just past the end marker. A large file is not read whole if it ends as it should."""
    if _BLOCK < likely.length < pixels * _USUAL_BYTES_A_PIXEL:
        tail = _tail(likely)
        marker = _NOT_OF_A_SCAN.search(read_at(file, *tail))
        if marker and marker[0] == _END_MARKER:
            return tail.start + marker.end()
    return _first_end(file, likely.start)


def _tail(scans: Span) -> Span:
    length = min(scans.length, _NEAR_THE_END)
    return Span(scans.end - length, length)


def _first_end(file: BinaryIO, scan: int) -> int:
    size = file.seek(0, os.SEEK_END)
    for start in range(scan, size, _BLOCK):
        if (found := read_at(file, start, _BLOCK + 1).find(_END_MARKER)) >= 0:
            return start + found + 2
    return size
