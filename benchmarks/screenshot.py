"""Remake docs/window.png from the camera photos that are CC0 or in the public domain."""

import csv
import shutil
import tempfile
import time
from pathlib import Path

from benchmarks import data
from engine.cli.output import watch
from engine.library import Library
from gui.app import application
from gui.main_window import MainWindow

_TAGS = {
    "sunset-by-the-pier": ["Places|Coast", "pier", "sunset"],
    "william-bout-lighthouse": ["Places|Coast", "lighthouse"],
    "japanese-shop": ["Places|Japan"],
    "empty-gps": ["Pets|Mimi"],
}


def main() -> None:
    with (data.DATA / "camera" / "SOURCES.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    app = application()
    with tempfile.TemporaryDirectory() as home, Library(Path(home, "library")) as library:
        (folder := Path(home, "Pictures")).mkdir()
        for row in rows:
            if row["licence"] in ("CC0", "public domain"):
                shutil.copy(data.DATA / "camera" / row["file"], folder)
        photos = {
            p.path.stem: p.id for p in library.photos.get(watch(library.files.add([folder])).photos)
        }
        library.tags.add_each({photos[name]: words for name, words in _TAGS.items()})
        watch(library.suggestions.for_photos(list(photos.values())))
        window = MainWindow(library)
        window.resize(1280, 640)
        window.toolbar.tile_size.setValue(260)
        window.show()
        for step in range(400):
            if step == 150:
                window.sidebar.expandAll()
                window.grid.go_to(photos["empty-gps"])
            app.processEvents()
            time.sleep(0.02)
        window.grab().save(str(Path(__file__).parents[1] / "docs" / "window.png"))
        window.close()


if __name__ == "__main__":
    main()
