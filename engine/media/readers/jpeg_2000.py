"""JPEG 2000. Pillow decodes it, but passes over its metadata and its colour profile."""

from contextlib import suppress
from typing import BinaryIO

from PIL import Image

from engine.media.boxes import boxes
from engine.media.exif import block_tags, orientation_in
from engine.media.readers.header import Header

_BARE = b"\xff\x4f\xff\x51"
SIGNATURES = (_BARE, b"\0\0\0\x0cjP  \r\n\x87\n")
# Metadata is in boxes that start with these UUIDs. The second for EXIF is Adobe's.
_EXIF, _ADOBE_EXIF = b"JpgTiffExif->JP2", bytes.fromhex("0537cdab9d0c4431a72afa561f2a113e")
_IPTC = bytes.fromhex("33c7a4d2b81d4723a0baf1a3e097ad38")
_XMP = bytes.fromhex("be7acfcb97a942e89c71999491e3afac")
_WITH_PROFILE = (b"\2", b"\3")  # methods of the colour box
_MOST_HALVINGS = 5  # as many as encoders provide for by default


def read_header(file: BinaryIO) -> Header:
    metadata, profile = {}, None
    for box in () if file.read(len(_BARE)) == _BARE else boxes(file):
        if box.kind == b"uuid":
            content = box.read(file)
            metadata[content[: len(_XMP)]] = content[len(_XMP) :]
        elif box.kind == b"jp2h":
            colours = [inner.read(file) for inner in boxes(file, box) if inner.kind == b"colr"]
            profile = next((one[3:] for one in colours if one.startswith(_WITH_PROFILE)), None)
    exif = block_tags(metadata.get(_EXIF) or metadata.get(_ADOBE_EXIF, b""))
    return Header(
        size=_opened(file).size,
        decode=lambda side: _decode(file, side, profile),
        orientation=orientation_in(exif),
        exif=exif,
        iptc=metadata.get(_IPTC),
        xmp=metadata.get(_XMP),
    )


def _opened(file: BinaryIO) -> Image.Image:
    return Image.open(file, formats=["JPEG2000"])


def _decode(file: BinaryIO, side: int, profile: bytes | None) -> Image.Image:
    image = _opened(file)
    # To twice the size that is needed, since its wavelets alias.
    halvings = min((min(image.size) // (2 * side)).bit_length() - 1, _MOST_HALVINGS)
    if halvings > 0:
        with suppress(OSError):  # the file has fewer resolutions
            image.reduce = halvings  # type: ignore[method-assign,assignment]
            return _loaded(image, profile)
    return _loaded(_opened(file), profile)


def _loaded(image: Image.Image, profile: bytes | None) -> Image.Image:
    image.load()
    plain = image.copy()  # whose `reduce` is Pillow's method again
    plain.info["icc_profile"] = profile
    return plain
