"""What a scan costs for each file, as the library grows.

python -m benchmarks.scanning [SIZE]...
"""

import io
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from engine.common.progress import finish
from engine.library import Library

_PER_FOLDER, _TAGGED_ONE_IN = 250, 5


def write_photos(root: Path, count: int, *, identical: bool) -> None:
    Image.effect_noise((64, 48), 50).save(file := io.BytesIO(), "JPEG")
    jpeg = file.getvalue()
    for number in range(count):
        path = root / str(number // _PER_FOLDER) / f"{number % _PER_FOLDER}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        mark = b"%08d" % (0 if identical else number)  # inside the image data
        path.write_bytes(jpeg[:-2] + mark + jpeg[-2:])


def list_files(root: Path) -> None:
    """The baseline: the least that any rescan must do."""
    for folder, _, names in os.walk(root):
        for name in names:
            os.stat(os.path.join(folder, name))


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(count: int, *, identical: bool) -> list[float]:
    with TemporaryDirectory() as temporary, Library(Path(temporary, "library")) as library:
        root = Path(temporary, "photos")
        write_photos(root / "old", count, identical=identical)

        def scan() -> list[int]:
            return finish(library.files.add([root])).photos

        times = [cpu_seconds(lambda: list_files(root)), cpu_seconds(scan), cpu_seconds(scan)]
        library.tags.edit(scan()[::_TAGGED_ONE_IN], add=["tagged"])
        (root / "old").rename(root / "new")
        return [*times, cpu_seconds(scan)]


def main() -> None:
    print("CPU microseconds for each file, and in brackets as a ratio to the listing\n")
    print(
        "| Files | Listing | First scan | Rescan | After renaming the folder |\n" + "|---" * 5 + "|"
    )
    for identical in (False, True):
        for count in list(map(int, sys.argv[1:])) or (1000, 10_000):
            listing, *scans = (1e6 * one / count for one in measure(count, identical=identical))
            cells = " | ".join(f"{scan:,.0f} ({scan / listing:.0f})" for scan in scans)
            print(f"| {count:,}{' identical' * identical} | {listing:.1f} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
