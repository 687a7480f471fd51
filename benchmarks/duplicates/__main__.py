"""Precision and recall of `tagloom duplicates`, counted in pairs of files."""

import argparse
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from pathlib import Path

from benchmarks.duplicates.archive import PARTS, make
from engine.common.progress import finish
from engine.library import Library


def _pairs(sets: Iterable[Iterable[str]]) -> set[tuple[str, str]]:
    return {pair for names in sets for pair in combinations(sorted(names), 2)}


def measure(folder: Path, library: Library) -> None:
    paths = library.photos.paths(finish(library.files.add([folder])).photos)
    started = time.process_time()
    finish(library.duplicates.look())
    seconds, sets = time.process_time() - started, library.duplicates.sets()
    truth = defaultdict(list)
    for path in paths.values():
        truth[path.name.partition("~")[0]].append(path.name)
    true, found = _pairs(truth.values()), _pairs([paths[p].name for p in s.photos] for s in sets)
    kinds = Counter(name.rstrip("0123456789") for name in truth)
    print(f"{len(paths)} files of {dict(kinds)}, {len(true)} true pairs")
    right = len(true & found)
    print(f"precision {right / len(found):.3f}, recall {right / len(true):.3f}")
    for how in ("shrunk", "saved", "turned", "sent"):
        some = {pair for pair in true if "~original" in str(pair) and f"~{how}" in str(pair)}
        print(f"  {how}: {len(some & found)} of {len(some)} found with their original")
    originals = sum("~original" in paths[one.keep].name for one in sets)
    print(f"the original is kept in {originals} of {len(sets)} sets")
    print(f"{1000 * seconds / len(paths):.0f} ms of processor time a file")
    for pair in sorted(found - true):
        print("  wrong:", *pair)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, default="report")
    part = parser.parse_args().part
    with tempfile.TemporaryDirectory() as home, Library(Path(home, "library")) as library:
        make(Path(home, "photos"), part)
        measure(Path(home, "photos"), library)


if __name__ == "__main__":
    main()
