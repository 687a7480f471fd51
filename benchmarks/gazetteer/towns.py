"""Tell which towns are only districts of a city. GeoNames marks too few of them."""

import numpy as np
from sklearn.neighbors import BallTree

from benchmarks.gazetteer.sources import Sources
from engine.records.places import EARTH_RADIUS_KM, distances_km

_CITY_KM_PER_ROOT_INHABITANT = 0.006
_TIMES_LARGER = 3
# How many times as far out a town may be a district, by whether GeoNames calls it a section.
_LEEWAY = {False: 1, None: 1.5, True: 2.5}
_SMALLEST_CITY = 10_000


def cities_of(sources: Sources) -> np.ndarray:
    """For each town, the largest town of its region in which it lies, or itself."""
    towns, positions = sources.towns, sources.positions
    populations = np.array([town.population for town in towns])
    regions = np.array([town.region for town in towns])
    is_section = np.array([bool(town.is_section) for town in towns])
    leeway = np.array([_LEEWAY[town.is_section] for town in towns])
    tree = BallTree(np.radians(positions), metric="haversine")
    cities = np.arange(len(towns))
    for city in np.argsort(-populations, kind="stable"):
        if populations[city] < _SMALLEST_CITY or is_section[city] or cities[city] != city:
            continue
        radius = _CITY_KM_PER_ROOT_INHABITANT * np.sqrt(populations[city])
        (near,) = tree.query_radius(
            np.radians(positions[[city]]), radius * leeway.max() / EARTH_RADIUS_KM
        )
        inside = (
            (distances_km(positions[near], positions[city]) < radius * leeway[near])
            & (regions[near] == regions[city])
            & (populations[near] * np.where(is_section[near], 1, _TIMES_LARGER) < populations[city])
            & (cities[near] == near)
        )
        cities[near[inside]] = city
    return cities
