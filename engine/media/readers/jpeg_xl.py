"""JPEG XL."""

import io
from contextlib import suppress
from typing import BinaryIO

import numpy as np
from PIL import Image

from engine.media import colour, opening
from engine.media.boxes import Box, boxes
from engine.media.exif import block_tags
from engine.media.readers.header import Header
from engine.media.readers.jpeg_xl_header import SIGNATURE, image_header
from engine.media.rgb_spaces import RgbSpace

SIGNATURES = (SIGNATURE, b"\0\0\0\x0cJXL \r\n\x87\n")
_HEADER_BYTES = 4096  # the names of extra channels come before the colours
_METADATA = (b"Exif", b"xml ")
_MOST_METADATA = 1 << 24  # bytes, once decompressed


def read_header(file: BinaryIO) -> Header:
    start, metadata, was_jpeg = file.read(_HEADER_BYTES), {}, False
    if not start.startswith(SIGNATURE):
        found = list(boxes(file))
        start = b"".join(_codestream_start(file, box) for box in found)
        metadata = dict(filter(None, (_metadata(file, box) for box in found)))
        was_jpeg = any(box.kind == b"jbrd" for box in found)
    size, orientation, space = image_header(start)
    exif = metadata.get(b"Exif", b"")
    return Header(
        size=size,
        decode=lambda side: _as_jpeg(file, side) if was_jpeg else _decode(file, side, space),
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


def _as_jpeg(file: BinaryIO, side: int) -> Image.Image:
    """The JPEG that it was made from, which has its profile and shrinks as it is decoded."""
    from imagecodecs import JpegxlError, jpegxl_decode_jpeg

    file.seek(0)
    try:
        data = jpegxl_decode_jpeg(file.read(), numthreads=1)
    except (JpegxlError, ValueError):  # an editor has changed the metadata that it needs
        return _decode(file, side, RgbSpace())
    jpeg = Image.open(io.BytesIO(data), formats=["JPEG"])
    jpeg.draft(None, opening.shrunk(jpeg.size, side))
    return jpeg


def _decode(file: BinaryIO, side: int, space: RgbSpace) -> Image.Image:
    from imagecodecs import jpegxl_decode

    file.seek(0)
    values = jpegxl_decode(file.read(), index=0, keeporientation=True, numthreads=1)
    if values.dtype != np.uint8:
        return colour.from_shares(np.atleast_3d(values), side, space)
    picture = Image.fromarray(values[..., :4] if values.ndim == 3 else values)
    picture.info["rgb_space"] = space
    return picture
