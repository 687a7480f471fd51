"""What a sidecar must repeat so that Immich shows the date and the caption that Tagloom does.

Any date in a sidecar makes Immich drop all of the photo's own, with their time zone. And it takes
ImageDescription, where cameras write their own name, before the caption.
"""

import re

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.details.dates import fullest_date, whole_date
from engine.media.details.texts import IMAGE_DESCRIPTION, put_text
from engine.media.xmp.facts import TAKEN, first_text
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.dates import clock_of
from engine.records.facts import DateSource, Facts
from engine.text.keywords import plain_text

_HIDES_DATES = re.compile(
    r".*(Date(Time)?(Created|Original|Digitized)|Creat(e|ion)Date|GPSTimeStamp)"
)
_ZONE = re.compile(r"(Z|[+-]\d\d:?\d\d)$")


def has_date(packet: Packet) -> bool:
    return any(map(_HIDES_DATES.fullmatch, packet.all_properties()))


def repeat_date(packet: Packet, facts: Facts) -> None:
    date = fullest_date(facts)
    if date and facts.taken_from is not DateSource.EDITED:
        stated = first_text(packet, TAKEN)
        is_whole = _ZONE.search(stated) or not _ZONE.search(date)
        if not (stated.startswith(clock_of(date)) and is_whole):
            set_values(packet, TAKEN, [whole_date(date)])


def repeat_caption(packet: Packet, facts: Facts, photo: Blocks) -> None:
    shown = first_text(packet, IMAGE_DESCRIPTION) or photo.exif_text(Base.ImageDescription)
    if facts.caption and shown and shown != plain_text(facts.caption):
        put_text(packet, IMAGE_DESCRIPTION, facts.caption)
