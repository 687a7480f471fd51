"""The facts of a photo that the user can edit, which are called its details.

A detail that is plain text needs only its line in `Description`. The library's tables, reading,
merging, export, the `edit` command and the window all go by that.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from engine.records.places import Place, Position

RATINGS = range(-1, 6)  # as in XMP: -1 is rejected, and 0 has no stars
LABELS = ("Red", "Yellow", "Green", "Blue", "Purple")  # Lightroom's and darktable's, in their order
DIGIKAM_LABELS = ("Red", "Orange", "Yellow", "Green", "Blue", "Magenta", "Gray", "Black", "White")
COLOURS = {label.lower(): label for label in (*LABELS, *DIGIKAM_LABELS)} | {"grey": "Gray"}
MAX_TEXT_LENGTH = 10_000


class Iptc(NamedTuple):
    """A dataset of IPTC's application record."""

    number: int
    name: str  # ExifTool's
    limit: int  # bytes


class TextField(NamedTuple):
    """Where files keep a text."""

    xmp: str
    container: str  # "rdf:Alt" has a text for each language, and "rdf:Seq" several names
    repeats: tuple[str, ...] = ()  # other programs' properties for the same text
    iptc: Iptc | None = None
    exif: tuple[str, ...] = ()
    paragraphs: bool = False
    stock: bool = False  # cameras fill it with words of their own


def _text(*where: Any, **how: Any) -> Any:
    return field(default=None, metadata={"text": TextField(*where, **how)})


class Location(NamedTuple):
    """The names of a place, as a photo's files state them."""

    spot: str = ""
    city: str = ""
    region: str = ""
    country: str = ""
    country_code: str = ""

    @classmethod
    def of(cls, place: Place) -> "Location":
        return cls("", place.city or "", place.region or "", place.country or "")

    @property
    def place(self) -> Place | None:
        place = Place(
            self.city or None, self.region or None, self.country or self.country_code or None
        )
        return place if place.names else None


@dataclass(frozen=True, kw_only=True)
class Description:
    """The attributes' names are stored, and are the names of the details."""

    title: str | None = _text(
        "dc:title",
        "rdf:Alt",
        repeats=("acdsee:caption",),
        iptc=Iptc(5, "ObjectName", 64),
        exif=("XPTitle",),
        stock=True,
    )
    caption: str | None = _text(
        "dc:description",
        "rdf:Alt",
        repeats=("acdsee:notes",),
        iptc=Iptc(120, "Caption-Abstract", 2000),
        exif=("ImageDescription",),
        paragraphs=True,
        stock=True,
    )
    alt_text: str | None = _text("Iptc4xmpCore:AltTextAccessibility", "rdf:Alt")
    creator: str | None = _text(
        "dc:creator",
        "rdf:Seq",
        repeats=("tiff:Artist", "acdsee:author"),
        iptc=Iptc(80, "By-line", 32),
        exif=("Artist", "XPAuthor"),
    )
    copyright: str | None = _text(
        "dc:rights",
        "rdf:Alt",
        repeats=("tiff:Copyright",),
        iptc=Iptc(116, "CopyrightNotice", 128),
        exif=("Copyright",),
    )
    rating: int | None = None
    label: str | None = None  # a colour, or whatever another program calls one
    orientation: int | None = None  # EXIF's number that makes the stored pixels upright
    date: str | None = None  # of capture, as `records.dates` spells it
    gps: Position | None = None
    location: Location | None = None


DetailValue: TypeAlias = int | str | Position | Location | None

DETAILS = tuple(one.name for one in fields(Description))
TEXT_FIELDS: dict[str, TextField] = {
    one.name: one.metadata["text"] for one in fields(Description) if one.metadata
}
NAME_SEPARATOR = "; "  # between several creators


class Common(NamedTuple):
    """The details of several photos."""

    values: Description  # None where they differ
    differing: frozenset[str]


class Origin(StrEnum):
    """Who gave a detail its value. The values are stored."""

    USER = "user"  # in Tagloom
    CATALOGUE = "catalogue"
    SIDECAR = "sidecar"
    TAKEOUT = "takeout"
    PHOTO = "photo"


def in_words(detail: str) -> str:
    """A detail's name in messages."""
    other_names = {"gps": "position", "location": "place names", "orientation": "rotation"}
    return other_names.get(detail, detail.replace("_", " "))
