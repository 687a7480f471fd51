"""Stretches of a file."""

import os
import struct
from typing import Any, BinaryIO, NamedTuple


class Span(NamedTuple):
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


def read_at(file: BinaryIO, start: int, length: int) -> bytes:
    """Short at the file's end. Both numbers may come from a damaged file, and be absurd."""
    size = file.seek(0, os.SEEK_END)
    start = max(0, min(start, size))
    file.seek(start)
    return file.read(max(0, min(length, size - start)))


def unpack_at(file: BinaryIO, start: int, layout: str) -> tuple[Any, ...]:
    """Raises struct.error at the file's end."""
    return struct.unpack(layout, read_at(file, start, struct.calcsize(layout)))
