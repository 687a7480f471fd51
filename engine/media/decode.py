"""Decode a photo to a small, upright sRGB picture, as cheaply as its format allows."""

import io
import threading
from contextlib import nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageCms, MpoImagePlugin

from engine.media import opening

THUMBNAIL_SIDE = 320
_GROUND = (128, 128, 128)
_HUGE_PIXELS = 50_000_000
_one_huge_at_a_time = threading.Lock()
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ORIENTATION_OF_FLIP = {1: 2, 2: 4, 3: 3, 4: 5, 5: 8, 6: 6, 7: 7}  # LibRaw's numbers to EXIF's


def decode(path: Path, side: int) -> Image.Image:
    """The photo in RGB, shrunk until its shorter side is `side`, and never enlarged."""
    with opening.reading(path) as file:
        if opening.holds_raw(path, file):
            with opening.open_raw(path, file) as raw:
                return _raw_preview(raw, side) or _develop(raw, side)
        image = opening.open_picture(file)
        orientation = opening.pending_orientation(image)
        if isinstance(image, MpoImagePlugin.MpoImageFile):
            with suppress(Exception):  # editors often cut the previews off
                return _render(_large_preview(image, side), side, orientation)
            image = opening.open_picture(file)
        return _render(image, side, orientation)


def thumbnail_jpeg(picture: Image.Image) -> bytes:
    small = picture.copy()
    small.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    buffer = io.BytesIO()
    small.save(buffer, "JPEG", quality=82)
    return buffer.getvalue()


def _render(image: Image.Image, side: int, orientation: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    scale = min(1, side / min(image.size))
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    image.draft(None, size)
    with _one_huge_at_a_time if image.width * image.height > _HUGE_PIXELS else nullcontext():
        small = _resizable(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    picture = _to_srgb(small, profile)
    picture.info = {}
    return picture.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else picture


def _resizable(image: Image.Image) -> Image.Image:
    """In a mode of eight bits a channel, whose pixels can be averaged."""
    if image.mode.startswith("I") or image.mode == "F":
        values = image.convert("F")
        peak: Any = values.getextrema()[1]
        # Only 16-bit grey says what white is.
        white = 65535 if image.mode.startswith("I;16") else max(peak, 1)
        return values.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image.convert("RGB" if image.mode == "P" else "L") if image.mode in "P1" else image


def _to_srgb(image: Image.Image, profile: object) -> Image.Image:
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    if alpha:
        image = image.convert("RGB")
    if isinstance(profile, bytes) and (transform := _transform(profile, image.mode)):
        image = transform.apply(image)
    image = image.convert("RGB")
    return Image.composite(image, Image.new("RGB", image.size, _GROUND), alpha) if alpha else image


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    try:
        return ImageCms.buildTransform(
            io.BytesIO(profile),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            flags=ImageCms.Flags.NOCACHE,  # so that threads can share it
        )
    except ImageCms.PyCMSError:  # damaged, or made for another mode
        return None


def _large_preview(image: MpoImagePlugin.MpoImageFile, side: int) -> Image.Image:
    """A camera's own reduced copy inside its JPEG, if one is large enough, else the photo."""
    full, profile = image.size, image.info.get("icc_profile")
    entries = (image.mpinfo or {})[0xB002]
    for frame, entry in enumerate(entries):
        if entry["Attribute"]["MPType"].startswith("Large Thumbnail"):
            image.seek(frame)
            if _can_stand_for(image.size, full, side):
                image.info["icc_profile"] = profile
                return image
    image.seek(0)
    return image


def _can_stand_for(preview: tuple[int, int], full: tuple[int, int], side: int) -> bool:
    same_shape = abs(max(preview) / min(preview) - max(full) / min(full)) < 0.03
    return same_shape and min(preview) >= min(side, 0.95 * min(full))


def _raw_preview(raw: Any, side: int) -> Image.Image | None:
    sizes = raw.sizes
    with suppress(Exception):  # no preview, or a damaged one: the sensor's data may be fine
        data = raw.extract_thumb().data
        preview = Image.open(io.BytesIO(data)) if isinstance(data, bytes) else Image.fromarray(data)
        if min(preview.size) < min(side, 0.95 * min(sizes.width, sizes.height)):
            return None
        if ExifTags.Base.Orientation in opening.exif_of(preview):
            orientation = opening.pending_orientation(preview)
        elif sizes.flip & 4 and (preview.width < preview.height) != (sizes.width < sizes.height):
            orientation = 1  # stored upright already
        else:
            orientation = _ORIENTATION_OF_FLIP.get(sizes.flip, 1)
        picture = _render(preview, side, orientation)
        is_black = not picture.convert("L").point(lambda value: value // 16).getbbox()
        return None if is_black else picture  # some converters write a blank preview
    return None


def _develop(raw: Any, side: int) -> Image.Image:
    half_size = min(raw.sizes.width, raw.sizes.height) >= 2 * side
    with _one_huge_at_a_time:
        pixels = raw.postprocess(use_camera_wb=True, half_size=half_size)
    return _render(Image.fromarray(pixels.squeeze()), side, 1)
