"""Run the main job with an installed Tagloom, from another folder, as its user would.

python packaging/try_out.py [--without-model] COMMAND...
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import av
import imagecodecs
import numpy as np
from PIL import ExifTags, Image

_BERGEN = {1: "N", 2: (60, 23, 24), 3: "E", 4: (5, 19, 12)}  # as EXIF's GPS tags
_WINDOW_SECONDS = 20


def make_files(folder: Path) -> None:
    """One for each reader that is imported only when it is needed."""
    squares = np.indices((8, 8)).sum(axis=0) % 2 == 0
    board = Image.fromarray(squares).resize((256, 256)).convert("RGB")
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo).update(_BERGEN)
    board.save(folder / "board.jpg", exif=exif)
    sky = np.full((64, 64, 3), (90, 160, 250), np.uint8)
    (folder / "deep.tif").write_bytes(imagecodecs.tiff_encode(sky / np.float32(255)))
    (folder / "new.jxl").write_bytes(imagecodecs.jpegxl_encode(sky))
    with av.open(str(folder / "clip.mp4"), "w") as container:
        stream = container.add_stream("mpeg4", 1, width=64, height=64)
        for frame in [av.VideoFrame.from_ndarray(sky, "rgb24")] * 3 + [None]:
            container.mux(stream.encode(frame))


def expect(found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"Expected {wanted}, and got {found}.")


def try_out(command: Sequence[str], folder: Path, *, with_model: bool, with_exiftool: bool) -> None:
    def tagloom(*words: str) -> list[dict[str, Any]]:
        print("tagloom", *words, flush=True)
        call = [*command, *words, "--json", "--library", "library"]
        return list(map(json.loads, subprocess.check_output(call, cwd=folder).splitlines()))

    (folder / "photos").mkdir()
    make_files(folder / "photos")
    tagged = tagloom("tag", "photos", "--add", "Ærø")
    expect([record["media"] for record in tagged], ["photo", "video", "photo", "photo"])
    expect([record["place"]["city"] for record in tagloom("search", "place:Norway")], ["Bergen"])
    tagloom("export", "photos")
    expect("Ærø" in (folder / "photos" / "clip.mp4.xmp").read_text("utf-8"), True)
    if with_exiftool:
        tagloom("export", "photos/board.jpg", "--embed")
        expect("Ærø".encode() in (folder / "photos" / "board.jpg").read_bytes(), True)
    tagloom("edit", "photos/board.jpg", "--place", "Lisbon, Portugal", "--date", "2019-07-14")
    tagloom("share", "photos/board.jpg", "--to", "shared.zip")
    expect((folder / "shared.zip").exists(), True)
    if not with_model:
        return
    suggested = tagloom("suggest", "photos", "--top", "3")
    expect([len(record["suggestions"]) for record in suggested], [3] * 4)
    best = tagloom("search", '"a black and white checkerboard"', "--closest")[0]
    expect(Path(best["path"]).name, "board.jpg")
    tagloom("backup", "backup.sqlite")
    tagloom("restore", "backup.sqlite")

    print("tagloom photos", flush=True)
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with suppress(subprocess.TimeoutExpired):
        window = [*command, "--library", "library", "photos"]
        status = subprocess.call(window, cwd=folder, env=offscreen, timeout=_WINDOW_SECONDS)
        sys.exit(f"The window closed by itself, with status {status}.")
    expect([log.read_text("utf-8") for log in folder.rglob("*.log") if log.stat().st_size], [])


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "--without-model"]
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        command = [os.path.abspath(word) if os.path.exists(word) else word for word in words]
        try_out(
            command,
            Path(temporary),
            with_model=words == sys.argv[1:],
            with_exiftool=bool(shutil.which("exiftool")),
        )
    print("It works.")
