"""The format of each detail, and the record of those that were taken off."""

import hashlib
from collections.abc import Iterator

from engine.media.details.dates import CaptureDate
from engine.media.details.format import Format
from engine.media.details.marks import Label, Orientation, Rating
from engine.media.details.places import Gps, PlaceNames
from engine.media.details.texts import Caption, Text
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.details import DETAILS, TEXT_FIELDS, DetailValue
from engine.records.facts import Facts
from engine.text.keywords import plain_text

FORMATS: dict[str, Format] = {
    **{name: Text(name) for name in TEXT_FIELDS},
    "caption": Caption("caption"),
    "rating": Rating(),
    "label": Label(),
    "orientation": Orientation(),
    "date": CaptureDate(),
    "gps": Gps(),
    "location": PlaceNames(),
}
# XMP cannot say "none". So a sidecar has a digest of the value in the photo that was taken off.
_REMOVED = {name: f"tagloom:Removed{name.title().replace('_', '')}" for name in DETAILS}


def record_removal(sidecar: Packet, detail: str, hidden: DetailValue) -> None:
    """`hidden` is the value that would show without the sidecar and must not, if there is one."""
    set_values(sidecar, _REMOVED[detail], [_digest(hidden)] if hidden else [])


def removed_by(sidecar: Packet, facts: Facts) -> Iterator[str]:
    """The details whose values the sidecar says were taken off."""
    for detail, name in _REMOVED.items():
        if (value := getattr(facts, detail)) and sidecar.values(name) == [_digest(value)]:
            yield detail


def _digest(value: DetailValue) -> str:
    text = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    return hashlib.sha256(plain_text(text).encode()).hexdigest()[:16]
