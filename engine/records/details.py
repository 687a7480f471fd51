"""The facts of a photo that the user can edit."""

from enum import StrEnum
from typing import TypeAlias


class Detail(StrEnum):
    """The values are stored, and are the names of these facts in `Facts`."""

    RATING = "rating"
    CAPTION = "caption"
    ORIENTATION = "orientation"


DetailValue: TypeAlias = int | str | None

RATINGS = range(-1, 6)  # as in XMP: -1 is rejected, and 0 has no stars
MAX_CAPTION_LENGTH = 10_000
