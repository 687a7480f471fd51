"""How well a retouched photo is told from another photo that has taken its name.

python -m benchmarks.versions
"""

import io
from collections.abc import Callable

from PIL import Image, ImageEnhance, ImageOps

from benchmarks import DATA
from engine.media.versions import framing

_PHOTOS, _THUMBNAIL = 100, (256, 256)
_EDITS: dict[str, Callable[[Image.Image], Image.Image]] = {
    "Saved again": lambda p: p,
    "Halved": lambda p: p.reduce(2),
    "Turned": lambda p: p.rotate(90, expand=True),
    "Brightened": lambda p: ImageEnhance.Brightness(p).enhance(1.4),
    "Black and white": lambda p: ImageOps.autocontrast(p.convert("L"), 2),
    "Cropped by 12%": lambda p: p.crop((p.width * 0.08, 0, p.width * 0.96, p.height * 0.88)),
    "Straightened by 2°": lambda p: ImageOps.crop(p.rotate(2), min(p.size) // 30),
    "Straightened by 6°": lambda p: ImageOps.crop(p.rotate(6), min(p.size) // 12),
    "Cropped by 30%": lambda p: p.crop((0, 0, p.width * 0.7, p.height * 0.7)),
    "Cropped by half": lambda p: p.crop(
        (p.width * 0.3, p.height * 0.2, p.width * 0.8, p.height * 0.7)
    ),
}


def saved(picture: Image.Image) -> Image.Image:
    picture.save(file := io.BytesIO(), "JPEG", quality=70)
    return Image.open(file)


def thumbnail(picture: Image.Image) -> Image.Image:
    return saved(ImageOps.contain(picture, _THUMBNAIL))


def main() -> None:
    print("| New file | Taken for the same photo |\n|---|---|")
    paths = sorted((DATA / "flickr8k").rglob("*.jpg"))[:_PHOTOS]
    photos = [Image.open(path).convert("RGB") for path in paths]
    for name, edit in _EDITS.items():
        same = sum(bool(framing(saved(edit(photo)), thumbnail(photo))) for photo in photos)
        print(f"| {name} | {same} of {len(photos)} |", flush=True)

    # Neighbours in Corel show one topic, often from one shoot.
    topics = sorted((DATA / "corel5k").rglob("*.jp*g"))
    pairs = list(zip(topics[::25], topics[1::25], strict=False))
    same = [new.name for old, new in pairs if framing(Image.open(new), Image.open(old))]
    print(f"| The next photo of a Corel topic | {len(same)} of {len(pairs):,} |\n", *same)


if __name__ == "__main__":
    main()
