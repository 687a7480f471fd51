"""Write a detail to a sidecar, with a record of the photo's own value if that was taken off.

XMP cannot say "none". So the sidecar has a digest of the value that must not show again.
"""

import hashlib
from collections.abc import Callable

from engine.media.details.formats import FORMATS
from engine.media.xmp.facts import combine, read_facts
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.details import DETAILS, DetailValue
from engine.records.facts import Facts
from engine.records.places import Position
from engine.text.keywords import plain_text

_RECORDS = {name: f"tagloom:Removed{name.title().replace('_', '')}" for name in DETAILS}


def write_detail(sidecar: Packet, detail: str, facts: Facts, beneath: Callable[[], Facts]) -> bool:
    """Returns whether that changed anything. `beneath` gives what shows without the sidecar."""
    before, value, format_ = sidecar.to_bytes(), getattr(facts, detail), FORMATS[detail]
    format_.write(sidecar, facts)
    hidden = None
    if value is None:
        hidden = getattr(combine(read_facts(sidecar), beneath()), detail)
    elif detail == "gps" and not format_.same(value, beneath().gps):
        hidden = beneath().gps  # see `brought_back`
    set_values(sidecar, _RECORDS[detail], [digest_of(hidden)] if hidden else [])
    return sidecar.to_bytes() != before


def taken_off(sidecar: Packet, facts: Facts) -> set[str]:
    """The details whose values in `facts` must not show."""
    recorded = _recorded(sidecar, facts)
    if recorded and not _copies_exif(sidecar):  # a person may have put the value back
        stated = sidecar.all_properties().keys()
        return {name for name in recorded if FORMATS[name].main_property not in stated}
    return recorded


def brought_back(sidecar: Packet) -> dict[str, DetailValue]:
    """The values that were taken off, and that are in the sidecar again through nobody's wish."""
    stated = read_facts(sidecar) if _copies_exif(sidecar) else Facts()
    return {name: getattr(stated, name) for name in _recorded(sidecar, stated)}


def _copies_exif(sidecar: Packet) -> bool:
    """Whenever digiKam writes a sidecar, Exiv2 puts the photo's own position over the sidecar's."""
    return "Exiv2" in sidecar.toolkit


def _recorded(sidecar: Packet, facts: Facts) -> set[str]:
    values = {name: value for name in DETAILS if (value := getattr(facts, name))}
    return {name for name in values if sidecar.values(_RECORDS[name]) == [digest_of(values[name])]}


def digest_of(value: DetailValue) -> str:
    if isinstance(value, Position):
        value = f"{value.latitude:.5f} {value.longitude:.5f}"  # a metre, above rounding errors
    text = " ".join(value) if isinstance(value, tuple) else str(value)
    return hashlib.sha256(plain_text(text).encode()).hexdigest()[:16]
