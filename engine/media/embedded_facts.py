"""What the metadata inside a photo says besides keywords."""

from PIL.ExifTags import Base

from engine.common.facts import Facts
from engine.media.blocks import Blocks
from engine.media.xmp.facts import camera_name, combine, first_valid_date, read_facts
from engine.media.xmp.packet import Packet

_IPTC_DATE = 55


def embedded_facts(blocks: Blocks, packet: Packet) -> Facts:
    """`packet` is the photo's XMP, with the rating and caption that only IPTC or EXIF had."""
    text = blocks.exif_text
    shot = Facts(
        first_valid_date(map(text, (Base.DateTimeOriginal, Base.DateTimeDigitized))),
        camera_name(text(Base.Make), text(Base.Model)),
    )
    last_resort = Facts(first_valid_date([*blocks.iptc.get(_IPTC_DATE, ()), text(Base.DateTime)]))
    return combine(shot, read_facts(packet), last_resort)
