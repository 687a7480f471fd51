"""What a sidecar must repeat so that Immich shows the date and the caption that Tagloom does.

Any date in a sidecar makes Immich drop all of the photo's own, with their time zone. And it takes
ImageDescription, where cameras write their own name, before the caption.
"""

import copy
import re
from collections.abc import Callable

from PIL.ExifTags import Base

from engine.media.details.dates import fullest_date, whole_date
from engine.media.details.texts import IMAGE_DESCRIPTION, put_text
from engine.media.embedded import Embedded
from engine.media.xmp.copies import has_copy
from engine.media.xmp.facts import TAKEN, first_text
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.dates import clock_of, has_time
from engine.records.facts import DateSource, Facts
from engine.text.keywords import plain_text

_HIDES_DATES = re.compile(
    r".*(Date(Time)?(Created|Original|Digitized)|Creat(e|ion)Date|GPSTimeStamp)"
)
_ZONE = re.compile(r"(Z|[+-]\d\d:?\d\d)$")


def to_copy(photo: Embedded, sidecar: Packet, beneath: Callable[[], Facts]) -> Packet:
    """The photo's XMP, completed. As copies in a sidecar, these give way to a fix in the photo."""
    packet = copy.deepcopy(photo.packet)
    if (_has_date(packet) or _has_date(sidecar)) and (date := _own_date(beneath())):
        stated = first_text(packet, TAKEN)
        is_whole = _ZONE.search(stated) or not _ZONE.search(date)
        if not (stated.startswith(clock_of(date)) and is_whole):
            set_values(packet, TAKEN, [whole_date(date)])
    if _hides_caption(packet, photo.facts, photo):
        put_text(packet, IMAGE_DESCRIPTION, photo.facts.caption)
    return packet


def complete(sidecar: Packet, facts: Facts, photo: Embedded, beneath: Callable[[], Facts]) -> None:
    """In another program's sidecar it only adds, and only what the photo would lose there."""
    date = _own_date(facts)
    if date and has_time(date) and _has_date(sidecar) and not sidecar.has(TAKEN):
        set_values(sidecar, TAKEN, [date])
    elif sidecar.has(TAKEN) and (whole := _with_offset(first_text(sidecar, TAKEN), beneath())):
        set_values(sidecar, TAKEN, [whole])
    may_write = has_copy(sidecar) or not sidecar.has(IMAGE_DESCRIPTION)
    if may_write and _hides_caption(sidecar, facts, photo):
        put_text(sidecar, IMAGE_DESCRIPTION, facts.caption)


def _with_offset(stated: str, photo: Facts) -> str | None:
    """A sidecar's time that repeats the photo's own, with the offset that it left out."""
    own = _own_date(photo) or ""
    zone = _ZONE.search(own)
    if zone and zone[0] != "Z" and stated.startswith(clock_of(own)) and not _ZONE.search(stated):
        return stated + zone[0]
    return None


def _has_date(packet: Packet) -> bool:
    return any(map(_HIDES_DATES.fullmatch, packet.all_properties()))


def _own_date(facts: Facts) -> str | None:
    return (
        None if facts.taken_from in (DateSource.EDITED, DateSource.SIDECAR) else fullest_date(facts)
    )


def _hides_caption(packet: Packet, facts: Facts, photo: Embedded) -> bool:
    shown = first_text(packet, IMAGE_DESCRIPTION) or photo.blocks.exif_text(Base.ImageDescription)
    return bool(facts.caption and shown and shown != plain_text(facts.caption))
