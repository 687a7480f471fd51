"""What a person thinks of as one photo, and how its files are written by hand."""

import io
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from engine.media.xmp.arrays import write_field
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.places import Position
from tests.helpers import xmp

MAKE, MODEL, EXIF_FOLDER, TAKEN = 0x10F, 0x110, 0x8769, 0x9003
DETAILS = ("rating", "caption", "date", "gps")


def scene(seed):
    patches = np.random.default_rng(seed).integers(0, 256, (9, 12, 3), np.uint8)
    return Image.fromarray(patches).resize((160, 120), Image.Resampling.BICUBIC)


def save(path, picture, taken=None, **options):
    """`picture` may be a scene's number, and `taken` a second or a whole time."""
    path.parent.mkdir(parents=True, exist_ok=True)
    exif = Image.Exif()
    if taken:
        exif.update({MAKE: "Canon", MODEL: "Canon R6"})
        time = taken if isinstance(taken, str) else f"2024:07:01 12:00:{taken:02}"
        exif.get_ifd(EXIF_FOLDER)[TAKEN] = time
    (scene(picture) if isinstance(picture, int) else picture).save(path, exif=exif, **options)
    return path


def sidecar(path):
    return path.with_name(f"{path.name}.xmp")


def edit_sidecar(path, keywords=None, **details):
    """As another program does, which keeps all that it does not know."""
    file = sidecar(path)
    packet = Packet(file.read_bytes() if file.exists() else xmp().encode())
    for name in ("dc:subject", "lr:hierarchicalSubject") if keywords is not None else ():
        write_field(packet, name, keywords(packet.values(name)))
    for name, value in details.items():
        for property_, text in _in_xmp(name, value).items():
            set_values(packet, property_, [text] if value else [])
    file.write_bytes(packet.to_bytes())


def _in_xmp(name, value):
    if name == "gps":
        north, east = value or (0, 0)
        return {"exif:GPSLatitude": f"{north:.0f},0N", "exif:GPSLongitude": f"{east:.0f},0E"}
    properties = {
        "rating": ["xmp:Rating"],
        "caption": ["dc:description"],
        "date": ["exif:DateTimeOriginal", "photoshop:DateCreated"],
    }
    return dict.fromkeys(properties[name], str(value))


def value_for(detail, number):
    return {
        "rating": 1 + number % 5,
        "caption": f"caption {number}",
        "date": f"{1900 + number % 100}-06-{1 + number // 100:02}T12:00:00",
        "gps": Position(1 + number % 40, 150 + number // 40),
    }[detail]


@dataclass(eq=False)
class Photo:
    picture: int
    keywords: set[str] = field(default_factory=set)
    rejected: set[str] = field(default_factory=set)
    details: dict = field(default_factory=dict)
    faces: dict = field(default_factory=dict)  # each name's box in the scene, in pixels
    embedded: set[str] = field(default_factory=set)
    written: dict = field(default_factory=dict)  # the EXIF and XMP that an export put into it
    crop: tuple = (0, 0, 160, 120)
    quality: int = 90
    is_stripped: bool = False

    has_sidecar: bool = False
    pending: set[str] = field(default_factory=set)  # details that no sidecar has as they are
    seen_at: object = None  # the path at which the library has seen its picture
    has_news: bool = False  # in its sidecar, since the last scan
    was_copied: bool = False
    is_saved_again: bool = False  # since the last scan

    def jpeg(self):
        exif, options = Image.Exif(), {}
        if not self.is_stripped:
            exif[MAKE] = "Canon"
            options = {"exif": exif, "xmp": xmp(dc_subject=sorted(self.embedded)).encode()}
        picture = scene(self.picture).crop(self.crop)
        picture.save(file := io.BytesIO(), "JPEG", quality=self.quality, **options | self.written)
        return file.getvalue()

    def embed(self, keyword):
        self.embedded.add(keyword)
        self.keywords.add(keyword)
        if self.written:
            packet = Packet(self.written.get("xmp") or xmp().encode())
            write_field(packet, "dc:subject", [*packet.values("dc:subject"), keyword])
            self.written["xmp"] = packet.to_bytes()

    def take_metadata_from(self, path):
        with Image.open(path) as image:
            self.written = {name: image.info.get(name, b"") for name in ("exif", "xmp")}

    def boxes(self):
        """As shares of the picture as it is cropped now."""
        size = np.subtract(self.crop[2:], self.crop[:2])
        return {
            name: tuple(np.divide([*np.subtract(box[:2], self.crop[:2]), *box[2:]], [*size, *size]))
            for name, box in self.faces.items()
        }
