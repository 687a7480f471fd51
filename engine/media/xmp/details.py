"""Write a rating, a caption or an orientation to a packet."""

import hashlib

from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_text, set_values
from engine.records.details import Detail, DetailValue
from engine.text.keywords import plain_text

CAPTION = "dc:description"
# digiKam and ACDSee repeat the caption in these, and read them if dc:description is missing.
CAPTION_COPIES = ("tiff:ImageDescription", "exif:UserComment", "acdsee:notes", "acdsee:caption")
PROPERTIES = {
    Detail.RATING: "xmp:Rating",
    Detail.CAPTION: CAPTION,
    Detail.ORIENTATION: "tiff:Orientation",
}
RATING_PERCENT = {1: 1, 2: 25, 3: 50, 4: 75, 5: 99}  # Windows' scale
# A digest of the caption in the photo itself that the user took off. XMP cannot say "none".
_REMOVED_CAPTION = "tagloom:RemovedCaption"


def write_detail(packet: Packet, detail: Detail, value: DetailValue) -> bool:
    """Returns whether the packet changed."""
    before, values = packet.to_bytes(), [] if value is None else [str(value)]
    match detail:
        case Detail.CAPTION:
            _write_caption(packet, values)
        case Detail.ORIENTATION:
            _write(packet, PROPERTIES[detail], values)
        case Detail.RATING:
            _write(packet, PROPERTIES[detail], values)
            stars = max(int(value or 0), 0)
            repeats = {
                "acdsee:rating": stars,
                "MicrosoftPhoto:Rating": RATING_PERCENT.get(stars, 0),
            }
            for name in filter(packet.has, repeats):
                _write(packet, name, [str(repeats[name])])
    return packet.to_bytes() != before


def record_removed_caption(packet: Packet, caption: str | None) -> bool:
    """Say that the photo's own caption was taken off. Returns whether the packet changed."""
    return _write(packet, _REMOVED_CAPTION, [_digest(caption)] if caption else [])


def has_removed_caption(packet: Packet, caption: str) -> bool:
    return not packet.values(CAPTION) and packet.values(_REMOVED_CAPTION) == [_digest(caption)]


def _write_caption(packet: Packet, values: list[str]) -> None:
    def text(name: str) -> list[str]:
        return list(map(plain_text, packet.values(name)[:1]))

    old = text(CAPTION)
    for name in (CAPTION, *(name for name in CAPTION_COPIES if old and text(name) == old)):
        if not values:
            packet.drop(name)
        elif values != old:
            set_text(packet, name, values[0])


def _write(packet: Packet, name: str, values: list[str]) -> bool:
    if packet.values(name) == values:
        return False
    set_values(packet, name, values)
    return True


def _digest(caption: str) -> str:
    return hashlib.sha256(caption.encode()).hexdigest()[:16]
