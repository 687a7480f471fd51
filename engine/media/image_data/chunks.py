"""The image data of PNG, WebP, GIF, Photoshop and Fujifilm RAW files."""

from collections.abc import Iterator
from typing import BinaryIO

from engine.media.image_data.spans import Span, unpack_at

_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"fdAT")
_WEBP_PICTURE = (b"VP8 ", b"VP8L", b"ALPH", b"ANMF")
_GIF_EXTENSION = 0x21
_GIF_HEADER = 13
_PSD_HEADER = 26
_RAF_SENSOR_DATA = 100  # where the header has its offset and length


def png_spans(file: BinaryIO, size: int) -> Iterator[Span]:
    position, kind = 8, b""
    while kind != b"IEND" and position + 8 <= size:
        length, kind = unpack_at(file, position, ">I4s")
        if kind in _PNG_PICTURE:
            yield Span(position + 8, length)
        position += 12 + length


def webp_spans(file: BinaryIO, size: int) -> Iterator[Span]:
    position = 12
    while position + 8 <= size:
        kind, length = unpack_at(file, position, "<4sI")
        if kind in _WEBP_PICTURE:
            yield Span(position + 8, length)
        position += 8 + length + length % 2


def gif_spans(file: BinaryIO, size: int) -> Iterator[Span]:
    """The palette, and all from the first frame on. Metadata stands between the two."""
    (flags,) = unpack_at(file, 10, "B")
    palette = Span(_GIF_HEADER, 3 * (2 << (flags & 7)) if flags & 0x80 else 0)
    position = palette.end
    while unpack_at(file, position, "B") == (_GIF_EXTENSION,):
        position += 2
        while length := unpack_at(file, position, "B")[0]:
            position += 1 + length
        position += 1
    yield from (palette, Span(position, size - position))


def psd_spans(file: BinaryIO, size: int) -> Iterator[Span]:
    """All but the image resources, which follow the colour data."""
    resources = _PSD_HEADER + 4 + unpack_at(file, _PSD_HEADER, ">I")[0]
    layers = resources + 4 + unpack_at(file, resources, ">I")[0]
    if layers >= size:
        raise ValueError("the file is cut short")
    yield from (Span(0, resources), Span(layers, size - layers))


def raf_spans(file: BinaryIO, _: int) -> Iterator[Span]:
    yield Span(*unpack_at(file, _RAF_SENSOR_DATA, ">II"))
