"""What a new user waits for after adding a large folder in the real window, with the model there.

The photos are copies of COCO's, each with image data and a date of its own. The baseline is
reading them all in a scan, which a window would otherwise have to wait for.
"""

import argparse
import io
import os
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from PIL import Image
from PIL.ExifTags import IFD, Base

from benchmarks import data
from benchmarks.scale_window import shows_thumbnails
from benchmarks.waiting import Figures, until
from engine.common.progress import finish
from engine.common.system import keep_blas_to_one_thread
from engine.library import Library
from engine.records.events import Work
from gui.app import application
from gui.main_window import MainWindow

_PER_FOLDER, _SOURCES = 250, 200
_FIRST, _APART = datetime(2005, 1, 1, 8), timedelta(minutes=97)
_NO_DATE = "0000:00:00 00:00:00"


def write_photos(root: Path, count: int) -> None:
    exif, sources = Image.Exif(), []
    exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = _NO_DATE
    for source in data.load("coco/test").paths[:_SOURCES]:
        Image.open(source).convert("RGB").save(file := io.BytesIO(), "JPEG", exif=exif)
        sources.append(file.getvalue())
    for number in range(count):
        path, taken = root / str(number // _PER_FOLDER) / f"{number}.jpg", _FIRST + number * _APART
        date = f"{taken:%Y:%m:%d %H:%M:%S}".encode()
        jpeg = sources[number % _SOURCES].replace(_NO_DATE.encode(), date, 1)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(jpeg[:-2] + b"%08d" % number + jpeg[-2:])
        os.utime(path, (taken.timestamp(),) * 2)


def waits(window: MainWindow, photos: Path) -> Figures:
    tiles, start = window.tiles, time.perf_counter()

    def is_all_suggested() -> bool:
        return bool(tiles.visible) and tiles.suggestions.keys() >= set(tiles.visible)

    awaited: dict[str, Callable[[], object]] = {
        "The grid has tiles": lambda: tiles.visible,
        "Every tile on the screen has its picture": lambda: shows_thumbnails(window),
        "The first suggestions": lambda: tiles.suggestions,
        "Suggestions for the whole screen": is_all_suggested,
        "The scan has ended": lambda: not window.session.scheduler.is_busy(Work.SCAN),
    }
    window.folders.watch.add([photos])
    while awaited:
        until(lambda: any(has_come() for has_come in awaited.values()))
        for name in [name for name, has_come in awaited.items() if has_come()]:
            del awaited[name]
            yield name, time.perf_counter() - start
    middle = window.grid.photos[len(window.grid.photos) // 2]
    window.grid.go_to(middle)
    waited = until(lambda: middle in tiles.visible and is_all_suggested())
    yield f"Suggestions for {len(tiles.visible)} tiles after a jump", waited / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=int, nargs="?", default=50_000)
    count, app = parser.parse_args().photos, application()
    keep_blas_to_one_thread()  # as main.py does
    with tempfile.TemporaryDirectory() as scratch:
        photos = Path(scratch, "photos")
        write_photos(photos, count)
        with Library(Path(scratch, "baseline")) as library:
            baseline = until(lambda: True, lambda: finish(library.files.add([photos]))) / 1000
        print(f"Baseline: {baseline:.1f} s")
        with Library(Path(scratch, "library")) as library:
            window = MainWindow(library)
            window.show()
            until(lambda: window.session.has_learned and not window.session.busy)
            for name, seconds in waits(window, photos):
                print(f"{name}: {seconds:.1f} s, {seconds / baseline:.2f} of it", flush=True)
            window.close()
    app.quit()


if __name__ == "__main__":
    main()
