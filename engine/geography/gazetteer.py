"""Name a position as a visitor would, and tell its time zone.

The nearest town is often a suburb, so a larger town counts as nearer than it is, and a district
gives the name of its city. The numbers were tuned on the `tune` spots of benchmarks/places.py.
"""

import math
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.geography import table
from engine.geography.borders import Borders
from engine.geography.names import NAME_ENDS
from engine.records.places import EARTH_RADIUS_KM, Place, Position, distances_km

CREDIT = (
    "Places from GeoNames (CC BY 4.0), borders © OpenStreetMap contributors (ODbL), "
    "coasts from Natural Earth, and countries' names from Unicode CLDR."
)

_KM_PER_DEGREE = math.radians(EARTH_RADIUS_KM)
_CENTRE_KM = 1  # added to each distance, since a town's centre is no point
_SMALLEST_TOWN = 500  # inhabitants; the table has 0 where the number is unknown
_CORE_KM_PER_ROOT_INHABITANT = 0.005  # so near its centre, a town yields to no larger one
# A town that is not the nearest counts only this far out.
_REACH_KM, _REACH_KM_PER_ROOT_INHABITANT = 5, 0.008
_OTHER_REGION = 1.5  # times as far, for a town across a region's border from the nearest
_CITY_KM = 25  # further from any town, a place is only a region
_REGION_KM = 200
_SEARCHED_DEGREES = 0.4  # of latitude: more than `_CITY_KM`, and than the largest city's reach
_SQUARES_KEPT = 4096  # which hold most of the world's towns
_POSITIONS_KEPT = 256  # reading a photo asks for its place and for its time zone
_loading = threading.Lock()


class Location(NamedTuple):
    place: Place
    district: str | None  # the part of the city, such as Brooklyn
    zone: str | None  # such as Europe/Oslo
    areas: tuple[str, ...] = ()  # further names of where it is: its quarter, county and island


@dataclass(frozen=True)
class Towns:
    """Each array has an entry for each town."""

    names: list[str]
    latitudes: Floats  # ascending
    longitudes: Floats
    populations: Ints
    cities: Ints  # the town of which it is a district, or itself


class _Nearby(NamedTuple):
    """The towns in and around a square of one degree."""

    towns: Ints
    latitudes: Floats
    longitudes: Floats  # with no jump at the date line
    pulls: Floats
    cores: Floats
    reaches: Floats
    regions: Ints
    countries: Ints


class Gazetteer:
    def __init__(self) -> None:
        latitudes = np.cumsum(table.numbers("latitude_steps")) / table.DEGREE
        self.towns = Towns(
            names=table.lines("towns"),
            latitudes=latitudes,
            longitudes=table.numbers("longitudes") / table.DEGREE,
            populations=table.numbers("populations"),
            cities=np.arange(len(latitudes)) + table.numbers("steps_to_city"),
        )
        self._parts = np.bincount(self.towns.cities, minlength=len(latitudes)).clip(min=1)
        self._regions, self._region_of = table.lines("regions"), table.numbers("town_regions")
        self._countries = table.lines("countries")
        self._country_of = table.numbers("region_countries")[self._region_of]
        self._zones, self._zone_of = table.lines("zones"), table.numbers("town_zones")
        self._counties, self._county_of = table.lines("counties"), table.numbers("town_counties")
        with np.load(table.BORDERS_FILE) as parts:
            self._borders, self._bordered = Borders(parts), parts["countries"].tolist()
        self._islands = [line.partition(NAME_ENDS)[0] for line in table.lines("islands")]
        self._shores = Borders(
            {n: table.numbers(f"island_{n}") for n in ("steps", "sizes", "sides")}
        )
        self._nearby = lru_cache(maxsize=_SQUARES_KEPT)(self._find_nearby)
        self.locate = lru_cache(maxsize=_POSITIONS_KEPT)(self._locate)
        self._towns_of = cache(self._find_towns_of)

    def _locate(self, position: Position) -> Location | None:
        """None on the open sea."""
        latitude, longitude = position
        near = self._nearby(math.floor(latitude), math.floor(longitude))
        east = (near.longitudes - longitude) * math.cos(math.radians(latitude))
        distances = np.sqrt(east**2 + (near.latitudes - latitude) ** 2) * _KM_PER_DEGREE
        if country := self._country_at(position):
            distances[near.countries != country] = np.inf
        islands = tuple(self._islands[number] for number in self._shores.holders(position))
        if len(distances) and distances[nearest := int(distances.argmin())] <= _CITY_KM:
            town = near.towns[_best_known(near, distances, nearest)]
            return self._in_town(town, near.towns[nearest], islands)
        return self._in_the_wild(position, country)._replace(areas=islands) if country else None

    def country_at(self, position: Position) -> str | None:
        """By the borders alone, which take in the territorial waters."""
        return self._countries[self._country_at(position)] or None

    def place_at(self, position: Position) -> Place | None:
        location = self.locate(position)
        return location and location.place

    def zone_at(self, position: Position) -> ZoneInfo | None:
        location = self.locate(position)
        return ZoneInfo(location.zone) if location and location.zone else None

    def place_of(self, town: int) -> Place:
        """Takes an index into `towns`."""
        region = self._regions[self._region_of[town]] or None
        return Place(self.towns.names[town], region, self._countries[self._country_of[town]])

    def position_of(self, town: int) -> Position:
        return Position(
            *(round(float(of[town]), 3) for of in (self.towns.latitudes, self.towns.longitudes))
        )

    def county_of(self, town: int) -> list[str]:
        """Its names, if they are known."""
        return list(filter(None, self._counties[self._county_of[town]].split(NAME_ENDS)))

    def _in_town(self, town: int, nearest: int, islands: tuple[str, ...]) -> Location:
        """A quarter that gives way to its city or to a larger district is still found."""
        city, names = self.towns.cities[town], self.towns.names
        areas = (names[nearest], *self.county_of(nearest))
        is_own = self.towns.cities[nearest] == city != nearest != town
        return Location(
            place=self.place_of(city),
            district=None if city == town else names[town],
            zone=self._zones[self._zone_of[nearest]],
            areas=areas[0 if is_own else 1 :] + islands,
        )

    def _in_the_wild(self, position: Position, country: int) -> Location:
        """The region and the time zone are those of the country's nearest town."""
        towns, positions = self._towns_of(country)
        if not len(towns):
            return Location(Place(country=self._countries[country]), None, None)
        distances = distances_km(positions, position)
        town = towns[distances.argmin()]
        region = self.place_of(town).region if distances.min() <= _REGION_KM else None
        place = Place(None, region, self._countries[country])
        return Location(place, None, self._zones[self._zone_of[town]])

    def _find_towns_of(self, country: int) -> tuple[Ints, Floats]:
        towns = np.flatnonzero(self._country_of == country)
        return towns, np.column_stack([self.towns.latitudes[towns], self.towns.longitudes[towns]])

    def _country_at(self, position: Position) -> int:
        """0 is the sea. Of several, it is the smallest."""
        return int(self._bordered[min(self._borders.holders(position), default=0)])

    def _find_nearby(self, south: int, west: int) -> _Nearby:
        latitudes, half = self.towns.latitudes, 0.5
        first, last = latitudes.searchsorted(
            [south - _SEARCHED_DEGREES, south + 1 + _SEARCHED_DEGREES]
        )
        margin = _SEARCHED_DEGREES / math.cos(math.radians(south + half))
        from_middle = self.towns.longitudes[first:last] - (west + half)
        apart = abs(from_middle)
        (inside,) = ((apart < half + margin) | (apart > 360 - half - margin)).nonzero()
        towns = first + inside
        populations = np.maximum(self.towns.populations[towns], _SMALLEST_TOWN)
        return _Nearby(
            towns=towns,
            latitudes=latitudes[towns],
            longitudes=(from_middle[inside] + 180) % 360 - 180 + (west + half),
            pulls=np.cbrt(populations / self._parts[towns]),
            cores=_CORE_KM_PER_ROOT_INHABITANT * np.sqrt(populations),
            reaches=_REACH_KM + _REACH_KM_PER_ROOT_INHABITANT * np.sqrt(populations),
            regions=self._region_of[towns],
            countries=self._country_of[towns],
        )


def _best_known(near: _Nearby, distances: Floats, nearest: int) -> int:
    """The town with the least (distance + `_CENTRE_KM`) / cube root of its population.

    A city's population is shared out among its districts, since they show how far it reaches.
    """
    if distances[nearest] < near.cores[nearest]:
        return nearest

    def cost(town: int) -> float:
        detour = 1 if near.regions[town] == near.regions[nearest] else _OTHER_REGION
        return float(detour * (distances[town] + _CENTRE_KM) / near.pulls[town])

    in_reach: list[int] = (distances < near.reaches).nonzero()[0].tolist()
    rivals = (town for town in in_reach if near.countries[town] == near.countries[nearest])
    return min((nearest, *rivals), key=cost)


def gazetteer() -> Gazetteer:
    """Loaded on first use."""
    with _loading:
        return _loaded()


_loaded = cache(Gazetteer)
