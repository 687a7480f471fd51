"""Tell which towns are only districts of a city. GeoNames marks too few of them."""

import numpy as np
from sklearn.neighbors import BallTree

from benchmarks.gazetteer.sources import Sources, Town
from engine.records.places import EARTH_RADIUS_KM

_CITY_KM_PER_ROOT_INHABITANT = 0.006
_TIMES_LARGER = 3
# How many times as far out a town may be a district, by whether GeoNames calls it a section.
_LEEWAY = {False: 1, None: 1.5, True: 2.5}
_LEEWAY_IN_MUNICIPALITY = 3
_SMALLEST_CITY = 10_000
# The level of GeoNames' divisions at which a country has its municipalities.
_MUNICIPAL_LEVELS = {
    2: "BG BR CO DK HR IS MX NL NO PT RO SE SI",
    3: "AT CH CZ ES FI IT PL SK US",
    4: "BE DE FR",
}
_MUNICIPAL_LEVEL = {
    code: level for level, text in _MUNICIPAL_LEVELS.items() for code in text.split()
}


def cities_of(sources: Sources) -> np.ndarray:
    """For each town, the city in which it lies, or itself.

    Of several cities, it is the one with the least distance / cube root of its population.
    """
    towns, positions, postal = sources.towns, np.radians(sources.positions), sources.postal_towns()
    tree = BallTree(positions, metric="haversine")
    cities, costs = np.arange(len(towns)), np.full(len(towns), np.inf)
    for number in sorted(cities.tolist(), key=lambda number: -towns[number].population):
        city = towns[number]
        if city.population < _SMALLEST_CITY or city.is_section or cities[number] != number:
            continue
        radius = _CITY_KM_PER_ROOT_INHABITANT * np.sqrt(city.population) / EARTH_RADIUS_KM
        (near,), (distances,) = tree.query_radius(
            positions[[number]], radius * _LEEWAY_IN_MUNICIPALITY, return_distance=True
        )
        for other, distance in zip(near, distances, strict=True):
            town = towns[other]
            leeway = _leeway(town, city, (town.region, town.name) in postal)
            cost = distance / np.cbrt(city.population)
            if distance < radius * leeway and cost < costs[other]:
                cities[other], costs[other] = number, cost
    return cities


def _leeway(town: Town, city: Town, has_own_post: bool) -> float:
    """0 if the town is no part of the city, however near."""
    times_larger = 1 if town.is_section else _TIMES_LARGER
    if town.region != city.region or town.population * times_larger >= city.population:
        return 0
    own, cities = _municipality(town), _municipality(city)
    if own and cities:
        return _LEEWAY_IN_MUNICIPALITY if own == cities else 0
    pairs = zip(town.divisions, city.divisions, strict=True)
    is_apart = any(one and other and one != other for one, other in pairs)
    # A city in no county, as New York is, holds boroughs that have addresses of their own.
    if not town.is_section and (is_apart or (has_own_post and city.divisions[0])):
        return 0
    return _LEEWAY[town.is_section]


def _municipality(town: Town) -> str:
    level = _MUNICIPAL_LEVEL.get(town.country)
    return town.divisions[level - 2] if level else ""
