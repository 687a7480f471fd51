"""Whole `tagloom index` runs with face finding on and off, with a face in half of the photos."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from benchmarks.face_model import FACES
from benchmarks.faces import lfw
from benchmarks.indexing import MAIN, save_copy
from engine.library import Library

_PORTRAIT = 0.6  # of a photo's shorter side, which makes the face a quarter of it


def make_photos(folder: Path, count: int) -> None:
    """The camera photos, each also with a portrait in it."""
    sources = sorted((FACES.parent / "camera").glob("*.jpg"))
    portraits = [paths[0] for paths in lfw.half(tuning=False).values()]
    for first, source in enumerate(sources):
        without = ImageOps.exif_transpose(Image.open(source)).convert("RGB")
        with_face, side = without.copy(), round(_PORTRAIT * min(without.size))
        with_face.paste(Image.open(portraits[first]).resize((side, side)), (side // 4, side // 4))
        for turn, number in enumerate(range(first, count, len(sources))):
            save_copy(with_face if (first + turn) % 2 else without, folder, number)


def index(folder: Path, *, faces: bool) -> tuple[float, float, int]:
    """Seconds on the clock and of the processor, and the photos in which a face was found."""
    with tempfile.TemporaryDirectory() as home:
        with Library(Path(home)) as library:
            library.change_settings(faces=faces)
        start, before = time.perf_counter(), os.times()
        command = [sys.executable, str(MAIN), "index", str(folder), "--library", home]
        subprocess.run(command, check=True, capture_output=True)
        clock, used = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
        with Library(Path(home)) as library:
            found = library.people.on(list(lfw.add(library, sorted(folder.iterdir())).values()))
    return clock, used, sum(map(bool, found.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=112)
    parser.add_argument("--rounds", type=int, default=2, help="of which the quickest counts")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        make_photos(Path(name), arguments.photos)
        runs = [
            [index(Path(name), faces=faces) for faces in (False, True)]
            for _ in range(arguments.rounds)
        ]
    off, on = np.min(runs, axis=0)
    print(f"a face was found in {on[2]:.0f} of {arguments.photos} photos")
    for column, kind in enumerate(("on the clock", "of CPU")):
        ratio = on[column] / off[column]
        print(f"{kind}: {off[column]:.1f} s without, {on[column]:.1f} s with, {ratio:.2f} times")


if __name__ == "__main__":
    main()
