"""How often a well-known spot gets the right names, and how long naming takes.

The spots and their names, in spots.tsv, are model-written. `--split tune` shows those on which the
gazetteer's numbers were chosen; no city is in both splits.
"""

import argparse
import csv
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import KDTree

from engine.geography.gazetteer import Gazetteer
from engine.geography.names import is_called
from engine.records.places import Place, Position

SPOTS = Path(__file__).with_name("spots.tsv")
_PHOTOS = 100_000
_SPREAD = 0.05  # degrees from a town, or about 5 km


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
            right.append(
                bool(place.city) and any(is_called(place, n) for n in spot["city"].split("|"))
            )
            cities.append(right[-1])
        if not all(right):
            mistakes.append(f"{spot['spot']}: {place}")
    return countries, cities, mistakes


def shares(countries: list[bool], cities: list[bool]) -> str:
    texts = (f"{sum(some)} of {len(some)} ({np.mean(some):.1%})" for some in (countries, cities))
    return "country {}, city {}".format(*texts)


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
    parser.add_argument("--split", choices=("test", "tune"), default="test")
    rows = spots(parser.parse_args().split)
    started = time.process_time()
    gazetteer = Gazetteer()
    print(f"Loading: {time.process_time() - started:.2f} s of CPU")
    towns = np.column_stack([gazetteer.towns.latitudes, gazetteer.towns.longitudes])
    tree = KDTree(on_sphere(towns))

    positions = list(map(position, rows))
    nearest = tree.query(on_sphere(positions))[1]
    print("Nearest town:", shares(*verdicts(rows, list(map(gazetteer.place_of, nearest)))[:2]))
    countries, cities, mistakes = verdicts(rows, list(map(gazetteer.place_at, positions)))
    print("Tagloom:", shares(countries, cities), *mistakes, sep="\n  ")

    random = np.random.default_rng(0)
    for title, each in (("in outings of 50", 50), ("each near another town", 1)):
        centres = towns[random.choice(len(towns), _PHOTOS // each)].repeat(each, axis=0)
        positions = [Position(*row) for row in random.normal(centres, _SPREAD).tolist()]
        own = seconds(gazetteer.locate, positions)
        baseline = 10 * seconds(lambda one: tree.query(on_sphere(one)), positions[::10])
        print(f"{_PHOTOS:,} photos {title}: {own:.1f} s of CPU, {own / baseline:.2f} of the tree's")


if __name__ == "__main__":
    main()
