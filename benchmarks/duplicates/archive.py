"""A folder of real photos, with made copies among bursts, look-alikes and screenshots.

A file is named `PICTURE~HOW.ext`, and the files of one PICTURE are copies of each other.
"""

import io
import random
import shutil
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import av
from PIL import Image, ImageDraw, ImageEnhance, ImageFont, ImageOps

import resources
from benchmarks import DATA

# The thresholds were chosen on the first part, and the figures come from the second.
PARTS = {"choose": ["walks"], "report": ["holidays", "portfolio"]}
_FILTERS = [Image.Resampling[name] for name in ("LANCZOS", "BICUBIC", "BILINEAR", "BOX")]
_TURNS = [Image.Transpose[f"ROTATE_{angle}"] for angle in (90, 180, 270)]
_CHAT = "see you at the station soon thanks did we pay for lunch tomorrow yes no maybe"
_WORDS = _CHAT.split()
_COPIED_SHARE, _BURST_SHARE = 0.5, 0.2
_FRAMES_APART = 3  # a tenth of a second, as in a phone's burst


def make(folder: Path, part: str) -> None:
    chance, half = random.Random(part), slice(list(PARTS).index(part), None, 2)
    folder.mkdir(parents=True)
    photos = [p for name in PARTS[part] for p in sorted((DATA / "archives" / name).glob("*.jpg"))]
    photos += sorted((DATA / "camera").glob("*.jpg"))[half]
    for people, most in (("faces/lfw", 12), ("dogs", 7)):
        many = [one for one in sorted((DATA / people).glob("*/")) if len(list(one.iterdir())) > 1]
        photos += [photo for one in many[half][:most] for photo in sorted(one.iterdir())]
    for number, photo in enumerate(photos):
        shutil.copy(photo, folder / f"photo{number}~original{photo.suffix}")
        if chance.random() < _BURST_SHARE:
            frame = _next_frame(_upright(photo), chance)
            frame.save(folder / f"next{number}~original.jpg", quality=90)
    for number, frame in enumerate(_video_frames(half)):
        frame.save(folder / f"frame{number}~original.jpg", quality=90)
    for number, screen in enumerate(_screenshots(chance)):
        screen.save(folder / f"screen{number}~original.png")
    for original in sorted(folder.iterdir()):
        if chance.random() < _COPIED_SHARE:
            for how in chance.sample(["shrunk", "saved", "turned", "sent"], chance.randint(1, 2)):
                _copy(original, how, chance)


def _upright(path: Path) -> Image.Image:
    with Image.open(path) as picture:
        return ImageOps.exif_transpose(picture).convert("RGB")


def _copy(original: Path, how: str, chance: random.Random) -> None:
    """Without metadata or a colour profile, so that only the pixels can tell."""
    picture, suffix, quality = _upright(original), ".jpg", chance.randint(70, 92)
    picture.info = {}
    if how in ("shrunk", "sent"):
        scale = max(chance.uniform(0.25, 0.8), min(0.8, 200 / max(picture.size)))
        size = (int(picture.width * scale), int(picture.height * scale))
        picture = picture.resize(size, chance.choice(_FILTERS))
    if how == "sent":  # and forwarded
        picture.save(first := io.BytesIO(), "JPEG", quality=60)
        picture = Image.open(first)
    elif how == "saved":
        suffix, quality = chance.choice([".jpg", ".jpg", ".webp"]), chance.randint(40, 95)
    elif how == "turned":
        picture = picture.transpose(chance.choice(_TURNS))
    picture.save(
        original.with_name(original.stem.replace("original", how) + suffix), quality=quality
    )


def _next_frame(picture: Image.Image, chance: random.Random) -> Image.Image:
    """From the hand, from a tripod while something small moves, or with another exposure."""
    (width, height), kind = picture.size, chance.choice(["hand", "tripod", "bracket"])
    if kind == "bracket":
        return ImageEnhance.Brightness(picture).enhance(chance.choice([0.8, 1.2]))
    if kind == "hand":
        x, y = (chance.uniform(0.004, 0.02) * side for side in picture.size)
        return picture.resize(picture.size, box=(x, y, width, height))
    side, frame = max(picture.size) // 12, picture.copy()
    left, top = (length // 2 - side // 2 for length in picture.size)
    frame.paste(picture.crop((left, top, left + side, top + side)), (left + side // 2, top))
    return frame


def _video_frames(half: slice) -> Iterator[Image.Image]:
    clips = [path for path in sorted((DATA / "videos").iterdir()) if path.suffix != ".tsv"]
    for clip in clips[half]:
        with av.open(clip) as container:
            frames = islice(container.decode(video=0), 0, 10 * _FRAMES_APART, _FRAMES_APART)
            yield from (frame.to_image() for frame in frames)  # type: ignore[no-untyped-call]


def _screenshots(chance: random.Random) -> Iterator[Image.Image]:
    """Of a chat: each differs from the last in one message, or only in the clock's minute."""
    font = ImageFont.truetype(min((resources.FOLDER / "fonts").glob("*.otf")), 42)
    messages = [" ".join(chance.sample(_WORDS, 4)) for _ in range(12)]
    for minute in range(30):
        if minute % 3:
            messages[chance.randrange(len(messages))] = " ".join(chance.sample(_WORDS, 4))
        draw = ImageDraw.Draw(screen := Image.new("RGB", (1080, 2340), "#efe7de"))
        draw.rectangle((0, 0, 1080, 230), "#075e54")
        draw.text((40, 20), f"10:{minute:02}", "white", font)
        for row, message in enumerate(messages):
            left, top = 40 + 240 * (row % 2), 280 + 160 * row
            draw.rounded_rectangle((left, top, left + 760, top + 120), 24, "white")
            draw.text((left + 30, top + 35), message, "black", font)
        yield screen
