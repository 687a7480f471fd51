"""JPEG XL. Pillow's plug-in decodes a whole picture just to tell its size, and drops its XMP."""

import io
from contextlib import suppress
from typing import BinaryIO

from PIL import Image

from engine.common.errors import UnreadableError
from engine.media import opening
from engine.media.boxes import Box, boxes
from engine.media.exif import block_tags
from engine.media.readers.header import Header
from engine.records.orientation import between

_BARE = b"\xff\x0a"
SIGNATURES = (_BARE, b"\0\0\0\x0cJXL \r\n\x87\n")
_HEADER_BYTES = 32
_ASPECTS = {1: (1, 1), 2: (12, 10), 3: (4, 3), 4: (3, 2), 5: (16, 9), 6: (5, 4), 7: (2, 1)}
_METADATA = (b"Exif", b"xml ")
_MOST_METADATA = 1 << 24  # bytes, once decompressed


def read_header(file: BinaryIO) -> Header:
    start, metadata = file.read(_HEADER_BYTES), {}
    if not start.startswith(_BARE):
        found = list(boxes(file))
        start = b"".join(_codestream_start(file, box) for box in found)
        metadata = dict(filter(None, (_metadata(file, box) for box in found)))
    size, orientation = _size_and_orientation(start)
    exif = metadata.get(b"Exif", b"")
    return Header(
        size=size,
        decode=lambda side: _decode(file, side, orientation),
        orientation=orientation,  # the standard says to ignore EXIF's
        exif=block_tags(exif[4 + int.from_bytes(exif[:4]) :]),
        xmp=metadata.get(b"xml "),
    )


def _codestream_start(file: BinaryIO, box: Box) -> bytes:
    """The codestream is in one box, or in several that each start with their number."""
    skipped = {b"jxlc": 0, b"jxlp": 4}.get(box.kind)
    return b"" if skipped is None else box.read(file, _HEADER_BYTES)[skipped:]


def _metadata(file: BinaryIO, box: Box) -> tuple[bytes, bytes] | None:
    if box.kind in _METADATA:
        return box.kind, box.read(file)
    if box.kind == b"brob" and (kind := box.read(file, 4)) in _METADATA:
        from imagecodecs import BrotliError, brotli_decode

        with suppress(BrotliError):  # damaged metadata must not cost the picture
            return kind, bytes(brotli_decode(box.read(file)[4:], out=_MOST_METADATA))
    return None


def _size_and_orientation(codestream: bytes) -> tuple[tuple[int, int], int]:
    """From `SizeHeader` and the start of `ImageMetadata` in ISO/IEC 18181-1."""
    if not codestream.startswith(_BARE) or len(codestream) < _HEADER_BYTES // 4:
        raise UnreadableError("the file is cut short; restore it from a backup")
    bits = int.from_bytes(codestream[len(_BARE) :], "little")

    def take(count: int) -> int:
        nonlocal bits
        bits, taken = divmod(bits, 1 << count)
        return taken

    def side() -> int:
        return 8 * (1 + take(5)) if is_small else 1 + take((9, 13, 18, 30)[take(2)])

    is_small = take(1)
    height = side()
    aspect = _ASPECTS.get(take(3))
    width = height * aspect[0] // aspect[1] if aspect else side()
    is_all_default = take(1)
    has_extra_fields = not is_all_default and take(1)
    return (width, height), 1 + take(3) if has_extra_fields else 1


def _decode(file: BinaryIO, side: int, orientation: int) -> Image.Image:
    from pillow_jxl import Decoder

    file.seek(0)
    is_jpeg, found, data, profile, _ = Decoder(num_threads=0)(file.read())
    if is_jpeg:  # it was made from a JPEG, and gave that back
        jpeg = Image.open(io.BytesIO(data), formats=["JPEG"])
        jpeg.draft(None, opening.shrunk(jpeg.size, side))
        return jpeg
    upright = Image.frombytes(found.mode.replace("F;16", "F"), (found.width, found.height), data)
    upright.info["icc_profile"] = bytes(profile)
    return opening.turned(upright, between(orientation, 1))
