"""Blur, monochrome and screenshots: `python -m benchmarks.quality [SCREENSHOTS]...`.

The limits were chosen on other pictures: every second photo of the sets below, COCO's test
photos, and screenshots from the manuals of Debian Edu, GNOME and GnuCash.
Each SCREENSHOTS is a folder that has nothing else.

Published photos are hardly ever blurry, so most of the blurry ones here are made from sharp ones.
The only real ones are among the small crops of dogs' heads. All labels are a model's.
"""

import argparse
import io
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from benchmarks import DATA, data
from engine.annotation.scenes import Scenes
from engine.catalog.quality import BLURRY_BELOW
from engine.catalog.result_table import Rows
from engine.media.decode import decode
from engine.media.label_files import read_label_file
from engine.workflows.quality.analyser import QualityAnalyser, measured
from engine.workflows.words.built_in import built_in

_SETS = ("archives", "ade20k", "flickr8k", "subjects")
# By their places among the first of coco/train.tsv, and among the dogs' sorted paths.
_COCO_LABELLED = 612
_MONOCHROME = (
    *(13, 66, 80, 86, 107, 108, 120, 178, 214, 226, 248, 256, 261, 270, 322, 340, 345, 356, 369),
    *(386, 411, 435, 442, 447, 454, 562, 571),
)
_SOFT_DOGS = (0, 1, 6, 9, 11, 30, 39, 54, 55, 59, 60, 61, 62, 66, 68)
_MADE = 30  # of each sort
_CHANCE = np.random.default_rng(1)


def of_files(paths: list[Path]) -> list[Rows]:
    """For photos under DATA, whose vectors are kept."""
    model, pictures = built_in().model, (decode(path, QualityAnalyser.side) for path in paths)
    return [
        measured([picture], Scenes(model, model.columns(whole[None], regions[None])))
        for picture, whole, regions in zip(pictures, *data.encoded(paths), strict=True)
    ]


def of_pictures(pictures: Iterable[Image.Image], seconds: list[float]) -> Iterator[Rows]:
    """Adds to `seconds` the processor's time for the scenes, and for the measures."""
    model, encoder = built_in().model, data.neural().image_encoder(True)
    for picture in pictures:
        start = time.process_time()
        whole, regions = encoder.with_regions(picture)
        scene, middle = (
            Scenes(model, model.columns(whole[None], regions[None])),
            time.process_time(),
        )
        rows = measured([picture], scene)
        seconds[:] = seconds[0] + middle - start, seconds[1] + time.process_time() - middle
        yield rows


def defocused(picture: Image.Image) -> Image.Image:
    return picture.filter(ImageFilter.GaussianBlur(_CHANCE.uniform(1.2, 3)))


def shaken(picture: Image.Image) -> Image.Image:
    length, angle = _CHANCE.uniform(5, 12), _CHANCE.uniform(0, np.pi)
    steps = np.linspace(-length / 2, length / 2, 13)[:, None] * (np.cos(angle), np.sin(angle))
    moved = [picture.rotate(0.001, Image.BILINEAR, translate=tuple(step)) for step in steps]
    return Image.fromarray(np.mean(moved, axis=0)[7:-7, 7:-7].astype(np.uint8))


def with_a_soft_dog(picture: Image.Image) -> Image.Image:
    """As if the focus had missed it, and caught the background."""
    side = int(_CHANCE.uniform(0.45, 0.75) * min(picture.size))
    dog = Image.open(_CHANCE.choice(_photos("dogs"))).convert("RGB").resize((side, side))
    outline = Image.new("L", dog.size)
    ImageDraw.Draw(outline).ellipse((8, 8, side - 8, side - 8), 255)
    corner = tuple(_CHANCE.integers(np.array(picture.size) - side).tolist())
    soft = ImageFilter.GaussianBlur(2.5)
    picture.paste(dog.filter(soft), corner, outline.filter(soft))
    return picture


def as_taken(picture: Image.Image) -> Image.Image:
    """With a sensor's noise and JPEG's losses."""
    noisy = np.asarray(picture) + _CHANCE.normal(0, 2, np.shape(picture))
    Image.fromarray(noisy.clip(0, 255).astype(np.uint8)).save(
        file := io.BytesIO(), "JPEG", quality=85
    )
    return Image.open(file)


def report(name: str, found: Iterable[bool], true: Iterable[int]) -> None:
    said, right = set(np.flatnonzero(list(found))), set(true)
    both = len(said & right)
    print(f"{name}: precision {both} of {len(said)}, recall {both} of {len(right)}")


def _photos(*names: str) -> list[Path]:
    return [path for name in names for path in sorted((DATA / name).rglob("*.jpg"))]


def _is_blurry(rows: Rows) -> bool:
    return bool(rows["sharpness"][0] < BLURRY_BELOW)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=Path, nargs="*")
    folders, paths, seconds = parser.parse_args().screenshots, _photos(*_SETS)[1::2], [0.0, 0.0]
    real = of_files(paths)
    print(f"Real photos taken for blurry: {sum(map(_is_blurry, real))} of {len(real)}")
    landscapes = [path for path in paths if "walks" in path.parts]
    for spoil, sharp in ((defocused, paths), (shaken, paths), (with_a_soft_dog, landscapes)):
        pictures = (Image.open(path).convert("RGB") for path in _CHANCE.choice(sharp, _MADE, False))
        made = of_pictures((as_taken(spoil(picture)) for picture in pictures), seconds)
        print(f"Made photos found, {spoil.__name__}: {sum(map(_is_blurry, made))} of {_MADE}")
    report("Blurry among the dogs", map(_is_blurry, of_files(_photos("dogs"))), _SOFT_DOGS)
    coco = of_files([one.path for one in read_label_file(DATA / "coco/train.tsv")[:_COCO_LABELLED]])
    report("Monochrome in COCO", (rows["monochrome"][0] for rows in coco), _MONOCHROME)
    files = [file for folder in folders for file in sorted(folder.rglob("*.png"))]
    screens = [*of_pictures((decode(file, QualityAnalyser.side) for file in files), seconds)]
    found = (rows["screenshot"][0] for rows in (*screens, *real, *coco))
    report(f"Screenshots among {len(real) + len(coco)} photos", found, range(len(screens)))
    print(f"The measures take {seconds[1] / seconds[0]:.1%} of the time that the scenes take.")


if __name__ == "__main__":
    main()
