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
from PIL.ExifTags import IFD, Base

from engine.common.progress import finish
from engine.library import Library

_PER_FOLDER, _TAGGED_ONE_IN = 250, 5
_KINDS = ("bare", "with EXIF", "with sidecars", "identical")
_SIDECAR = """<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:subject><rdf:Bag><rdf:li>boat</rdf:li></rdf:Bag></dc:subject>
</rdf:Description></rdf:RDF></x:xmpmeta>"""


def write_photos(root: Path, count: int, kind: str) -> None:
    exif = Image.Exif()
    if kind == "with EXIF":
        exif.update({Base.Make: "Canon", Base.Model: "Canon EOS R6", Base.Orientation: 1})
        exif.get_ifd(IFD.Exif).update(
            {
                Base.DateTimeOriginal: "2024:07:01 12:00:05",
                Base.FNumber: 4.0,
                Base.FocalLength: 35.0,
            }
        )
    Image.effect_noise((64, 48), 50).save(file := io.BytesIO(), "JPEG", exif=exif if exif else b"")
    jpeg = file.getvalue()
    for number in range(count):
        path = root / str(number // _PER_FOLDER) / f"{number % _PER_FOLDER}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        mark = b"%08d" % (0 if kind == "identical" else number)  # inside the image data
        path.write_bytes(jpeg[:-2] + mark + jpeg[-2:])
        if kind == "with sidecars":
            path.with_suffix(".jpg.xmp").write_text(_SIDECAR)


def list_files(root: Path) -> None:
    """The baseline: the least that any rescan must do."""
    for folder, _, names in os.walk(root):
        for name in names:
            os.stat(os.path.join(folder, name))


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(count: int, kind: str) -> list[float]:
    with TemporaryDirectory() as temporary, Library(Path(temporary, "library")) as library:
        root = Path(temporary, "photos")
        write_photos(root / "old", count, kind)

        def scan() -> list[int]:
            return finish(library.files.add([root])).photos

        times = [cpu_seconds(lambda: list_files(root)), cpu_seconds(scan)]
        times.append(min(cpu_seconds(scan) for _ in range(3)))
        library.tags.edit(scan()[::_TAGGED_ONE_IN], add=["tagged"])
        (root / "old").rename(root / "new")
        return [*times, cpu_seconds(scan)]


def main() -> None:
    print("CPU microseconds for each file, and in brackets as a ratio to the listing\n")
    print(
        "| Files | Listing | First scan | Rescan | After renaming the folder |\n" + "|---" * 5 + "|"
    )
    for kind in _KINDS:
        for count in list(map(int, sys.argv[1:])) or (1000, 10_000):
            listing, *scans = (1e6 * one / count for one in measure(count, kind))
            cells = " | ".join(f"{scan:,.0f} ({scan / listing:.0f})" for scan in scans)
            print(f"| {count:,} {kind} | {listing:.1f} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
