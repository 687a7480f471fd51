"""What a photo's metadata says besides keywords."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.records.places import Place, Position


class Media(StrEnum):
    """The values are stored, and printed in records."""

    PHOTO = "photo"
    VIDEO = "video"


class DateSource(StrEnum):
    """Where a capture date came from. The values are stored, and printed in records."""

    SIDECAR = "sidecar"
    EXIF = "exif"
    VIDEO = "video"
    XMP = "xmp"
    PNG = "png"
    IPTC = "iptc"
    GPS = "gps"
    TAKEOUT = "takeout"
    NAME = "name"
    EDITED = "edited"  # EXIF's date of the last change, which is all that some old cameras wrote


class Exposure(NamedTuple):
    """The camera's settings."""

    seconds: float | None = None
    f_number: float | None = None
    iso: int | None = None
    focal_length: float | None = None  # in millimetres


@dataclass(frozen=True)
class Facts:
    """What a photo's metadata says besides keywords."""

    taken: str | None = None  # ISO 8601, in the local time where the photo was taken
    camera: str | None = None
    rating: int | None = None
    label: str | None = None
    caption: str | None = None
    people: tuple[str, ...] = ()
    taken_from: DateSource | None = None
    instant: int | None = None  # `taken` as Unix time, where the files or the position tell
    zone_assumed: bool = False  # only `instant` is known, and `taken` is in a guessed time zone
    gps: Position | None = None
    place: Place | None = None  # from the location fields, else from the position
    place_names: tuple[str, ...] = ()  # further names of it, such as a field's own spelling
    media: Media = Media.PHOTO
    duration: float | None = None  # of a video, in seconds
    orientation: int | None = None  # EXIF's number that makes the stored pixels upright
    exposure: Exposure | None = None
    lens: str | None = None
