"""How large libraries behave, in the engine and in the real window (which needs a display).

Each part runs in a process of its own, for the sake of its memory figure. The first row is the
baseline: one product of all the vectors with one other, the least that any search can cost.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from engine.common.progress import finish
from engine.common.system import importing, keep_blas_to_one_thread
from engine.library import Library

MAIN = Path(__file__).parents[1] / "main.py"
QUERIES = ("dog", "tag:dog", "(bus OR cat) -person", "animals", "dog Norway 2012")
Figures = Iterator[tuple[str, float]]


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))


def memory(when: str) -> Figures:
    """The system takes the pages of mapped files back when it needs them."""
    now, peak = psutil.Process().memory_info(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield f"Memory {when}, MB", (now.rss - now.shared) / 1e6
    yield f"Memory {when}, at its peak and with mapped files, MB", peak / 1000


def baseline(home: Path) -> Figures:
    with Library(home / "library") as library:
        vectors = np.ones((library.photos.state_counts()["all"], 768), np.float32)
    yield "Baseline, ms", milliseconds(lambda: vectors @ vectors[0], 21)


def engine(home: Path) -> Figures:
    """It leaves the library as a window would: with everything learned."""
    for learned in ("codes", "lessons", "matches", "guesses"):
        (home / "library" / "indexes" / f"{learned}.npz").unlink(missing_ok=True)
    with Library(home / "library") as library:
        rescan, suggestions = library.files.rescan, library.suggestions
        yield "Rescan with nothing changed, ms", milliseconds(lambda: finish(rescan()), 3)
        yield (
            "Learn the whole library afresh, ms",
            milliseconds(lambda: finish(suggestions.learn())),
        )
        yield "Count every keyword, ms", milliseconds(lambda: finish(suggestions.counts()))
        finish(suggestions.counts(own=False))
        yield "Find the stacks, ms", milliseconds(library.stacks.find)
        describe = partial(library.search.find, '"a dog catching a frisbee"')
        describe()
        yield "A description, once encoded, ms", milliseconds(describe, 5)


def commands(home: Path) -> Figures:
    for query in QUERIES:
        words = ["search", query, "--limit", "100", "--library", home / "library"]
        command = [sys.executable, MAIN, *words]
        search = partial(subprocess.run, command, check=True, capture_output=True)
        yield f"Query `{query}` as a command, ms", milliseconds(search, 3)


def window(home: Path) -> Figures:
    with importing():  # as main.py does
        from benchmarks.scale_window import measure

    yield from measure(home, float(os.environ["STARTED"]))


PARTS = {part.__name__: part for part in (baseline, engine, commands, window)}


def run_parts(home: Path, parts: list[str]) -> dict[str, float]:
    keep_blas_to_one_thread()  # as main.py does
    figures = {}
    for part in parts:
        command = [sys.executable, "-m", "benchmarks.scale", "--run", part, "--keep", home]
        os.environ["STARTED"] = str(time.time())
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            for line in process.stdout or ():
                print(line, end="", file=sys.stderr)
                figures |= dict([json.loads(line)])
        if process.returncode:
            sys.exit(f"The part {part} failed.")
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
