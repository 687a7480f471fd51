"""Keeps the photos' sparse codes between runs, since a large library takes minutes to code."""

import zipfile
from contextlib import suppress
from pathlib import Path

import numpy as np

from engine.annotation.neighbours import Neighbours
from engine.catalog.result_table import ResultTable
from engine.common.atomic import replacing

_FILE = "codes.npz"


def save(folder: Path, table: ResultTable, neighbours: Neighbours) -> None:
    with suppress(OSError), replacing(folder / _FILE) as file:  # only a cache
        np.savez(file, allow_pickle=False, generation=table.generation, **neighbours.arrays())


def load(folder: Path, table: ResultTable) -> Neighbours:
    """No codes, if those that were saved are for another table."""
    failures = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
    with suppress(*failures), (folder / _FILE).open("rb") as file, np.load(file) as saved:
        if saved["generation"] == table.generation and len(saved["stale"]) <= len(table):
            return Neighbours.restored(saved)
    return Neighbours.none()
