"""A video's picture and sound in a new container, without being encoded again."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any, BinaryIO

import av
from av.bitstream import BitStreamFilterContext
from av.container import InputContainer, OutputContainer
from av.stream import Stream
from av.video import VideoStream

from engine.common.errors import UnreadableError, cause
from engine.common.progress import Progress, Task
from engine.media import opening, video
from engine.media.clean_copies.frames import CLEANERS
from engine.media.formats import suffix
from engine.records.dates import has_time
from engine.records.library import Photo
from engine.records.orientation import steps_of
from engine.records.sharing import Disclosure
from engine.text.keywords import leaf

# Cameras also write inside the picture's stream: AVCHD has the position and the serial number in
# H.264's SEI units. A codec is listed if it has no such units, or they can be taken out.
_FILTERS = {
    "h264": "filter_units=remove_types=6",
    "hevc": "filter_units=remove_types=39|40",
    "av1": "filter_units=remove_types=5",
    "mpeg4": "mpeg4_unpack_bframes",  # only DivX's user data tells that they are packed
    **dict.fromkeys(("vp8", "vp9", "prores", "h263", "mjpeg", "mpeg1video", "mpeg2video"), "null"),
}
_HEVC_SEI = re.compile(rb"(?s)\0\0\0?\x01[\x4e\x50].*?(?=\0\0\0?\x01|\Z)")  # types 39 and 40
_CONTAINERS = {".mov": "mov", ".mkv": "matroska", ".webm": "webm", ".mp4": "mp4"}
_USUAL_IN_MP4 = {"h264", "hevc", "av1", "vp9", "mpeg4", "mpeg2video", "aac", "ac3", "eac3", "mp3"}
_CODEC_TAGS = {"h264": "avc1", "hevc": "hvc1"}  # Apple's players refuse the others
_NO_TAG = "\0" * 4  # the new container then chooses one, as it refuses AVI's
_PACKETS_PER_STEP = 500


def write_video(photo: Photo, disclosure: Disclosure, file: BinaryIO, step: Progress) -> Task[str]:
    """Returns the copy's suffix. Yields `step` now and then, so that a long one can be stopped.

    Subtitles, cover pictures, chapters and data streams stay behind: a drone or an action camera
    keeps its track in them.
    """
    with opening.reading(photo.path) as original:
        original.read(1)  # so that a file that cannot be read is told from a full disk
    with photo.path.open("rb") as original, video.open_video(original) as (source, picture):
        codec = picture.codec_context.codec.canonical_name
        if codec not in _FILTERS:
            raise UnreadableError(f"Tagloom cannot take the metadata out of a video in {codec}")
        ending = _suffix_of_copy(photo.path.name, codec, source.streams.best("audio"))
        start = (source.start_time or 0) / av.time_base  # a camcorder's clock does not start at 0
        options = {"fflags": "+bitexact", "output_ts_offset": f"{-start:f}"}
        try:
            with av.open(file, "w", _CONTAINERS[ending], container_options=options) as copy:
                copy.metadata.update(_tags(disclosure))
                yield from (step for _ in _remux(source, picture, copy, photo.facts.orientation))
        except (av.FFmpegError, ValueError) as error:
            raise UnreadableError(f"its streams cannot be copied: {cause(error)}") from error
    return ending


def _suffix_of_copy(name: str, codec: str, sound: Stream | None) -> str:
    """QuickTime's container takes the older codecs."""
    if suffix(name) in _CONTAINERS:
        return suffix(name)
    codecs = {codec, sound.codec_context.codec.canonical_name} if sound else {codec}
    return ".mp4" if codecs <= _USUAL_IN_MP4 else ".mov"


def _remux(
    source: InputContainer, picture: VideoStream, copy: OutputContainer, orientation: int | None
) -> Iterator[None]:
    codec, sound = picture.codec_context.codec.canonical_name, source.streams.best("audio")
    new_picture = copy.add_stream_from_template(picture, opaque=True)
    cleaning = BitStreamFilterContext(_FILTERS[codec], picture, new_picture)
    header, cleaner = new_picture.codec_context, CLEANERS.get(codec)
    if codec == "hevc":  # the filter leaves the SEI units in the stream's header
        header.extradata = _HEVC_SEI.sub(b"", header.extradata or b"")
    elif cleaner:
        header.extradata = cleaner(header.extradata or b"")
        header.codec_tag = _NO_TAG
    mirrored, quarter_turns = steps_of(orientation)
    new_picture.set_display_rotation(90 * quarter_turns * (1 if mirrored else -1), hflip=mirrored)
    if codec in _CODEC_TAGS and copy.format.name in ("mp4", "mov"):
        new_picture.codec_context.codec_tag = _CODEC_TAGS[codec]
    new_sound = copy.add_stream_from_template(sound, opaque=True) if sound else None
    for number, packet in enumerate(source.demux([picture, sound] if sound else [picture])):
        if not packet.size:
            continue
        if packet.pts is None:
            raise UnreadableError("its frames do not say when they are shown")
        is_picture = packet.stream.index == picture.index
        for filtered in cleaning.filter(packet) if is_picture else [packet]:
            cleaned = _through(cleaner, filtered) if cleaner and is_picture else filtered
            cleaned.stream = new_sound if new_sound and not is_picture else new_picture
            copy.mux(cleaned)
        if number % _PACKETS_PER_STEP == 0:
            yield


def _through(cleaner: Callable[[bytes], bytes], packet: "av.Packet[Any]") -> "av.Packet[Any]":
    cleaned: av.Packet[Any] = av.Packet(cleaner(bytes(packet)))
    for name in ("time_base", "pts", "dts", "duration", "is_keyframe"):
        setattr(cleaned, name, getattr(packet, name))
    return cleaned


def _tags(disclosure: Disclosure) -> dict[str, str]:
    """By FFmpeg's names."""
    facts = disclosure.facts
    in_utc = facts.instant and datetime.fromtimestamp(facts.instant, UTC).isoformat()
    is_exact = has_time(facts.date or "")
    words = [*map(leaf, disclosure.keywords), *facts.people]
    tags = {
        "creation_time": (in_utc or f"{facts.taken}Z") if is_exact else None,
        "date": facts.taken if is_exact else facts.date,
        "artist": facts.creator,
        "copyright": facts.copyright,
        "title": facts.title,
        "description": facts.caption,
        "keywords": ",".join(dict.fromkeys(words)),
        "location": facts.gps and f"{facts.gps.latitude:+09.5f}{facts.gps.longitude:+010.5f}/",
        "model": facts.camera,
    }
    return {name: text for name, text in tags.items() if text}
