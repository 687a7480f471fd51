"""An upright sRGB JPEG with newly written metadata."""

from typing import BinaryIO

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from engine.common.errors import UnreadableError
from engine.media.colour import WHITE
from engine.media.decode import decode
from engine.media.formats import is_raw
from engine.media.xmp.arrays import write_field
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.dates import has_time, time_of
from engine.records.details import NAME_SEPARATOR, TEXT_FIELDS
from engine.records.facts import Facts
from engine.records.library import Photo
from engine.records.places import Position
from engine.records.sharing import Disclosure
from engine.text import keywords

_QUALITY = 90
_LONGEST_SIDE = 65_500  # that libjpeg writes
_SRGB = 1  # as EXIF's ColorSpace
_GPS_VERSION = bytes([2, 3, 0, 0])
_LONGEST_SEGMENT = 65_500  # bytes of EXIF or XMP, less their headers


def write_jpeg(photo: Photo, size: int | None, disclosure: Disclosure, file: BinaryIO) -> None:
    """`size` is the most that its longer side may have."""
    exif, xmp = _exif(disclosure.facts).tobytes(), _xmp(disclosure)
    if max(len(exif), len(xmp)) > _LONGEST_SEGMENT:
        raise UnreadableError("its words are too long for a JPEG; share it without them")
    size = min(size or _LONGEST_SIDE, _LONGEST_SIDE)
    picture = decode(
        photo.path, _side_to_decode(photo, size), photo.facts.orientation, ground=WHITE
    )
    picture.thumbnail((size, size), Image.Resampling.LANCZOS)
    picture.info = {}  # Pillow would write a comment that it found there
    picture.save(file, "JPEG", quality=_QUALITY, optimize=True, exif=exif, xmp=xmp)


def _side_to_decode(photo: Photo, size: int) -> int:
    """A JPEG is decoded whole: a preview inside it may show what an editor has painted out.

    A RAW file's preview has the camera's colours, so it serves if it is large enough.
    """
    if is_raw(photo.path.name) and photo.width and photo.height:
        return size * min(photo.width, photo.height) // max(photo.width, photo.height) + 1
    return _LONGEST_SIDE


def _exif(facts: Facts) -> Image.Exif:
    def utf8(text: str | None) -> bytes | None:
        return text.encode() if text else None  # Pillow would write a question mark for é

    is_exact = facts.date and has_time(facts.date)  # only XMP can say "1987"
    taken = is_exact and time_of(facts.taken or "").strftime("%Y:%m:%d %H:%M:%S")
    seconds, f_number, iso, focal_length = facts.exposure or (None,) * 4
    main = {
        Base.Artist: utf8(facts.creator),
        Base.Copyright: utf8(facts.copyright),
        Base.ImageDescription: utf8(facts.caption),
        Base.Model: utf8(facts.camera),
    }
    shot = {
        Base.ColorSpace: _SRGB,
        Base.DateTimeOriginal: taken,
        Base.LensModel: utf8(facts.lens),
        Base.ExposureTime: seconds,
        Base.FNumber: f_number,
        Base.ISOSpeedRatings: iso,
        Base.FocalLength: focal_length,
    }
    exif = Image.Exif()
    exif.update({tag: value for tag, value in main.items() if value})
    exif[IFD.Exif] = {tag: value for tag, value in shot.items() if value}
    if facts.gps:
        exif[IFD.GPSInfo] = _gps(facts.gps)
    return exif


def _gps(position: Position) -> dict[int, object]:
    def sexagesimal(angle: float) -> tuple[float, float, float]:
        minutes, seconds = divmod(abs(angle) * 3600, 60)
        return *divmod(minutes, 60), round(seconds, 4)

    return {
        GPS.GPSVersionID: _GPS_VERSION,
        GPS.GPSLatitudeRef: "S" if position.latitude < 0 else "N",
        GPS.GPSLatitude: sexagesimal(position.latitude),
        GPS.GPSLongitudeRef: "W" if position.longitude < 0 else "E",
        GPS.GPSLongitude: sexagesimal(position.longitude),
    }


def _xmp(disclosure: Disclosure) -> bytes:
    facts, place, packet = disclosure.facts, disclosure.facts.place, Packet()
    texts = {
        "photoshop:DateCreated": facts.date,
        **{field.xmp: getattr(facts, name) for name, field in TEXT_FIELDS.items()},
        "photoshop:City": place and place.city,
        "photoshop:State": place and place.region,
        "photoshop:Country": place and place.country,
        "xmp:Rating": facts.rating and str(facts.rating),
        "xmp:Label": facts.label,
    }
    lists = {
        "dc:subject": keywords.distinct(map(keywords.leaf, disclosure.keywords)),
        "lr:hierarchicalSubject": list(disclosure.keywords),
        "Iptc4xmpExt:PersonInImage": list(facts.people),
    }
    for name, text in texts.items():
        if text:
            set_values(packet, name, text.split(NAME_SEPARATOR) if name == "dc:creator" else [text])
    for name, entries in lists.items():
        if entries:
            write_field(packet, name, entries)
    return packet.to_bytes() if packet.descriptions() else b""
