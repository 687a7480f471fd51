"""A small library for the manual's pictures, and a window on it.

Its photos are framings of six that are CC0 or in the public domain. Their dates, places, camera
and keywords are made up; the suggestions are the real model's.
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from benchmarks import DATA
from benchmarks.archive import Archive, Options, Shot, write
from benchmarks.waiting import rest
from engine.cli.output import watch
from engine.library import Library
from engine.records.places import Position
from gui import translation
from gui.app import application
from gui.main_window import MainWindow

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WALK_KEYWORDS = ("Brittany 2024", "coastal path", "for the calendar")

_LONGEST_SIDE, _TILE_HEIGHT = 1600, 150
_BETWEEN_SHOTS = timedelta(minutes=6)
_WHOLE = (0, 0, 1, 1)


class _Outing(NamedTuple):
    folder: str
    end: str
    position: Position
    shots: dict[str, tuple[str, tuple[float, ...]]]  # the newest first: a source and its edges


_OUTINGS = (
    _Outing("2024 Coast", "2024-06-02T21:10", Position(48.39, -4.486), {
        "lighthouse": ("william-bout-lighthouse", (0.08, 0, 0.92, 1)),
        "tower": ("william-bout-lighthouse", (0.37, 0.2, 0.65, 0.85)),
        "pier": ("sunset-by-the-pier", _WHOLE),
        "dusk": ("sunset-by-the-pier", (0.15, 0.05, 0.75, 0.65)),
        "beach": ("rob-bye", _WHOLE),
        "cliff": ("rob-bye", (0, 0.15, 0.48, 1)),
        "surf": ("rob-bye", (0.36, 0.22, 1, 0.8)),
    }),
    _Outing("2023 Home", "2023-11-19T15:00", Position(53.551, 9.994), {
        "cat": ("empty-gps", _WHOLE),
        "book": ("book-beside-flowers", _WHOLE),
        "nap": ("empty-gps", (0.1, 0.12, 0.9, 0.8)),
        "flowers": ("book-beside-flowers", (0, 0, 1, 0.5)),
    }),
    _Outing("2022 Japan", "2022-04-05T22:00", Position(35.69, 139.692), {
        "shop": ("japanese-shop", _WHOLE),
        "bicycle": ("japanese-shop", (0.66, 0.3, 1, 0.95)),
    }),
)  # fmt: skip
_TAGGED = {
    "nap": ("Mimi", "at home", "lazy Sunday"),
    "book": ("still life", "at home", "lazy Sunday"),
    "flowers": ("still life", "at home", "lazy Sunday"),
    "shop": ("Japan 2022", "night walk", "street"),
}


def _make_photos(home: Path) -> Path:
    shots = []
    for outing in _OUTINGS:
        for number, (name, (source, edges)) in enumerate(outing.shots.items()):
            with Image.open(DATA / "camera" / f"{source}.jpg") as picture:
                upright = ImageOps.exif_transpose(picture).convert("RGB")
            framed = upright.crop([a * b for a, b in zip(edges, upright.size * 2, strict=True)])
            framed.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            framed.save(bare := home / f"{name}.jpg", quality=92)
            shot = Shot(
                f"{outing.folder}/{name}.jpg",
                bare,
                _TAGGED.get(name, ()),
                datetime.fromisoformat(outing.end) - number * _BETWEEN_SHOTS,
                gps=outing.position,
                camera="FUJIFILM X-T4",
                is_tagged=name in _TAGGED,
            )
            shots.append(shot)
    write(Archive(Options(), shots, {}, []), home / "Pictures")
    return home / "Pictures"


@contextmanager
def sample_window(width: int, height: int) -> Iterator[tuple[MainWindow, dict[str, int]]]:
    """The window at rest, and its photos by name."""
    app = application()
    translation.install("en")
    with tempfile.TemporaryDirectory() as home, Library(Path(home, "library")) as library:
        photos = watch(library.files.add([_make_photos(Path(home))])).photos
        watch(library.suggestions.for_photos(photos))
        window = MainWindow(library)
        window.resize(width, height)
        window.toolbar.tile_size.setValue(_TILE_HEIGHT)
        window.show()
        rest(window)
        try:
            yield window, {photo.path.stem: photo.id for photo in library.photos.get(photos)}
        finally:
            window.close()
            app.quit()
