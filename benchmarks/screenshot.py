"""Remake docs/window.png, from photos whose licences allow it. Their dates and places are made up.

Besides the shared camera photos it needs Debian's package lomiri-wallpapers-16.04.
"""

import argparse
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

from PIL import Image, ImageOps

from benchmarks.archive import Archive, Options, Shot, write
from benchmarks.archive.story import DATA
from benchmarks.waiting import rest
from engine.cli.output import watch
from engine.library import Library
from engine.records.places import Position
from gui import translation
from gui.app import application
from gui.main_window import MainWindow

_SIZE, _TILE_HEIGHT, _LONGEST_SIDE = (1440, 860), 190, 2000
_TRIP, _SPAIN = "Trips|Picos 2024", "Places|Spain"
_SELECTED = "picosdeeuropa"
# Each day's folder and position, and its photos: the start of a file's name, and its keywords.
_DAYS = {
    "2024-09-14": ("Picos", Position(43.153, -4.623), {
        "picosdeeuropa": (),
        "friends": (_TRIP, _SPAIN, "Animals|dog"),
        "life": (_TRIP, _SPAIN),
        "aitzgorri": (_TRIP, "mountain"),
        "sunset_by": (),
    }),
    "2024-06-02": ("Brittany", Position(48.39, -4.486), {
        "william-bout": ("Places|France", "lighthouse"),
        "sunset-by-the-pier": ("sunset",),
        "rob-bye": (),
        "seeding": (),
    }),
    "2023-11-19": ("Home", Position(53.551, 9.994), {
        "empty-gps": ("Animals|cat|Mimi",),
        "book-beside": (),
        "Picture_1A": (),
        "Picture_0B": (),
        "Wine": (),
    }),
    "2022-04-05": ("Japan", Position(35.69, 139.692), {"japanese-shop": ("Places|Japan",)}),
}  # fmt: skip


def make_photos(sources: list[Path], home: Path) -> Path:
    shots = []
    for day, (folder, position, photos) in _DAYS.items():
        for number, (name, keywords) in enumerate(photos.items()):
            with Image.open(next(one for one in sources if one.name.startswith(name))) as picture:
                upright = ImageOps.exif_transpose(picture).convert("RGB")
            upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            upright.save(bare := home / f"{name}.jpg", quality=92)
            taken = datetime.fromisoformat(day) + timedelta(hours=17, minutes=-47 * number)
            shots.append(
                Shot(
                    *(f"{day[:4]} {folder}/{name}.jpg", bare, keywords, taken),
                    gps=position,
                    camera="FUJIFILM X-T4",
                    rating=5 if name.startswith("william") else None,
                    is_tagged=bool(keywords),
                )
            )
    write(Archive(Options(), shots, {}, []), home / "Pictures")
    return home / "Pictures"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wallpapers", type=Path, nargs="?", default=Path("/usr/share/backgrounds"))
    sources = [*parser.parse_args().wallpapers.glob("*.jpg"), *DATA.glob("camera/*.jpg")]
    app = application()
    translation.install("en")
    with tempfile.TemporaryDirectory() as home, Library(Path(home, "library")) as library:
        photos = watch(library.files.add([make_photos(sources, Path(home))])).photos
        watch(library.suggestions.for_photos(photos))
        window = MainWindow(library)
        window.resize(*_SIZE)
        window.toolbar.tile_size.setValue(_TILE_HEIGHT)
        window.show()
        rest(window)
        window.sidebar.tree.expandAll()
        window.grid.go_to(
            next(p.id for p in library.photos.get(photos) if p.path.stem == _SELECTED)
        )
        rest(window)
        window.grab().save(str(Path(__file__).parents[1] / "docs" / "window.png"))
        window.close()
        app.quit()


if __name__ == "__main__":
    main()
