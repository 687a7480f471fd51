"""The TIFF that Pillow cannot read: floats, 32 bits a colour, and BigTIFF in big-endian order."""

from typing import BinaryIO

import numpy as np
from PIL import Image, TiffImagePlugin
from PIL.ExifTags import IFD, Base

from engine.common.errors import UnreadableError
from engine.media import colour
from engine.media.exif import BIG_TIFF, Tags, orientation_in, tiff_tags
from engine.media.readers.header import Header

_BIG_ENDIAN_BIG_TIFF = b"MM\0+"
SIGNATURES = (b"II*\0", b"MM\0*", BIG_TIFF, _BIG_ENDIAN_BIG_TIFF)
_GREY, _RGB = 1, 2  # photometric interpretations
_FLOAT = 3  # a sample format
_PLANAR = 2  # a configuration: all of one channel, and then the next


def read_header(file: BinaryIO) -> Header | None:
    """None for an ordinary TIFF."""
    head = file.read(16)
    is_big_endian = head.startswith(_BIG_ENDIAN_BIG_TIFF)
    tags = _big_endian_tags(file, int.from_bytes(head[8:])) if is_big_endian else tiff_tags(file)
    is_wide_colour = (
        _first(tags, Base.BitsPerSample) > 16 and _first(tags, Base.SamplesPerPixel) > 1
    )
    if _first(tags, Base.SampleFormat) != _FLOAT and not (is_wide_colour or is_big_endian):
        return None
    return Header(
        size=(tags[Base.ImageWidth], tags[Base.ImageLength]),
        decode=lambda side: _decode(file, tags, side),
        orientation=orientation_in(tags),
        exif=tags,
        iptc=tags.get(Base.IPTCNAA),
        xmp=tags.get(Base.XMLPacket),
    )


def _big_endian_tags(file: BinaryIO, start: int) -> Tags:
    def directory(offset: int, group: int | None = None) -> Tags:
        # Pillow knows a BigTIFF only by the little-endian signature, and takes the order apart.
        tags = TiffImagePlugin.ImageFileDirectory_v2(BIG_TIFF + bytes(12), b"MM", group)
        file.seek(offset)
        tags.load(file)
        return dict(tags)

    tags = directory(start)
    if IFD.Exif in tags:
        tags |= directory(_first(tags, IFD.Exif), IFD.Exif)
    if IFD.GPSInfo in tags:
        tags[Base.GPSInfo] = directory(_first(tags, IFD.GPSInfo), IFD.GPSInfo)
    return tags


def _first(tags: Tags, number: int) -> int:
    value = tags.get(number, 1)
    return int(value[0] if isinstance(value, tuple) else value)


def _decode(file: BinaryIO, tags: Tags, side: int) -> Image.Image:
    from imagecodecs import tiff_decode

    if _first(tags, Base.BitsPerSample) == 24:
        raise UnreadableError("Tagloom does not read 24-bit floats; save it with 16 or 32 bits")
    file.seek(0)
    is_plain = _first(tags, Base.PhotometricInterpretation) in (_GREY, _RGB)
    if _first(tags, Base.BitsPerSample) <= 8 and not is_plain:  # such as a palette or CMYK
        return Image.fromarray(tiff_decode(file.read(), asrgb=True))
    values = tiff_decode(file.read())
    if values.ndim == 3 and tags.get(Base.PlanarConfiguration) == _PLANAR:
        values = values.transpose(1, 2, 0)
    if values.dtype.kind != "f":
        values = values / np.float32(2 ** _first(tags, Base.BitsPerSample) - 1)
    return colour.from_floats(np.atleast_3d(values), side, tags.get(Base.InterColorProfile))
