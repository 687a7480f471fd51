"""What a photo's metadata says besides keywords."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Facts:
    """What a photo's metadata says besides keywords."""

    taken: str | None = None  # ISO 8601, in the camera's local time
    camera: str | None = None
    rating: int | None = None
    label: str | None = None
    caption: str | None = None
    people: tuple[str, ...] = ()
