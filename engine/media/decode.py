"""Decode a photo or a video to small, upright sRGB pictures, as cheaply as its format allows."""

import io
import threading
from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from PIL import ExifTags, Image, MpoImagePlugin

from engine.media import colour, jpeg_ending, opening, readers
from engine.media.colour import GREY, Ground
from engine.media.formats import is_video
from engine.media.opening import turned
from engine.media.rgb_spaces import ADOBE_RGB
from engine.records.orientation import between

THUMBNAIL_SIDE = 320
_HUGE_PIXELS = 50_000_000
_one_huge_at_a_time = threading.RLock()


def decode(
    path: Path, side: int, orientation: int | None = None, *, ground: Ground = GREY
) -> Image.Image:
    """The photo in RGB, shrunk until its shorter side is `side`, and never enlarged.

    `orientation` replaces the file's own. A video gives the first of its `frames`.
    """
    return frames(path, side, orientation, limit=1, ground=ground)[0]


def frames(
    path: Path,
    side: int,
    orientation: int | None = None,
    *,
    limit: int | None = None,
    ground: Ground = GREY,
) -> list[Image.Image]:
    """Like `decode`, but a video gives a few pictures from along its length."""
    with opening.reading(path) as file, closing(_pictures(path, file, side, ground)) as pictures:
        return [
            turned(picture, between(own, orientation or own))
            for picture, own in islice(pictures, limit)
        ]


def thumbnail_jpeg(picture: Image.Image) -> bytes:
    small = picture.copy()
    small.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    buffer = io.BytesIO()
    small.save(buffer, "JPEG", quality=82)
    return buffer.getvalue()


def _pictures(
    path: Path, file: BinaryIO, side: int, ground: Ground
) -> Generator[tuple[Image.Image, int], None, None]:
    """Each picture, upright by the file's own orientation, with that orientation."""
    if is_video(path.name):
        from engine.media import video  # FFmpeg takes a while to load

        with closing(video.pictures(file, side)) as pictures:
            yield from ((turned(picture, own), own) for picture, own in pictures)
    elif opening.holds_raw(path, file):
        with opening.open_raw(path, file) as raw:
            yield _raw_preview(raw, side) or _develop(raw, side), opening.raw_orientation(raw)
    elif header := readers.read_header(file):
        with _room_for(header.size):
            picture = _render(header.decode(side), side, header.orientation, ground)
        yield picture, header.orientation
    else:
        image = opening.open_picture(file)
        own = opening.own_orientation(image)
        yield _still(image, file, side, ground), own


def _still(image: Image.Image, file: BinaryIO, side: int, ground: Ground) -> Image.Image:
    orientation = opening.pending_orientation(image)
    if isinstance(image, MpoImagePlugin.MpoImageFile):
        with suppress(Exception):  # editors often cut the previews off
            return _render(_large_preview(image, side), side, orientation)
        image = opening.open_picture(file)
    try:
        return _render(image, side, orientation, ground)
    except OSError:
        if (mended := jpeg_ending.mended(file)) is None:
            raise
        return _render(mended, side, orientation)


def _render(image: Image.Image, side: int, orientation: int, ground: Ground = GREY) -> Image.Image:
    info, size = dict(image.info), opening.shrunk(image.size, side)
    if image.format in ("JPEG", "MPO", "TIFF") and opening.is_adobe_rgb(image):
        info["rgb_space"] = ADOBE_RGB
    image.draft(None, size)
    with _room_for(image.size):
        small = colour.eight_bit(image).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    picture = colour.to_srgb(small, info, ground)
    picture.info = {}
    return turned(picture, orientation)


def _room_for(size: tuple[int, int]) -> AbstractContextManager[object]:
    return _one_huge_at_a_time if size[0] * size[1] > _HUGE_PIXELS else nullcontext()


def _large_preview(image: MpoImagePlugin.MpoImageFile, side: int) -> Image.Image:
    """A camera's own reduced copy inside its JPEG, if one is large enough, else the photo."""
    full, profile = image.size, image.info.get("icc_profile")
    space = ADOBE_RGB if opening.is_adobe_rgb(image) else None
    entries = (image.mpinfo or {})[0xB002]
    for frame, entry in enumerate(entries):
        if entry["Attribute"]["MPType"].startswith("Large Thumbnail"):
            image.seek(frame)
            if _can_stand_for(image.size, full, side):
                image.info |= {"icc_profile": profile, "rgb_space": space}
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
            orientation = opening.raw_orientation(raw)
        picture = _render(preview, side, orientation)
        is_black = not picture.convert("L").point(lambda value: value // 16).getbbox()
        return None if is_black else picture  # some converters write a blank preview
    return None


def _develop(raw: Any, side: int) -> Image.Image:
    half_size = min(raw.sizes.width, raw.sizes.height) >= 2 * side
    with _one_huge_at_a_time:
        pixels = raw.postprocess(use_camera_wb=True, half_size=half_size)
    return _render(Image.fromarray(pixels.squeeze()), side, 1)
