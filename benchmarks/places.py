"""How often a position gets the right town and country, and how long naming takes.

The spots in spots.tsv and their names are model-written. The stations are Deutsche Bahn's, with
their addresses, and the Swiss border is the Federal Statistical Office's. For these two, run
`npm install --prefix FOLDER db-stations swiss-maps` and `pip install pyshp pyproj shapely`, and
pass `--data FOLDER`. `--tune` shows the spots and the stations on which the gazetteer's numbers
were chosen; no spot is among both those and the others.
"""

import argparse
import csv
import json
import time
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from benchmarks import DATA
from engine.geography.gazetteer import Gazetteer
from engine.geography.names import is_called, name_key
from engine.media.embedded import read_embedded
from engine.records.places import Place, Position, distances_km
from engine.workflows.places.borrowing import lenders_in_time

SPOTS = Path(__file__).with_name("spots.tsv")
_PHOTOS = 100_000
_SPREAD = 0.05  # degrees from a town, or about 5 km
_SMALLEST_TOWN, _WIDEST_TOWN_KM = 5000, 25
_NEAR_BORDER_KM = 2
_KM_PER_DEGREE = 111.2
_BORDER_POINTS = 5000


def spots(split: str) -> list[dict[str, str]]:
    """A spot in the wild has no city. `|` separates the names that a visitor might give."""
    with SPOTS.open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == split]


def position(spot: dict[str, str]) -> Position:
    return Position(float(spot["latitude"]), float(spot["longitude"]))


def verdicts(
    rows: list[dict[str, str]], named: list[Place | None]
) -> tuple[list[bool], list[bool], list[str]]:
    """Whether each country is right, whether each city is, and the mistakes."""
    countries, cities, mistakes = [], [], []
    for spot, place in zip(rows, (one or Place() for one in named), strict=True):
        right = [place.country == spot["country"]]
        countries += right
        if spot["city"]:
            right.append(any(_is_town(place, name) for name in spot["city"].split("|")))
            cities.append(right[-1])
        if not all(right):
            mistakes.append(f"{spot['spot']}: {place}")
    return countries, cities, mistakes


def _is_town(place: Place, name: str) -> bool:
    """`Neustadt (Aisch)` is also `Neustadt an der Aisch`."""
    keys = sorted([name_key(name.partition(" (")[0]), name_key(place.city or "")], key=len)
    return bool(place.city) and (is_called(place, name) or keys[1].startswith(keys[0]))


def stations(gazetteer: Gazetteer, folder: Path, split: str) -> list[dict[str, str]]:
    """Those whose address is in a town, and whose name is that town's, and no village's of it."""
    towns, rows = gazetteer.towns, []
    large = np.flatnonzero(towns.populations >= _SMALLEST_TOWN)
    positions = np.column_stack([towns.latitudes[large], towns.longitudes[large]])
    for station in json.loads((folder / "node_modules/db-stations/data.json").read_bytes()):
        name, town = station["name"], station["address"]["city"]
        rest = name.removeprefix(town)
        if rest == name or rest.startswith("-") or "location" not in station:
            continue
        row = station["location"] | {"spot": name, "country": "Germany", "city": town}
        near = large[distances_km(positions, position(row)) < _WIDEST_TOWN_KM]
        is_town = any(_is_town(gazetteer.place_of(one), town) for one in near)
        if is_town and ("tune", "test")[zlib.crc32(town.encode()) % 2] == split:
            rows.append(row)
    return rows


def towns_beside_borders(gazetteer: Gazetteer) -> list[bool]:
    """Whether the borders alone put each town near one into the country that GeoNames gives it."""
    ring = _NEAR_BORDER_KM / _KM_PER_DEGREE * np.exp(2j * np.pi * np.arange(8) / 8)
    towns = np.column_stack([gazetteer.towns.latitudes, gazetteer.towns.longitudes])
    countries = np.array([gazetteer.place_of(town).country for town in range(len(towns))])
    right = []
    for town, (latitude, longitude) in enumerate(towns.tolist()):
        around = zip(
            latitude + ring.imag, longitude + ring.real / np.cos(np.radians(latitude)), strict=True
        )
        if len({gazetteer.country_at(Position(*one)) for one in around} - {None}) > 1:
            right.append(gazetteer.country_at(Position(latitude, longitude)) == countries[town])
    return right


def beside_the_swiss_border(gazetteer: Gazetteer, folder: Path) -> list[bool]:
    """Whether random points near it are put on the right side."""
    import pyproj
    import shapefile
    import shapely

    file = folder / "node_modules/swiss-maps/2025/country.shp"
    outline = shapely.geometry.shape(shapefile.Reader(file).shape(0))
    to_degrees = pyproj.Transformer.from_crs(file.with_suffix(".prj").read_text(), "EPSG:4326")
    corners = np.reshape(outline.buffer(1000 * _NEAR_BORDER_KM).bounds, (2, 2))
    points = shapely.points(np.random.default_rng(0).uniform(*corners, (20 * _BORDER_POINTS, 2)))
    border = outline.boundary
    shapely.prepare([border, outline])
    points = points[shapely.dwithin(border, points, 1000 * _NEAR_BORDER_KM)][:_BORDER_POINTS]
    positions = zip(*to_degrees.transform(*shapely.get_coordinates(points).T), strict=True)
    places = (gazetteer.place_at(Position(*one)) or Place() for one in positions)
    return list(shapely.contains(outline, points) == [p.country == "Switzerland" for p in places])


def borrowed_in(gazetteer: Gazetteer, archive: Path) -> list[bool]:
    """Each photo's position is hidden in turn. Is the place that it then borrows right?"""
    facts = [read_embedded(file).facts for file in sorted(archive.glob("*.jpg"))]
    known = [(one.taken, gazetteer.place_at(one.gps)) for one in facts if one.gps and one.taken]
    times, places = zip(*(pair for pair in known if pair[1]), strict=True)
    taken, right = np.array(times, "datetime64[s]").astype(float), []
    for photo, place in enumerate(places):
        before, after = lenders_in_time(taken, np.arange(len(places)) != photo)
        if before[photo] >= 0 and (
            shared := places[before[photo]].shared_with(places[after[photo]])
        ):
            right.append(shared.contains(place))
    return right


def share(right: list[bool]) -> str:
    return f"{sum(right):,} of {len(right):,} ({np.mean(right):.1%})"


def shares(countries: list[bool], cities: list[bool]) -> str:
    return f"country {share(countries)}, town {share(cities)}"


def on_sphere(positions: ArrayLike) -> np.ndarray:
    """For the baseline, which is the nearest town in a k-d tree."""
    latitude, longitude = np.radians(positions).T
    radius = np.cos(latitude)
    return np.array([radius * np.cos(longitude), radius * np.sin(longitude), np.sin(latitude)]).T


def seconds(name: Callable[[Position], object], positions: list[Position]) -> float:
    """Of CPU, to name them one by one, as a scan does."""
    started = time.process_time()
    for one in positions:
        name(one)
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--data", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    started = time.process_time()
    gazetteer = Gazetteer()
    print(f"Loading: {time.process_time() - started:.2f} s of CPU")
    towns = np.column_stack([gazetteer.towns.latitudes, gazetteer.towns.longitudes])
    tree = KDTree(on_sphere(towns))

    splits = ["tune"] if arguments.tune else ["test", "outskirts"]
    sets = {f"Spots ({split})": spots(split) for split in splits}
    if arguments.data:
        sets["Stations"] = stations(gazetteer, arguments.data, splits[0])
    for title, rows in sets.items():
        positions = list(map(position, rows))
        nearest = list(map(gazetteer.place_of, tree.query(on_sphere(positions))[1]))
        print(f"{title}, by the nearest town:", shares(*verdicts(rows, nearest)[:2]))
        countries, cities, mistakes = verdicts(rows, list(map(gazetteer.place_at, positions)))
        print(f"{title}, by Tagloom:", shares(countries, cities), *mistakes[:20], sep="\n  ")
    print("Towns beside a border, country:", share(towns_beside_borders(gazetteer)))
    if arguments.data:
        print("Beside the Swiss border:", share(beside_the_swiss_border(gazetteer, arguments.data)))
    if (walks := DATA / "archives" / "walks").exists():
        print("Borrowed from a photo taken around then:", share(borrowed_in(gazetteer, walks)))

    random = np.random.default_rng(0)
    for title, each in (("in outings of 50", 50), ("each near another town", 1)):
        centres = towns[random.choice(len(towns), _PHOTOS // each)].repeat(each, axis=0)
        positions = [Position(*row) for row in random.normal(centres, _SPREAD).tolist()]
        own = seconds(gazetteer.locate, positions)
        baseline = 10 * seconds(lambda one: tree.query(on_sphere(one)), positions[::10])
        print(f"{_PHOTOS:,} photos {title}: {own:.1f} s of CPU, {own / baseline:.2f} of the tree's")


if __name__ == "__main__":
    main()
