"""The image data of PNG, WebP, GIF, Photoshop and Fujifilm RAW files."""

from collections.abc import Iterator
from typing import BinaryIO

from engine.media.image_data.spans import Span, unpack_at

_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"fdAT")
_WEBP_PICTURE = (b"VP8 ", b"VP8L", b"ALPH", b"ANMF")
_GIF_FRAME, _GIF_END = 0x2C, 0x3B
_GIF_HEADER, _GIF_FLAGS = 13, 10  # its length, and where in it the flags are
_GIF_FRAME_HEADER, _GIF_FRAME_FLAGS = 11, 9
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
    """The palette and the frames, without the extensions that stand between them."""
    position = _GIF_HEADER + _gif_palette_bytes(file, _GIF_FLAGS)
    yield Span(_GIF_HEADER, position - _GIF_HEADER)
    while position < size and (kind := unpack_at(file, position, "B")[0]) != _GIF_END:
        start = position
        if kind == _GIF_FRAME:
            position += _GIF_FRAME_HEADER + _gif_palette_bytes(file, start + _GIF_FRAME_FLAGS)
        else:
            position += 2
        while length := unpack_at(file, position, "B")[0]:
            position += 1 + length
        position += 1
        if kind == _GIF_FRAME:
            yield Span(start, position - start)


def _gif_palette_bytes(file: BinaryIO, flags_at: int) -> int:
    flags: int = unpack_at(file, flags_at, "B")[0]
    return 3 * (2 << (flags & 7)) if flags & 0x80 else 0


def psd_spans(file: BinaryIO, size: int) -> Iterator[Span]:
    """All but the image resources, which follow the colour data."""
    resources = _PSD_HEADER + 4 + unpack_at(file, _PSD_HEADER, ">I")[0]
    layers = resources + 4 + unpack_at(file, resources, ">I")[0]
    if layers >= size:
        raise ValueError("the file is cut short")
    yield from (Span(0, resources), Span(layers, size - layers))


def raf_spans(file: BinaryIO, _: int) -> Iterator[Span]:
    yield Span(*unpack_at(file, _RAF_SENSOR_DATA, ">II"))
