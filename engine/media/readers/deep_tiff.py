"""TIFF with floating-point or 32-bit samples, as HDR merges and RAW developers write it."""

from typing import BinaryIO

import numpy as np
from PIL import Image
from PIL.ExifTags import Base

from engine.common.errors import UnreadableError
from engine.media import colour
from engine.media.exif import BIG_TIFF, Tags, orientation_in, tiff_tags
from engine.media.readers.header import Header

SIGNATURES = (b"II*\0", b"MM\0*", BIG_TIFF)
_FLOAT = 3  # a sample format
_PLANAR = 2  # a configuration: all of one channel, and then the next


def read_header(file: BinaryIO) -> Header | None:
    """None for an ordinary TIFF."""
    tags = tiff_tags(file)
    is_wide_colour = (
        _first(tags, Base.BitsPerSample) > 16 and _first(tags, Base.SamplesPerPixel) > 1
    )
    if _first(tags, Base.SampleFormat) != _FLOAT and not is_wide_colour:
        return None
    return Header(
        size=(tags[Base.ImageWidth], tags[Base.ImageLength]),
        decode=lambda side: _decode(file, tags, side),
        orientation=orientation_in(tags),
        exif=tags,
        iptc=tags.get(Base.IPTCNAA),
        xmp=tags.get(Base.XMLPacket),
    )


def _first(tags: Tags, number: int) -> int:
    value = tags.get(number, 1)
    return int(value[0] if isinstance(value, tuple) else value)


def _decode(file: BinaryIO, tags: Tags, side: int) -> Image.Image:
    from imagecodecs import tiff_decode

    if _first(tags, Base.BitsPerSample) == 24:
        raise UnreadableError("Tagloom does not read 24-bit floats; save it with 16 or 32 bits")
    file.seek(0)
    values = tiff_decode(file.read())
    if values.ndim == 3 and tags.get(Base.PlanarConfiguration) == _PLANAR:
        values = values.transpose(1, 2, 0)
    if values.dtype.kind != "f":
        values = values / np.float32(np.iinfo(values.dtype).max)
    return colour.from_floats(np.atleast_3d(values), side, tags.get(Base.InterColorProfile))
