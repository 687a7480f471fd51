"""How large libraries behave, in the engine and in the real window (which needs a display).

Each part runs in a process of its own, for the sake of its memory figure. The first row is the
baseline: one product of all the vectors with one other, the least that any search can cost.
"""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.progress import finish
from engine.library import Library

QUERIES = ("dog", "tag:dog", "(bus OR cat) -person", "animals")


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def baseline(home: Path) -> Iterator[tuple[str, float]]:
    with Library(home / "library") as library:
        vectors = np.ones((library.photos.state_counts()["all"], 768), np.float32)
    yield "Baseline, ms", milliseconds(lambda: vectors @ vectors[0], 21)


def engine(home: Path) -> Iterator[tuple[str, float]]:
    (home / "library" / "codes.npz").unlink(missing_ok=True)
    with Library(home / "library") as library:
        yield (
            "Rescan with nothing changed, ms",
            milliseconds(lambda: finish(library.files.rescan()), 3),
        )
        model = library.model
        yield "Load the vectors, ms", milliseconds(model.offered_words)
        yield "Recode the whole library, ms", milliseconds(lambda: finish(model.learn()))
        library.search.find("pizza")
        for query in QUERIES:
            yield (
                f"Query `{query}` the first time, ms",
                milliseconds(partial(library.search.find, query)),
            )
        edit = library.tags.edit([2], add=["car"])
        finish(model.learn())
        slowest = max(milliseconds(partial(library.search.find, query)) for query in QUERIES)
        yield "The slowest of those after a click, ms", slowest
        library.replay(edit.inverse())
        yield "Find the stacks, ms", milliseconds(model.stacks)
        description = '"a dog catching a frisbee"'
        library.search.find(description)
        yield (
            "Description, once encoded, ms",
            milliseconds(lambda: library.search.find(description), 5),
        )


def few(home: Path) -> Iterator[tuple[str, float]]:
    """With 50 tagged photos, a new one enters the shortlists of many."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(home / "library", Path(scratch, "library"))
        with closing(Catalog(folder)) as catalog:
            catalog.database.write("DELETE FROM tags WHERE photo > 250")
        with Library(folder) as library:

            def count() -> None:
                finish(library.suggestions.learn())
                finish(library.suggestions.counts())

            count()
            library.tags.edit([2], add=["car"])
            yield "Accept to every count with 50 tagged photos, ms", milliseconds(count)


def window(home: Path) -> Iterator[tuple[str, float]]:
    from benchmarks.scale_window import measure

    yield from measure(home, float(os.environ["STARTED"]))


PARTS = {part.__name__: part for part in (baseline, engine, few, window)}


def run_parts(home: Path, parts: list[str]) -> dict[str, float]:
    figures = {}
    for part in parts:
        command = [sys.executable, "-m", "benchmarks.scale", "--run", part, "--keep", home]
        os.environ["STARTED"] = str(time.time())
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
        print(output, end="", file=sys.stderr)
        figures |= dict(map(json.loads, output.splitlines()))
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="make the libraries here, or use those here")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--run", choices=PARTS, help=argparse.SUPPRESS)
    arguments, columns = parser.parse_args(), []
    if arguments.run:
        for figure in PARTS[arguments.run](arguments.keep):
            print(json.dumps(figure), flush=True)
        return
    from benchmarks.large_library import generate

    with tempfile.TemporaryDirectory() as scratch:
        for size in arguments.sizes:
            home = (arguments.keep or Path(scratch)) / str(size)
            if not home.exists():
                generate(home, size)
            columns.append(run_parts(home, arguments.parts))
    print("| Photos |", " | ".join(f"{size:,}" for size in arguments.sizes), "| Growth |")
    for name in columns[0]:
        values = [column[name] for column in columns]
        cells = " | ".join(f"{value:,.{0 if value >= 10 else 1}f}" for value in values)
        print(f"| {name} | {cells} | {values[-1] / values[0]:.1f} |")


if __name__ == "__main__":
    main()
