"""The position, and the names of the place."""

import math
import re
from typing import Any

from engine.media.blocks import Blocks
from engine.media.details.format import Format, OlderFields
from engine.media.xmp.facts import LOCATION, LOCATION_STRUCTURES
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.details import Iptc, Location
from engine.records.facts import Facts

IPTC_LOCATION = (
    Iptc(92, "Sub-location", 32),
    Iptc(90, "City", 32),
    Iptc(95, "Province-State", 32),
    Iptc(101, "Country-PrimaryLocationName", 64),
    Iptc(100, "Country-PrimaryLocationCode", 3),
)
_SAME_DEGREES = 2e-6  # 20 cm, which is more than programs lose by rounding
_ABOUT_GPS = re.compile(r".*[:/]gps\w*", re.IGNORECASE)  # EXIF's properties, and drones' copies
_SIDES = {"Latitude": "NS", "Longitude": "EW"}


class Gps(Format):
    main_property = "exif:GPSLatitude"

    def write(self, packet: Packet, facts: Facts) -> None:
        if not facts.gps:
            packet.drop(*filter(_ABOUT_GPS.fullmatch, packet.all_properties()))
            return
        for (name, sides), value in zip(_SIDES.items(), facts.gps, strict=True):
            degrees, minutes = divmod(round(abs(value) * 60, 6), 60)
            set_values(
                packet, f"exif:GPS{name}", [f"{degrees:.0f},{minutes:.6f}{sides[value < 0]}"]
            )
            packet.drop(f"exif:GPS{name}Ref")  # which is not XMP's, and may contradict

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        if not facts.gps:
            return OlderFields(exif={"GPS:all": "", "XMP:GPS*": ""})
        exif: dict[str, object] = {}
        for (name, sides), value in zip(_SIDES.items(), facts.gps, strict=True):
            exif |= {f"GPS:GPS{name}": f"{abs(value):.7f}", f"GPS:GPS{name}Ref": sides[value < 0]}
        return OlderFields(exif=exif)

    def same(self, one: Any, other: Any) -> bool:
        return math.dist(one, other) <= _SAME_DEGREES if one and other else one == other


class PlaceNames(Format):
    main_property = "photoshop:City"

    def write(self, packet: Packet, facts: Facts) -> None:
        for name, text in zip(LOCATION, facts.location or Location(), strict=True):
            set_values(packet, name, [text] if text else [])
        if not facts.location:  # they would be read in place of the others
            packet.drop(*LOCATION_STRUCTURES)

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        if not any(dataset.number in blocks.iptc for dataset in IPTC_LOCATION):
            return OlderFields()
        names = zip(IPTC_LOCATION, facts.location or Location(), strict=True)
        return OlderFields({dataset: [name] for dataset, name in names})
