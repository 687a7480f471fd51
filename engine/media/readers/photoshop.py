"""The flattened picture in a PSD or PSB file, without reading its layers.

Pillow refuses 16 bits a channel, which is what Lightroom hands to Photoshop, and takes a saved
selection for transparency.
"""

import io
import os
import struct
import zlib
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from engine.common.errors import UnreadableError
from engine.media import colour
from engine.media.exif import block_tags, orientation_in
from engine.media.readers.header import Header

SIGNATURES = (b"8BPS",)
_HEAD = struct.Struct(">4xH6xHIIHH")
_LARGE = 2  # the version of PSB, some of whose numbers are twice as long
_MODES = {0: "1", 1: "L", 2: "P", 3: "RGB", 4: "CMYK", 7: "L", 8: "L", 9: "LAB"}
_SAMPLES = {1: "u1", 8: "u1", 16: ">u2", 32: ">f4"}
_RAW, _PACKBITS, _ZIP = range(3)
_IPTC, _THUMBNAIL, _PROFILE, _VERSION, _EXIF, _XMP = 1028, 1036, 1039, 1057, 1058, 1060
_THUMBNAIL_HEAD = 28  # bytes before its JPEG


class _Layout(NamedTuple):
    version: int
    channels: int
    height: int
    width: int
    bits: int
    mode: int

    @property
    def row_bytes(self) -> int:
        return (self.width * self.bits + 7) // 8


def read_header(file: BinaryIO) -> Header:
    layout = _Layout(*_HEAD.unpack(_exactly(file, _HEAD.size)))
    if layout.mode not in _MODES or layout.bits not in _SAMPLES:
        raise UnreadableError("damaged, or in a colour mode that Tagloom does not read")
    palette = _exactly(file, _number(file, 4))
    resources = _resources(_exactly(file, _number(file, 4)))
    start = file.seek(_number(file, 8 if layout.version == _LARGE else 4), os.SEEK_CUR)
    _exactly(file, 2)

    def decode(side: int) -> Image.Image:
        if resources.get(_VERSION, b"")[4:5] == b"\0":
            return _thumbnail(resources)
        file.seek(start)
        return _flattened(file, layout, side, palette, resources.get(_PROFILE))

    exif = block_tags(resources.get(_EXIF, b""))
    size = layout.width, layout.height
    return Header(
        size, decode, orientation_in(exif), exif, resources.get(_IPTC), resources.get(_XMP)
    )


def _resources(section: bytes) -> dict[int, bytes]:
    """Each has a signature, a number, a name and its data, the last two padded to even lengths."""
    found, file = {}, io.BytesIO(section)
    while len(head := file.read(7)) == 7:
        file.seek(head[6] | 1, os.SEEK_CUR)
        length = int.from_bytes(file.read(4))
        found[int.from_bytes(head[4:6])] = file.read(length + length % 2)[:length]
    return found


def _thumbnail(resources: dict[int, bytes]) -> Image.Image:
    """Saved without "Maximize Compatibility", a file's flattened picture is blank."""
    if _THUMBNAIL not in resources:
        raise UnreadableError('it has only layers; save it with "Maximize Compatibility"')
    return Image.open(io.BytesIO(resources[_THUMBNAIL][_THUMBNAIL_HEAD:]), formats=["JPEG"])


def _flattened(
    file: BinaryIO, layout: _Layout, side: int, palette: bytes, profile: bytes | None
) -> Image.Image:
    """Further channels are selections, or a transparency that is blended in already."""
    mode, size = _MODES[layout.mode], (layout.width, layout.height)
    planes = _planes(file, layout, Image.getmodebands(mode))
    if layout.bits == 32:
        return colour.from_floats(planes.transpose(1, 2, 0), side, profile, is_linear=True)
    if mode == "1":
        return ImageChops.invert(Image.frombytes(mode, size, planes.tobytes()))
    levels = (planes >> (layout.bits - 8)).astype(np.uint8)
    bands = [Image.fromarray(plane) for plane in (~levels if mode == "CMYK" else levels)]
    image = bands[0] if len(bands) == 1 else Image.merge(mode, bands)
    if mode == "P":
        image.putpalette(np.frombuffer(palette, np.uint8).reshape(3, -1).T.tobytes())
    image.info["icc_profile"] = profile
    return image


def _planes(file: BinaryIO, layout: _Layout, count: int) -> NDArray[np.uint16]:
    """The first `count` channels, as (channels, rows, columns)."""
    compression, rows = _number(file, 2), count * layout.height
    length = rows * layout.row_bytes
    if compression == _RAW:
        data = _exactly(file, length)
    elif compression == _PACKBITS:
        from imagecodecs import packbits_decode

        width = 4 if layout.version == _LARGE else 2
        table = _exactly(file, layout.channels * layout.height * width)
        packed = int(np.frombuffer(table, f">u{width}")[:rows].sum())
        data = bytes(packbits_decode(_exactly(file, packed), out=length))
    elif compression == _ZIP:
        data = zlib.decompressobj().decompress(file.read(), length)
    else:
        raise UnreadableError("damaged, or compressed in a way that Tagloom does not read")
    return np.frombuffer(data, _SAMPLES[layout.bits]).reshape(count, layout.height, -1)


def _number(file: BinaryIO, length: int) -> int:
    return int.from_bytes(_exactly(file, length))


def _exactly(file: BinaryIO, length: int) -> bytes:
    if file.tell() + length > os.fstat(file.fileno()).st_size:
        raise UnreadableError("the file is cut short; restore it from a backup")
    return file.read(length)
