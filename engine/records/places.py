"""Positions on the Earth, and their names."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.common.arrays import Floats

EARTH_RADIUS_KM = 6371.0


class Position(NamedTuple):
    """In degrees. North and east are positive."""

    latitude: float
    longitude: float


class Town(NamedTuple):
    name: str
    position: Position
    population: int


@dataclass(frozen=True)
class Place:
    """A city, or with no city a region, or with neither a country. Names are English."""

    city: str | None = None
    region: str | None = None
    country: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """From the country down, as the levels of a keyword go, with none twice."""
        return tuple(dict.fromkeys(filter(None, (self.country, self.region, self.city))))

    @property
    def name(self) -> str:
        """Of its finest level."""
        return self.city or self.region or self.country or ""

    @property
    def lineage(self) -> list["Place"]:
        """Its country, its region and its city, as far as it has them."""
        levels = (
            self.country and Place(country=self.country),
            self.region and Place(None, self.region, self.country),
            self.city and self,
        )
        return [level for level in levels if level]

    def contains(self, other: "Place") -> bool:
        """Whether `other` is this place or lies in it."""
        return (
            self.city in (None, other.city)
            and self.region in (None, other.region)
            and self.country in (None, other.country)
        )

    def shared_with(self, other: "Place") -> "Place | None":
        """The smallest place that holds both."""
        return next((level for level in reversed(self.lineage) if level.contains(other)), None)

    def __str__(self) -> str:
        return ", ".join(reversed(self.names))


class NamedPlace(NamedTuple):
    """A place that was looked up by its name."""

    place: Place
    position: Position | None  # a region or a country has none
    label: str  # as it can be typed to mean just this one


def valid_position(latitude: float, longitude: float) -> Position | None:
    """None for what is off the globe, and for the 0, 0 that devices write when they have no fix."""
    if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
        return Position(round(latitude, 7), round(longitude, 7))
    return None


def distances_km(positions: Floats, to: Position) -> Floats:
    """Along the ground, by the haversine formula, from each row of latitude and longitude."""
    latitudes, longitudes = np.radians(positions).T
    latitude, longitude = np.radians(to)
    haversine = (
        np.sin((latitudes - latitude) / 2) ** 2
        + np.cos(latitudes) * np.cos(latitude) * np.sin((longitudes - longitude) / 2) ** 2
    )
    distances: Floats = 2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine.clip(max=1)))
    return distances
