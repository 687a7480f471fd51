"""Where a file keeps its picture, as opposed to its metadata, found without decoding it."""

import os
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import BinaryIO

from engine.media.image_data import boxes, chunks, jpeg, tiff
from engine.media.image_data.spans import Span

_Finder = Callable[[BinaryIO, int], Iterable[Span]]
# An offset, what stands there, and the finder for such files.
_FORMATS: tuple[tuple[int, tuple[bytes, ...], _Finder], ...] = (
    (0, (jpeg.SIGNATURE,), jpeg.spans),
    (0, (b"\x89PNG",), chunks.png_spans),
    (0, (b"GIF8",), chunks.gif_spans),
    (8, (b"WEBP",), chunks.webp_spans),
    (0, (b"8BPS",), chunks.psd_spans),
    (0, (b"FUJIFILMCCD-RAW",), chunks.raf_spans),
    (4, (b"ftyp", b"moov", b"mdat", b"wide", b"free", b"JXL ", b"jP  "), boxes.spans),
    (0, (b"II", b"MM"), tiff.spans),
)


def find_spans(file: BinaryIO) -> list[Span]:
    """The whole file, if its format is another one or its structure is damaged."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    head = file.read(16)
    for offset, signatures, find in _FORMATS:
        if head.startswith(signatures, offset):
            with suppress(struct.error, ValueError, LookupError, OverflowError):
                spans = [span for span in find(file, size) if span.length > 0]
                if spans and all(span.end <= size for span in spans):
                    return spans
            break
    return [Span(0, size)]
