"""The gazetteer's files, which benchmarks/gazetteer makes. Their parts load one by one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import resources

FILE = resources.FOLDER / "gazetteer.npz"
BORDERS_FILE = resources.FOLDER / "borders.npz"  # apart, since it has a licence of its own

DEGREE = 1000  # positions are stored in steps of about 100 m


def numbers(part: str) -> NDArray[Any]:
    with np.load(FILE) as parts:
        array: NDArray[Any] = parts[part]
    return array


def lines(part: str) -> list[str]:
    return numbers(part).tobytes().decode().split("\n")
