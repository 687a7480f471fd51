"""The facts that follow from a photo's details: its place, its local time and its instant."""

from dataclasses import replace
from functools import lru_cache
from zoneinfo import ZoneInfo

from engine.geography import gazetteer
from engine.geography.stated import recognised
from engine.media.date_text import from_text
from engine.media.dates import DAY
from engine.records.details import Location
from engine.records.facts import DateSource, Facts
from engine.records.places import Place, Position
from engine.text.keywords import distinct

_POSITIONS_KEPT = 4096  # each is asked for its place, its names and its zone


def with_place(facts: Facts) -> Facts:
    """With the place in the gazetteer's words. Search also finds it by the names that gave way."""
    found = _locate(facts.gps)
    located = found.place if found else None
    stated = facts.location.place if facts.location else None
    place = recognised(stated, located) if stated else located
    names = [facts.location.spot if facts.location else "", *(stated.names if stated else ())]
    if found:
        names += [*found.place.names, found.district or "", *found.areas]
    shown = place.names if place else ()
    return replace(
        facts, place=place, place_names=tuple(n for n in distinct(names) if n not in shown)
    )


def with_time(facts: Facts) -> Facts:
    """The time zone of its position supplies what its date lacks."""
    if not facts.date:
        return replace(facts, taken=None, taken_from=None, instant=None, zone_assumed=False)
    date = from_text(facts.date, facts.taken_from or DateSource.USER)
    if date.precision > DAY and (zone := zone_at(facts.gps)):
        date = date.in_zone(zone)
    time = date.as_facts()
    return replace(facts, taken=time.taken, instant=time.instant, zone_assumed=time.zone_assumed)


def place_at(position: Position | None) -> Place | None:
    return found.place if (found := _locate(position)) else None


def names_at(position: Position | None) -> Location | None:
    return Location.of(place) if (place := place_at(position)) else None


def zone_at(position: Position | None) -> ZoneInfo | None:
    return ZoneInfo(found.zone) if (found := _locate(position)) and found.zone else None


@lru_cache(maxsize=_POSITIONS_KEPT)
def _locate(position: Position | None) -> gazetteer.Location | None:
    return gazetteer.gazetteer().locate(position) if position else None
