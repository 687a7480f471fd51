"""Bring the location fields that a user typed, in any language, to the gazetteer's names."""

from dataclasses import replace
from functools import lru_cache

from engine.geography.names import country_with_code, is_called, places_named, region_with_code
from engine.records.places import Place


@lru_cache(maxsize=4096)
def recognised(stated: Place, located: Place | None) -> Place:
    """In English, and with the other levels filled in where they are certain.

    `located` is the name of the photo's position. The fields win where they differ from it, and a
    name that the gazetteer lacks stays as it was typed.
    """
    own = located.lineage if located else []
    country = _country(stated.country) if stated.country else None
    known = country or located
    if coded := known and stated.region and region_with_code(stated.region, known.country or ""):
        stated = replace(stated, region=coded.region)
    if located and country in (None, own[0]) and _is_among(stated.region, own):
        if _is_among(stated.city, own):
            return located
        country = own[0]
    # Some programs put England in the country's field, so `country` may be a region.
    above = country or Place(country=stated.country)
    regions = _named(stated.region, above, with_city=False)
    if len(regions) == 1 and (above.country or _named(stated.city, regions[0], with_city=True)):
        above = regions[0]
    cities = _named(stated.city, above, with_city=True)
    # With no country given, even the one large town of a name may not be the one meant.
    if len(cities) == 1 and above.country:
        return cities[0]
    region = above.region or (regions[0].region if regions else stated.region)
    if located and located.country == above.country:
        region = region or located.region
    return Place(cities[0].city if cities else stated.city, region, above.country)


def _country(name: str) -> Place | None:
    larger = (place for place in places_named(name) if not place.city)
    return country_with_code(name) or min(
        larger, key=lambda place: len(place.lineage), default=None
    )


def _is_among(name: str | None, places: list[Place]) -> bool:
    return not name or any(is_called(place, name) for place in places)


def _named(name: str | None, above: Place, *, with_city: bool) -> list[Place]:
    return [
        place
        for place in places_named(name or "")
        if above.contains(place) and (place.city if with_city else place.region and not place.city)
    ]
