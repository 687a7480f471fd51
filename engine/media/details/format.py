"""What every detail's format offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any

from engine.media.blocks import Blocks
from engine.media.xmp.packet import Packet
from engine.records.details import Iptc
from engine.records.facts import Facts


@dataclass
class OlderFields:
    """What a photo's IPTC and EXIF should say. No text, or an empty one, removes a field."""

    iptc: dict[Iptc, list[str]] = field(default_factory=dict)
    exif: dict[str, object] = field(default_factory=dict)  # by ExifTool's names


class Format(ABC):
    """Each method takes its detail's value from `facts`, where it may be None."""

    main_property: str  # in XMP

    @abstractmethod
    def write(self, packet: Packet, facts: Facts) -> None:
        """Other programs' copies of the value follow, where the packet has them."""

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        return OlderFields()

    def same(self, one: Any, other: Any) -> bool:
        """Whether two values differ by no more than a way through a file can make them."""
        return bool((one or None) == (other or None))
