"""What a reader tells without decoding the picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PIL import Image

from engine.media.exif import Tags


@dataclass(frozen=True)
class Header:
    size: tuple[int, int]  # as stored
    # Takes the shorter side that is enough. Gives the pixels as stored, with their ICC profile.
    decode: Callable[[int], Image.Image]
    orientation: int = 1
    exif: Tags = field(default_factory=dict)
    iptc: bytes | None = None
    xmp: bytes | None = None
