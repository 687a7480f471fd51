"""Open a photo with Pillow or LibRaw, and turn whatever goes wrong into a cause."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import pillow_heif
from PIL import ExifTags, Image, PngImagePlugin, UnidentifiedImageError

from engine.common.errors import InaccessibleError, UnreadableError, cause
from engine.media import placeholders
from engine.media.boxes import boxes, check_boxes
from engine.media.formats import is_raw
from engine.media.rgb_spaces import ADOBE_RGB

MAX_PIXELS = 500_000_000
_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "GIF", "BMP", "AVIF", "HEIF")
_PNG_SIGNATURE, _PNG_CHECKSUM = b"\x89PNG\r\n\x1a\n", 4  # bytes after each chunk
_PNG_METADATA = (b"eXIf", b"tEXt", b"iTXt", b"zTXt")
_ORIENTATION_OF_FLIP = {1: 2, 2: 4, 3: 3, 4: 5, 5: 8, 6: 6, 7: 7}  # LibRaw's numbers to EXIF's
_UNCALIBRATED, _SONYS_ADOBE_RGB = 0xFFFF, 2  # EXIF's ColorSpace
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit refuses a 200-megapixel phone photo
pillow_heif.register_heif_opener()
# Pillow warns about oddities of metadata that it then reads past; users can do nothing with that.
warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """The open file. Given a path, Pillow may map it, and a file cut short then kills us."""
    placeholders.refuse(path)
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size == 0:
                raise UnreadableError("the file is empty; restore it from a backup")
            yield file
    except UnreadableError:
        raise
    except UnidentifiedImageError as error:
        raise UnreadableError("damaged, or not in a photo format that Tagloom reads") from error
    except MemoryError as error:
        raise InaccessibleError("too large for the memory that is free") from error
    except OSError as error:
        if error.errno:
            raise InaccessibleError(f"cannot be read: {cause(error)}") from error
        raise UnreadableError(f"damaged or cut short: {cause(error)}") from error
    except Exception as error:  # decoders raise almost anything, in words that help no user
        raise UnreadableError("damaged or cut short; restore it from a backup") from error


def holds_raw(path: Path, file: BinaryIO) -> bool:
    """Pillow would open some RAW files as TIFF and return only their thumbnail."""
    start = file.read(4)
    file.seek(0)
    return is_raw(path.name) and not start.startswith((b"\xff\xd8\xff", b"\x89PNG"))


@contextmanager
def open_raw(path: Path, file: BinaryIO) -> Iterator[Any]:
    import rawpy

    try:
        # By name LibRaw reads only what it needs, but rawpy cannot pass it every name.
        with rawpy.imread(str(path) if str(path).isascii() else file) as raw:
            check_pixels(raw.sizes.width, raw.sizes.height)
            yield raw
    except rawpy.LibRawError as error:
        words = error.args[0].decode() if isinstance(error.args[0], bytes) else error.args[0]
        raise UnreadableError(f"damaged, or a RAW format that LibRaw lacks: {words}") from error


def open_picture(file: BinaryIO) -> Image.Image:
    image = Image.open(file, formats=_FORMATS)
    check_pixels(*image.size)
    if image.format == "HEIF":
        check_boxes(file)
    elif image.format == "AVIF":
        image.info["nclx_profile"] = _avif_coding(file)
    elif image.format == "PNG":
        image.info |= _png_metadata(file)
    return image


def _avif_coding(file: BinaryIO) -> dict[str, int]:
    """How the colours are coded, which Pillow does not tell, in the form of pillow-heif."""
    meta = b"".join(box.read(file) for box in boxes(file) if box.kind == b"meta")
    found = re.search(rb"(?s)colr(?:prof|nclx\0(.)\0(.))", meta)  # later ones are a gain map's
    if not found or not found[1]:
        return {}
    return {"color_primaries": found[1][0], "transfer_characteristics": found[2][0]}


def _png_metadata(file: BinaryIO) -> dict[Any, Any]:
    """ImageMagick puts it after the pixels, all of which Pillow would decode to get there."""
    file.seek(len(_PNG_SIGNATURE))
    chunks = PngImagePlugin.PngStream(file)
    with suppress(Exception):  # damaged metadata must not cost the picture
        while (chunk := chunks.read())[0] != b"IEND":
            kind, start, length = chunk
            if kind in _PNG_METADATA:
                chunks.call(*chunk)
            file.seek(start + length + _PNG_CHECKSUM)
    return chunks.im_info


def exif_of(image: Image.Image) -> Image.Exif:
    try:
        # The PNG reader's own method would decode every pixel.
        return Image.Image.getexif(image)
    except Exception:  # damaged metadata must not cost the picture
        return Image.Exif()


def is_adobe_rgb(image: Image.Image) -> bool:
    """Cameras embed no profile, and say it in EXIF, as DCF 2.0 does or as Sony's do."""
    exif = exif_of(image)
    with suppress(Exception):  # damaged metadata must not cost the picture
        own = exif.get_ifd(ExifTags.IFD.Exif)
        if own[ExifTags.Base.ColorSpace] != _UNCALIBRATED:
            return bool(own[ExifTags.Base.ColorSpace] == _SONYS_ADOBE_RGB)
        if primaries := exif.get(ExifTags.Base.PrimaryChromaticities):
            return round(float(primaries[2]), 2) == ADOBE_RGB.primaries[1][0]
        return bool(exif.get_ifd(ExifTags.IFD.Interop)[ExifTags.Interop.InteropIndex] == "R03")
    return False


def own_orientation(image: Image.Image) -> int:
    """The orientation that the file states, whether or not its reader applies it."""
    value = image.info.get("original_orientation") or exif_of(image).get(ExifTags.Base.Orientation)
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def pending_orientation(image: Image.Image) -> int:
    """The orientation that is still to be applied. Some readers apply their own."""
    return 1 if image.format in ("TIFF", "HEIF") else own_orientation(image)


def raw_orientation(raw: Any) -> int:
    return _ORIENTATION_OF_FLIP.get(raw.sizes.flip, 1)


def turned(picture: Image.Image, orientation: int) -> Image.Image:
    return picture.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else picture


def shrunk(size: tuple[int, int], side: int) -> tuple[int, int]:
    """The size whose shorter side is `side`, unless that would be larger."""
    scale = min(1, side / min(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        limit = MAX_PIXELS // 1_000_000
        raise UnreadableError(f"{width} x {height} pixels is over the limit of {limit} megapixels")
