"""The time and memory to import a generated Lightroom catalogue. The baseline is the first scan.

python -m benchmarks.importing [--photos N]
"""

import argparse
import multiprocessing
import random
import threading
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.lightroom_catalogue import LightroomCatalogue
from benchmarks.scanning import cpu_seconds, write_photos
from engine.common.progress import finish
from engine.library import Library

_KEYWORDS, _PEOPLE, _COLLECTIONS = 2000, 100, 200
# The share of the photos that have each. All have three keywords and a camera's date.
_RATED, _CAPTIONED, _TITLED, _PLACED, _WITH_FACE, _COLLECTED = 0.3, 0.1, 0.05, 0.1, 0.2, 0.2
_SAMPLING_SECONDS = 0.05


def generate(folder: Path, count: int) -> None:
    """The photos have no metadata, so every value of the catalogue is new to the library."""
    write_photos(root := folder / "photos", count, "bare")
    draw = random.Random(0)
    with LightroomCatalogue(folder / "generated.lrcat", "D:/Pictures/photos/") as catalogue:
        for number, path in enumerate(sorted(root.rglob("*.jpg"))):
            words = draw.sample(range(_KEYWORDS), 3)
            day = f"{2005 + number % 20}-{1 + number % 12:02}-{1 + number % 28:02}"
            photo = catalogue.add(
                path.relative_to(root).as_posix(),
                keywords=[f"Topic {word % 50}|word {word}" for word in words],
                date=f"{day}T10:{number % 60:02}:00",
                rating=draw.randint(1, 5) if draw.random() < _RATED else None,
                caption=f"Caption {number}" if draw.random() < _CAPTIONED else None,
                title=f"Title {number}" if draw.random() < _TITLED else None,
                gps=(draw.uniform(45, 52), draw.uniform(2, 15))
                if draw.random() < _PLACED
                else None,
            )
            if draw.random() < _WITH_FACE:
                catalogue.name_face(
                    photo, f"Person {draw.randrange(_PEOPLE)}", (0.2, 0.2, 0.3, 0.3)
                )
            if draw.random() < _COLLECTED:
                catalogue.collect(photo, f"Collection {draw.randrange(_COLLECTIONS)}")


def measure(folder: Path) -> None:
    process, memory, is_over = psutil.Process(), [0], threading.Event()

    def sample() -> None:
        while not is_over.wait(_SAMPLING_SECONDS):
            memory.append(process.memory_info().rss)

    with Library(folder / "library") as library:

        def import_it() -> None:
            assert not finish(library.importing.run(folder / "generated.lrcat", {})).missing

        scan = cpu_seconds(lambda: finish(library.files.add([folder / "photos"])))
        threading.Thread(target=sample, daemon=True).start()
        times = {"first scan": scan, "import": cpu_seconds(import_it)}
        is_over.set()
        times["second import"] = cpu_seconds(import_it)
        times["undo"] = cpu_seconds(lambda: finish(library.history.undo()))
    for name, seconds in times.items():
        print(f"{name}: {seconds:.1f} s of CPU, {seconds / scan:.2f} times the first scan")
    print(f"memory while importing: {max(memory) / 1e6:,.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=100_000)
    count = parser.parse_args().photos
    with TemporaryDirectory() as folder:
        # In another process, for the sake of the memory figure.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            pool.submit(generate, Path(folder), count).result()
        measure(Path(folder))


if __name__ == "__main__":
    main()
