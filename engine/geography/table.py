"""The gazetteer's file, which benchmarks/gazetteer makes. Its parts load one by one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import resources

FILE = resources.FOLDER / "gazetteer.npz"

DEGREE = 1000  # positions are stored in steps of about 100 m
CELLS_PER_DEGREE = 50  # of the map of countries, whose cells are about 2 km high


def numbers(part: str) -> NDArray[Any]:
    with np.load(FILE) as parts:
        array: NDArray[Any] = parts[part]
    return array


def lines(part: str) -> list[str]:
    return numbers(part).tobytes().decode().split("\n")
