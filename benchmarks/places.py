"""How often a well-known spot gets the right names, and how long naming takes.

The spots and their names, in spots.tsv, are model-written. `--split tune` shows those on which the
gazetteer's numbers were chosen; no city is in both splits.
"""

import argparse
import csv
import time
from pathlib import Path

import numpy as np
from sklearn.neighbors import BallTree

from engine.common.places import Place, Position
from engine.geography.gazetteer import Gazetteer
from engine.geography.names import is_called

SPOTS = Path(__file__).with_name("spots.tsv")
_PHOTOS = 100_000


def spots(split: str) -> list[dict[str, str]]:
    """A spot in the wild has no city. `|` separates the names that a visitor might give."""
    with SPOTS.open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == split]


def position(spot: dict[str, str]) -> Position:
    return Position(float(spot["latitude"]), float(spot["longitude"]))


def accuracy(rows: list[dict[str, str]], named: list[Place]) -> tuple[str, list[str]]:
    """The shares that are right, and the mistakes."""
    countries, cities, mistakes = [], [], []
    for spot, place in zip(rows, named, strict=True):
        right = [place.country == spot["country"]]
        countries += right
        if spot["city"]:
            right.append(
                bool(place.city) and any(is_called(place, n) for n in spot["city"].split("|"))
            )
            cities.append(right[-1])
        if not all(right):
            mistakes.append(f"{spot['spot']}: {place}")
    shares = (f"{sum(some)} of {len(some)} ({np.mean(some):.1%})" for some in (countries, cities))
    return "country {}, city {}".format(*shares), mistakes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("test", "tune"), default="test")
    rows = spots(parser.parse_args().split)
    started = time.process_time()
    gazetteer = Gazetteer()
    print(f"Loading: {time.process_time() - started:.2f} s of CPU")
    towns = np.column_stack([gazetteer.towns.latitudes, gazetteer.towns.longitudes])
    tree = BallTree(np.radians(towns), metric="haversine")

    positions = list(map(position, rows))
    nearest = tree.query(np.radians(positions))[1][:, 0]
    print("Nearest town:", accuracy(rows, list(map(gazetteer.place_of, nearest)))[0])
    shares, mistakes = accuracy(rows, [gazetteer.place_at(one) or Place() for one in positions])
    print("Tagloom:", shares, *mistakes, sep="\n  ")

    # In the order of a scan: 2,000 outings, each of 50 photos within a few kilometres of a town.
    random = np.random.default_rng(0)
    centres = towns[random.choice(len(towns), _PHOTOS // 50)].repeat(50, axis=0)
    positions = [Position(*row) for row in random.normal(centres, 0.05).tolist()]
    started = time.process_time()
    for one in positions:
        gazetteer.locate(one)
    own, started = time.process_time() - started, time.process_time()
    for one in positions[::20]:
        tree.query(np.radians([one]))
    baseline = 20 * (time.process_time() - started)
    print(f"{_PHOTOS:,} photos: {own:.1f} s of CPU, {own / baseline:.2f} of a ball tree's time")


if __name__ == "__main__":
    main()
