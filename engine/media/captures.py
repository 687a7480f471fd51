"""What two files say that settles whether they can be copies, before their pixels are compared."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from PIL.ExifTags import Base

from engine.common.errors import UnreadableError
from engine.media import opening
from engine.media.blocks import read_blocks
from engine.media.dates import SECOND, parse_date
from engine.media.formats import is_raw, is_video, suffix
from engine.records.facts import DateSource

_WITH_LAYERS = (".psd", ".psb")
_WITH_FRAMES = (".gif", ".png", ".webp", ".avif", ".tif", ".tiff")
_LOSSLESS = (".png", ".bmp", ".tif", ".tiff")
_LEAST_CORRECTION = timedelta(minutes=15)  # of a clock, which is the step between time zones
_STRICTER_IF_LOSSLESS = 4


class Capture(NamedTuple):
    time: datetime | None
    fraction: str  # of the second, as its digits
    size: tuple[int, ...]  # the shorter side first
    is_lossless: bool

    def is_other_frame(self, other: "Capture") -> bool:
        """By the camera's clock. A copy may have lost the fraction, or had its clock put right."""
        if not (self.time and other.time):
            return False
        if self.time != other.time:
            return abs(self.time - other.time) < _LEAST_CORRECTION
        both = self.fraction and other.fraction
        return bool(both) and self.fraction.rstrip("0") != other.fraction.rstrip("0")

    def strictness(self, other: "Capture") -> float:
        """Two screenshots have no JPEG noise to excuse a difference."""
        is_exact = self.is_lossless and other.is_lossless and self.size == other.size
        return _STRICTER_IF_LOSSLESS if is_exact else 1


def can_have_copies(path: Path) -> bool:
    """A RAW file, a video, an animation or a file with layers holds more than one picture shows."""
    if is_raw(path.name) or is_video(path.name) or suffix(path.name) in _WITH_LAYERS:
        return False
    if suffix(path.name) in _WITH_FRAMES:
        with suppress(UnreadableError), opening.reading(path) as file:  # deep TIFFs need a reader
            return not getattr(opening.open_picture(file), "is_animated", False)
    return True


def capture_of(path: Path) -> Capture:
    blocks = read_blocks(path)
    date = parse_date(blocks.exif_text(Base.DateTimeOriginal), DateSource.EXIF)
    return Capture(
        date.time.replace(tzinfo=None) if date and date.precision == SECOND else None,
        blocks.exif_text(Base.SubsecTimeOriginal),
        tuple(sorted(blocks.size)),
        suffix(path.name) in _LOSSLESS,
    )
