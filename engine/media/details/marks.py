"""The rating, the colour label and the orientation."""

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.details.format import Format, OlderFields
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.details import DIGIKAM_LABELS, LABELS
from engine.records.facts import Facts

_PERCENT = {1: 1, 2: 25, 3: 50, 4: 75, 5: 99}  # Windows' scale of ratings


class Rating(Format):
    main_property = "xmp:Rating"

    def write(self, packet: Packet, facts: Facts) -> None:
        _put(packet, self.main_property, facts.rating)
        stars = max(facts.rating or 0, 0)
        repeats = {"acdsee:rating": stars, "MicrosoftPhoto:Rating": _PERCENT.get(stars, 0)}
        for name in filter(packet.has, repeats):
            _put(packet, name, repeats[name])

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        stars = max(facts.rating or 0, 0)
        values = {Base.Rating: stars, Base.RatingPercent: _PERCENT.get(stars, 0)}
        return OlderFields(exif={f"IFD0:{t.name}": values[t] for t in values if t in blocks.exif})


class Label(Format):
    main_property = "xmp:Label"

    def write(self, packet: Packet, facts: Facts) -> None:
        label = facts.label
        _put(packet, self.main_property, label)
        if any(name.startswith("darktable:") for name in packet.all_properties()):
            _put(packet, "darktable:colorlabels", LABELS.index(label) if label in LABELS else None)
        colour = "Magenta" if label == "Purple" else label
        number = DIGIKAM_LABELS.index(colour) + 1 if colour in DIGIKAM_LABELS else 0
        # digiKam understands xmp:Label only for Lightroom's five.
        if packet.has("digiKam:ColorLabel") or (number and label not in LABELS):
            _put(packet, "digiKam:ColorLabel", number)


class Orientation(Format):
    main_property = "tiff:Orientation"

    def write(self, packet: Packet, facts: Facts) -> None:
        _put(packet, self.main_property, facts.orientation)

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        return OlderFields(exif={"IFD0:Orientation": facts.orientation or ""})


def _put(packet: Packet, name: str, value: object) -> None:
    set_values(packet, name, [] if value is None else [str(value)])
