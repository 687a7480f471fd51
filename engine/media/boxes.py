"""The boxes of which HEIF, MP4, JPEG 2000 and JPEG XL files are made."""

import os
import struct
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from engine.common.errors import UnreadableError

_HEAD, _LONG_LENGTH = struct.Struct(">I4s"), 8
_ESSENTIAL = (b"mdat", b"meta", b"jp2c", b"jxlc", b"jxlp")


class Box(NamedTuple):
    kind: bytes
    start: int  # of its content
    end: int

    def read(self, file: BinaryIO, limit: int = 1 << 26) -> bytes:
        file.seek(self.start)
        return file.read(min(self.end - self.start, limit))


def boxes(file: BinaryIO, inside: Box | None = None) -> Iterator[Box]:
    """Stops at what is no box. Raises if the file ends within its picture."""
    position, end = (inside.start, inside.end) if inside else (0, file.seek(0, os.SEEK_END))
    while position + _HEAD.size <= end:
        file.seek(position)
        length, kind = _HEAD.unpack(file.read(_HEAD.size))
        if length == 1:
            length = int.from_bytes(file.read(_LONG_LENGTH))
        start, position = file.tell(), position + length if length else end
        if position > end and kind in _ESSENTIAL:
            raise UnreadableError("the file is cut short; restore it from a backup")
        if not start <= position <= end:
            return
        yield Box(kind, start, position)


def check_boxes(file: BinaryIO) -> None:
    """A HEIC that is cut short decodes to green, and an MP4 to its start, with no error."""
    for _ in boxes(file):
        pass
