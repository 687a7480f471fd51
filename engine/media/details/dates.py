"""The capture date."""

from datetime import UTC, timedelta, timezone
from typing import Any

from PIL.ExifTags import Base

from engine.media.blocks import Blocks
from engine.media.details.format import Format, OlderFields
from engine.media.xmp.facts import CHOSEN_DATE, CREATED, TAKEN
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.records.dates import clock_of, has_time, same_date, time_of
from engine.records.details import Iptc
from engine.records.facts import Facts

IPTC_DATE, IPTC_TIME = Iptc(55, "DateCreated", 10), Iptc(60, "TimeCreated", 14)


def fullest_date(facts: Facts) -> str | None:
    """With the local time and its offset, where the photo's position tells them."""
    if facts.taken and facts.instant is not None and not facts.zone_assumed:
        local = time_of(facts.taken)
        offset = local.replace(tzinfo=UTC).timestamp() - facts.instant
        if not offset % 60:  # before time zones, a town's offset had seconds
            return local.replace(tzinfo=timezone(timedelta(seconds=offset))).isoformat()
    return facts.date


def whole_date(date: str) -> str:
    """For the fields in which other programs understand nothing less than a time."""
    return date if has_time(date) else clock_of(date)


class CaptureDate(Format):
    main_property = TAKEN

    def write(self, packet: Packet, facts: Facts) -> None:
        if not (date := fullest_date(facts)):
            packet.drop(TAKEN, CREATED, CHOSEN_DATE)
            return
        day = date if date.count("-") >= 2 else whole_date(date)  # digiKam reads 1987 as 1986-11-30
        for name, text in {TAKEN: whole_date(date), CREATED: day, CHOSEN_DATE: date}.items():
            set_values(packet, name, [text])

    def older_fields(self, blocks: Blocks, facts: Facts) -> OlderFields:
        date = fullest_date(facts) or ""
        has_none = Base.DateTimeOriginal not in blocks.exif and IPTC_DATE.number not in blocks.iptc
        if date.endswith("Z") or (has_none and not date):  # both have only local times
            return OlderFields()
        day, _, time = (date and whole_date(date)).partition("T")
        day, clock, offset = day.replace("-", ":"), time[:8], time[8:]
        exif: dict[str, object] = {
            "ExifIFD:DateTimeOriginal": f"{day} {clock}".strip(),
            "ExifIFD:OffsetTimeOriginal": offset,
        }
        # IPTC's time must have an offset.
        iptc = {IPTC_DATE: [day], IPTC_TIME: [time] if offset else []}
        return OlderFields(iptc if IPTC_DATE.number in blocks.iptc else {}, exif)

    def same(self, one: Any, other: Any) -> bool:
        return same_date(one, other) if one and other else one == other
