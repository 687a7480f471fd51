"""Decide a photo's facts from all that speaks of it: sidecars, itself, Takeout and its name."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

from engine.geography.gazetteer import Location, gazetteer
from engine.geography.stated import recognised
from engine.media.dates import Date, choose, corrections, known
from engine.media.embedded import Embedded
from engine.media.embedded_facts import embedded_dates
from engine.media.formats import is_video
from engine.media.name_dates import date_in_name
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.media.takeout import Takeout, read_takeout
from engine.media.xmp.facts import capture_dates, combine, read_facts
from engine.records.facts import DateSource, Facts, Media
from engine.records.orientation import reoriented_size
from engine.text.keywords import distinct


def gather(
    listing: Listing, name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar]
) -> tuple[Facts, tuple[int, int] | None]:
    """The facts, and the upright size. `embedded` is None if the file cannot be read."""
    json_name = listing.takeout(name)
    takeout = read_takeout(Path(listing.folder, json_name)) if json_name else Takeout()
    own = (
        embedded.facts if embedded else Facts(media=Media.VIDEO if is_video(name) else Media.PHOTO)
    )
    facts = combine(
        *(read_facts(sidecar.own) for sidecar in sidecars),
        Facts(caption=takeout.facts.caption),
        replace(own, taken=None, taken_from=None, instant=None, zone_assumed=False),
        takeout.facts,
    )
    location = gazetteer().locate(facts.gps) if facts.gps else None
    facts = _named(facts, location)
    zone = ZoneInfo(location.zone) if location and location.zone else None
    if date := choose(_dates(name, embedded, sidecars, takeout), zone, facts.duration or 0):
        facts = combine(date.as_facts(), facts)
    size = reoriented_size(embedded.size, own.orientation, facts.orientation) if embedded else None
    return facts, size


def _named(facts: Facts, location: Location | None) -> Facts:
    """With the place in the gazetteer's words. Search also finds it by the names that gave way."""
    located, stated = location.place if location else None, facts.place
    place = recognised(stated, located) if stated else located
    names = [*facts.place_names, *(stated.names if stated else ())]
    if location:
        names += [*location.place.names, location.district or ""]
    shown = place.names if place else ()
    return replace(
        facts, place=place, place_names=tuple(n for n in distinct(names) if n not in shown)
    )


def _dates(
    name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar], takeout: Takeout
) -> list[Date]:
    """The most trustworthy first."""
    own = embedded_dates(embedded.blocks, embedded.packet) if embedded else []
    captured = [date for date in own if date.source is not DateSource.EDITED]
    edited = [date for date in own if date.source is DateSource.EDITED]
    stated = [d for sidecar in sidecars for d in capture_dates(sidecar.own, DateSource.SIDECAR)]
    outside = known([takeout.date, date_in_name(name)])
    # A sidecar's date that is no correction may still tell the time zone.
    return corrections(stated, captured) + captured + outside + edited + stated
