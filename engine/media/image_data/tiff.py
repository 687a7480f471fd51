"""The strips or tiles of the largest image in a TIFF, and so in DNG and most RAW formats."""

import struct
from typing import BinaryIO, NamedTuple

from engine.media.image_data.spans import Span, read_at, unpack_at

_BIG_TIFF = 43
_SUB_DIRECTORIES = 330
_OFFSETS_AND_LENGTHS = ((273, 279), (324, 325))  # of strips, and of tiles
_PANASONIC, _PANASONIC_RAW_DATA = 0x55, 280
_CODES = {1: "B", 3: "H", 4: "I", 7: "B", 13: "I", 16: "Q", 18: "Q"}  # of the integer types
_MOST_DIRECTORIES = 64


class Entry(NamedTuple):
    kind: int
    number: int  # of values
    field: bytes  # the values if they fit, else their offset


class Structure:
    """The directories of a TIFF whose header is at `base`."""

    def __init__(self, file: BinaryIO, base: int = 0) -> None:
        self._file, self._base = file, base
        self.order = {b"II": "<", b"MM": ">"}[read_at(file, base, 2)]
        (self.version,) = unpack_at(file, base + 2, f"{self.order}H")
        self._big = self.version == _BIG_TIFF
        self._offset = self.order + ("Q" if self._big else "I")
        (self.first,) = unpack_at(file, base + (8 if self._big else 4), self._offset)

    def directory(self, offset: int) -> tuple[dict[int, Entry], int]:
        """The entries by tag, and the next directory's offset or 0."""
        head, entry = (self.order + part for part in (("H", "HHI4s"), ("Q", "HHQ8s"))[self._big])
        (count,) = unpack_at(self._file, self._base + offset, head)
        start, length = self._base + offset + struct.calcsize(head), count * struct.calcsize(entry)
        (following,) = unpack_at(self._file, start + length, self._offset)
        rows = struct.iter_unpack(entry, read_at(self._file, start, length))
        return {tag: Entry(*rest) for tag, *rest in rows}, following

    def values(self, entry: Entry) -> tuple[int, ...]:
        layout = f"{self.order}{entry.number}{_CODES[entry.kind]}"
        if struct.calcsize(layout) <= len(entry.field):
            return struct.unpack_from(layout, entry.field)
        (offset,) = struct.unpack(self._offset, entry.field)
        return unpack_at(self._file, self._base + offset, layout)


def spans(file: BinaryIO, size: int) -> list[Span]:
    """Smaller images are previews, which editors replace."""
    tiff = Structure(file)
    images, waiting = list[list[Span]](), [tiff.first]
    for _ in range(_MOST_DIRECTORIES):
        if not waiting:
            break
        entries, following = tiff.directory(waiting.pop(0))
        if tiff.version == _PANASONIC and _PANASONIC_RAW_DATA in entries:
            (start,) = tiff.values(entries[_PANASONIC_RAW_DATA])
            return [Span(start, size - start)]
        below = tiff.values(entries[_SUB_DIRECTORIES]) if _SUB_DIRECTORIES in entries else ()
        waiting += [offset for offset in (*below, following) if 0 < offset < size]
        images += [
            list(map(Span, tiff.values(entries[offsets]), tiff.values(entries[lengths])))
            for offsets, lengths in _OFFSETS_AND_LENGTHS
            if offsets in entries and lengths in entries
        ]
    return max(images, key=lambda image: sum(span.length for span in image), default=[])
