"""The media data of files made of boxes: HEIF, AVIF, CR3, MP4, QuickTime, JPEG XL, JPEG 2000."""

import io
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from engine.media.image_data.spans import Span, read_at, unpack_at

_MEDIA = (b"mdat", b"jp2c", b"jxlc", b"jxlp")
_METADATA_ITEMS = (b"Exif", b"mime", b"uri ")
_IN_FILE = 0  # an item's construction method; the others hold only a grid's layout


def spans(file: BinaryIO, size: int) -> list[Span]:
    top = list(_boxes(file, Span(0, size)))
    if not (items := _items(file, top)):
        return [box for kind, box in top if kind in _MEDIA]
    pictures = [span for span, is_metadata in items if not is_metadata]
    if not all(span.length for span in pictures):
        raise ValueError("an extent has no length")
    return pictures


def has_deleted_metadata(file: BinaryIO, size: int) -> bool:
    """ExifTool leaves an item without a length, for which library format 2 hashed all the file."""
    items = _items(file, _boxes(file, Span(0, size)))
    return any(is_metadata and not span.length for span, is_metadata in items)


def _items(file: BinaryIO, top: Iterable[tuple[bytes, Span]]) -> list[tuple[Span, bool]]:
    """HEIF keeps EXIF and XMP inside the media box, as items beside the pictures."""
    for kind, box in top:
        if kind == b"meta":
            parts = dict(_boxes(file, Span(box.start + 4, box.length - 4)))
            if b"iloc" in parts and b"iinf" in parts:
                metadata = set(_metadata_items(file, parts[b"iinf"]))
                extents = sorted(_extents(read_at(file, *parts[b"iloc"])), key=lambda one: one[0])
                return [(span, item in metadata) for item, span in extents]
    return []


def _boxes(file: BinaryIO, within: Span) -> Iterator[tuple[bytes, Span]]:
    """Each box's type and contents."""
    position = within.start
    while position + 8 <= within.end:
        (length, kind), header = unpack_at(file, position, ">I4s"), 8
        if length == 1:
            (length,), header = unpack_at(file, position + 8, ">Q"), 16
        length = length or within.end - position
        if length < header:
            return
        yield kind, Span(position + header, length - header)
        position += length


def _metadata_items(file: BinaryIO, information: Span) -> Iterator[int]:
    (version,) = unpack_at(file, information.start, "B")
    header = 8 if version else 6
    for _, entry in _boxes(file, Span(information.start + header, information.length - header)):
        (version,) = unpack_at(file, entry.start, "B")
        item, _, kind = unpack_at(file, entry.start + 4, ">IH4s" if version > 2 else ">HH4s")
        if kind in _METADATA_ITEMS:
            yield item


def _extents(locations: bytes) -> Iterator[tuple[int, Span]]:
    """Each item's stretches, from an item location box (ISO/IEC 14496-12)."""
    stream = io.BytesIO(locations)

    def number(length: int) -> int:
        if len(data := stream.read(length)) < length:
            raise ValueError("the box is cut short")
        return int.from_bytes(data)

    version = number(4) >> 24
    (offset_size, length_size), (base_size, index_size) = (divmod(number(1), 16) for _ in range(2))
    id_size = 4 if version == 2 else 2
    for _ in range(number(id_size)):
        item = number(id_size)
        method = number(2) & 15 if version else _IN_FILE
        number(2)  # the data reference
        base = number(base_size)
        for _ in range(number(2)):
            number(index_size if version else 0)
            span = Span(base + number(offset_size), number(length_size))
            if method == _IN_FILE:
                yield item, span
