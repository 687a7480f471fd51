"""The format of each detail."""

from engine.media.details.dates import CaptureDate
from engine.media.details.format import Format
from engine.media.details.marks import Label, Orientation, Rating
from engine.media.details.places import Gps, PlaceNames
from engine.media.details.texts import Caption, Text
from engine.records.details import TEXT_FIELDS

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
