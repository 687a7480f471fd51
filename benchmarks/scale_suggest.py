"""`tagloom suggest` for one photo of a real, tagged archive, as a whole command.

Each photo is then tagged as its owner tagged it, so that the next command has something new to
learn. It uses commands alone, so `--main` can name the `main.py` of another checkout.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import DATA

_ARCHIVE, _ASKED = DATA / "archives" / "walks", 7  # its last photos


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--main", type=Path, default=Path(__file__).parents[1] / "main.py")
    parser.add_argument("--keep", type=Path, help="keep the analysed library here, or use it")
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in (_ARCHIVE / "labels.tsv").read_text().splitlines()]
    with tempfile.TemporaryDirectory() as scratch:
        kept, library = arguments.keep or Path(scratch, "kept"), Path(scratch, "library")

        def seconds(*words: object) -> float:
            command = [sys.executable, arguments.main, *map(str, words), "--library", library]
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            return time.perf_counter() - start

        if kept.exists():
            shutil.copytree(kept, library)
        labels = Path(scratch, "labels.tsv")
        labels.write_text("".join(f"{_ARCHIVE / name}\t{tags}\n" for name, tags in rows[:-_ASKED]))
        seconds("index", _ARCHIVE)
        seconds("tag", "--from", labels)
        seconds("suggest", _ARCHIVE / rows[0][0])  # which encodes the keywords' names
        shutil.copytree(library, kept, dirs_exist_ok=True)
        times = []
        for name, tags in rows[-_ASKED:]:
            suggest = ("suggest", _ARCHIVE / name)
            times.append((seconds("show", _ARCHIVE / name), seconds(*suggest), seconds(*suggest)))
            seconds("tag", _ARCHIVE / name, *(f"--add={tag}" for tag in tags.split(";")))
    baseline, *others = map(statistics.median, zip(*times, strict=True))
    print(f"Baseline, `show` for one photo: {baseline:.2f} s")
    for name, median in zip(("after a photo was tagged", "once more"), others, strict=True):
        print(f"`suggest`, {name}: {median:.2f} s, {median / baseline:.1f} times the baseline")


if __name__ == "__main__":
    main()
