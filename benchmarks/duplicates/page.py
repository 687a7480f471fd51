"""How long the Duplicates page takes to get its sets, in a library where each photo is thrice."""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import permutations
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.results import Result
from engine.library import Library
from engine.records.results import Order
from engine.records.timeline import Stacking
from engine.workflows.duplicates.analysers import CopyAnalyser

_A_FOLDER = 1000


def generate(home: Path, size: int) -> None:
    """No files: of each three rows, two are identical and the third is a smaller copy."""
    with closing(Catalog(home)) as catalog, catalog.transaction():
        for first in range(0, size, _A_FOLDER):
            names = [f"IMG_{number:07}.jpg" for number in range(first, first + _A_FOLDER)]
            catalog.photos.add(str(home / "photos" / str(first)), names)
        catalog.database.write(
            """UPDATE photos SET identity = id / 3 * 2 + 1 + (id % 3 = 2), camera = 'Camera',
                   width = iif(id % 3 = 2, 1600, 4000), height = iif(id % 3 = 2, 1200, 3000),
                   file_stamp = '3000000:0:0', modified = datetime(1500000000 + id, 'unixepoch')"""
        )
        analyser, results = CopyAnalyser(catalog), []
        for original in range(1, size // 3 * 2, 2):
            for one, other in permutations((original, original + 1)):
                rows = {"others": np.array([other]), "differences": np.array([0.5])}
                results.append(Result(one, analyser.version, 1, rows))
        analyser.store.add(results)


def _seconds(home: Path, work: Callable[[Library], object]) -> float:
    """From a library that was just opened, so with nothing in memory."""
    with Library(home) as library:
        started = time.perf_counter()
        work(library)
        return time.perf_counter() - started


def _timeline(library: Library) -> None:
    library.photos.timeline(library.photos.everything(Order.NAME).photos, Order.DATE, Stacking())


def _page(library: Library) -> None:
    sets = library.duplicates.sets()
    library.photos.get([photo for one in sets[:100] for photo in one.photos])
    print(f"{len(sets):,} sets")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=100_000)
    with tempfile.TemporaryDirectory() as folder:
        generate(home := Path(folder), parser.parse_args().size)
        _seconds(home, _timeline)  # which saves the indexes that every start reads
        timeline, page = _seconds(home, _timeline), _seconds(home, _page)
    print(f"the page: {page:.2f} s, {page / timeline:.1f} times the timeline's {timeline:.2f} s")


if __name__ == "__main__":
    main()
