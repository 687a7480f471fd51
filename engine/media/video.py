"""Take a few frames from a video, at a cost that does not grow with its length."""

import math
import struct
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.video import VideoFrame, VideoStream
from PIL import Image

from engine.common.errors import UnreadableError
from engine.media import colour, opening
from engine.media.boxes import check_boxes
from engine.media.rgb_spaces import RgbSpace
from engine.records.orientation import rotated

FRAMES = 5
# FFmpeg goes by a file's content. Without this list, a playlist named like a video would make it
# open other files, or addresses.
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,mpegvideo,asf,flv,ogg,dv"
_WITHOUT_INDEX = ("mpegts", "mpeg", "mpegvideo")
# How far to decode past a key frame: 20 frames of 1080p, which takes about as long as a photo.
_PIXELS_PAST_KEY_FRAME = 20 * 1920 * 1080
_DARKEST_VISIBLE = 24  # of 255
# Tags that are not UTF-8 come with surrogates. PyAV 19 always does that, and has no such option.
_LENIENT: dict[str, Any] = (
    {"metadata_errors": "surrogateescape"} if int(av.__version__.split(".")[0]) < 19 else {}
)
_MIRRORED = 2  # EXIF's orientation for left to right
# Only QuickTime's files know the option that gives their XMP.
warnings.filterwarnings("ignore", "The demuxer did not use these options")


@contextmanager
def open_video(file: BinaryIO) -> Iterator[tuple[InputContainer, VideoStream]]:
    check_boxes(file)
    file.seek(0)
    options = {"format_whitelist": _CONTAINERS, "export_xmp": "1"}
    try:
        container = av.open(file, "r", container_options=options, **_LENIENT)
    except (av.FFmpegError, OSError) as error:
        raise UnreadableError("damaged, or not in a video format that Tagloom reads") from error
    with container:
        stream = container.streams.best("video")
        if not isinstance(stream, VideoStream):
            raise UnreadableError("it has no picture, only sound or data")
        if stream.codec_context is None:
            raise UnreadableError("its video codec is not one that Tagloom reads")
        yield container, stream


def duration(container: InputContainer) -> float | None:
    """In seconds."""
    return round(container.duration / av.time_base, 3) if container.duration else None


def first_frame(container: InputContainer, stream: VideoStream) -> VideoFrame:
    with suppress(av.FFmpegError, StopIteration):
        return next(container.decode(stream))
    raise UnreadableError("damaged or cut short: none of its frames can be decoded")


def shown_size(frame: VideoFrame, stream: VideoStream) -> tuple[int, int]:
    """Before rotation. Camcorders store pixels that are not square."""
    return round(frame.width * (stream.sample_aspect_ratio or 1)), frame.height


def orientation_of(frame: VideoFrame) -> int:
    """From the display matrix of ISO/IEC 14496-12, since an angle alone tells of no mirroring."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return 1
    a, b, _, c, d = struct.unpack_from("5i", bytes(matrix))
    first, sign = (_MIRRORED, -1) if a * d < b * c else (1, 1)
    return rotated(first, round(math.atan2(sign * b, sign * a) / (math.pi / 2)))


def pictures(file: BinaryIO, side: int) -> Generator[tuple[Image.Image, int], None, None]:
    """Up to FRAMES small pictures, each with its orientation, and at least one.

    Black ones, as at a fade, are left out unless there is no other.
    """
    dark = None
    found = False
    for frame, stream in _frames(file):
        picture = _picture(frame, opening.shrunk(shown_size(frame, stream), side))
        if picture.convert("L").point(lambda value: value // _DARKEST_VISIBLE).getbbox():
            found = True
            yield picture, orientation_of(frame)
        else:
            dark = picture, orientation_of(frame)
    if dark and not found:
        yield dark


def _frames(file: BinaryIO) -> Iterator[tuple[VideoFrame, VideoStream]]:
    found = False
    with open_video(file) as (container, stream):
        for frame in _spread_frames(container, stream):
            found = True
            yield frame, stream
    if not found:  # its length is unknown, or seeking fails, as it does in short AVCHD clips
        with open_video(file) as (container, stream):
            yield first_frame(container, stream), stream


def _spread_frames(container: InputContainer, stream: VideoStream) -> Iterator[VideoFrame]:
    """A frame from each of FRAMES equal parts of the clip.

    It is the key frame before the part's middle if that is in the part. Else it is the part's first
    frame, or the nearest to it that is affordable. A short clip with few key frames, or with no
    index of them, is read on without seeking.
    """
    seconds, tick = duration(container) or 0, stream.time_base or 1
    part, codec = seconds / tick / FRAMES, stream.codec_context
    affordable = 1 + _PIXELS_PAST_KEY_FRAME // max(1, codec.width * codec.height)
    parts_are_short = seconds * (stream.guessed_rate or 30) / FRAMES < affordable
    reads_on = parts_are_short and container.format.name in _WITHOUT_INDEX
    decoded, newest = container.decode(stream), -math.inf
    for number in range(FRAMES if seconds else 0):
        start, frame = (stream.start_time or 0) + number * part, None
        with suppress(av.FFmpegError, OSError):  # other parts may be whole
            if not reads_on:
                container.seek(round(start + part / 2), stream=stream)
                decoded = container.decode(stream)
            for frame in islice(decoded, affordable):
                if frame.pts is None or frame.pts >= start:
                    break
                reads_on = parts_are_short
        if frame is not None and (frame.pts is None or frame.pts > newest):
            newest = newest if frame.pts is None else frame.pts
            yield frame


def _picture(frame: VideoFrame, size: tuple[int, int]) -> Image.Image:
    picture: Image.Image = frame.reformat(*size, "rgb24", interpolation="AREA").to_image()  # type: ignore[no-untyped-call]
    return colour.from_space(picture, RgbSpace.coded(frame.color_primaries, frame.color_trc))
