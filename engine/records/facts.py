"""What a photo's metadata says besides keywords."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.records.details import Description
from engine.records.places import Place


class Media(StrEnum):
    """The values are stored, and printed in records."""

    PHOTO = "photo"
    VIDEO = "video"


class DateSource(StrEnum):
    """Where a capture date came from. The values are stored, and printed in records."""

    USER = "user"
    CATALOGUE = "catalogue"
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
class Facts(Description):
    """Its details, what follows from them, and what cannot be edited."""

    taken: str | None = None  # the first moment of `date`, in the local time where it was taken
    camera: str | None = None
    people: tuple[str, ...] = ()
    taken_from: DateSource | None = None
    instant: int | None = None  # `taken` as Unix time, where the files or the position tell
    zone_assumed: bool = False  # only `instant` is known, and `taken` is in a guessed time zone
    place: Place | None = None  # from `location`, else from the position
    place_names: tuple[str, ...] = ()  # further names of it, such as a field's own spelling
    media: Media = Media.PHOTO
    duration: float | None = None  # of a video, in seconds
    exposure: Exposure | None = None
    lens: str | None = None


NO_FACTS = Facts()  # making one takes longer than a scan can spare a dozen times a photo
