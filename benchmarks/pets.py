"""Pets by name: `python -m benchmarks.pets`. Each named dog is tagged on three photos."""

import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from benchmarks import DATA, data
from engine.cli.output import watch
from engine.library import Library

_EXAMPLES, _DRAWS, _PAIRS, _SIDE = 3, 8, 30, 224
_NAMES = ("Rex", "Bella", "Luna", "Max", "Daisy", "Bruno", "Milo", "Nala", "Socks")
# How many dogs are named, and how many strangers the library has beside them.
_HOUSEHOLDS = ((9, 4), (2, 11), (1, 12), (2, 0), (1, 0))


def measure(library: Library, dogs_of: dict[int, set[str]], named: list[str], seed: int) -> Counter:
    """Counts of right, given and wanted names, by the number of dogs in the photo."""
    chance, names, examples = (
        np.random.default_rng(seed),
        dict(zip(named, _NAMES, strict=False)),
        {},
    )
    for dog, name in names.items():
        alone = [photo for photo, dogs in dogs_of.items() if dogs == {dog}]
        examples |= {photo: [name] for photo in chance.choice(alone, _EXAMPLES, False).tolist()}
    library.tags.add_each(examples)
    asked, counts = [photo for photo in dogs_of if photo not in examples], Counter()
    for photo, found in watch(library.suggestions.for_photos(asked)).items():
        given = {one.keyword for one in found} & set(_NAMES)
        wanted, size = {names[dog] for dog in dogs_of[photo] & set(names)}, len(dogs_of[photo])
        counts.update({("right", size): len(given & wanted), ("given", size): len(given)})
        counts["wanted", size] += len(wanted)
    library.tags.edit(list(examples), remove=_NAMES[: len(named)])
    return counts


def report(title: str, counts: Counter, size: int = 1) -> None:
    right, given, wanted = (counts[part, size] for part in ("right", "given", "wanted"))
    print(f"| {title} | {right / max(given, 1):.2f} | {right / wanted:.2f} |", flush=True)


def split_of(paths: list[Path], vectors: np.ndarray, regions: np.ndarray) -> data.Split:
    return data.Split("dogs", paths, [], np.empty((len(paths), 0), bool), vectors, regions)


def draw(paths: list[Path], named: int, strangers: int, seed: int) -> tuple[list[str], list[str]]:
    sizes = Counter(path.parent.name for path in paths)
    dogs = np.random.default_rng(seed).permutation(sorted(sizes)).tolist()
    own = [dog for dog in dogs if sizes[dog] > _EXAMPLES][:named]
    return own, [dog for dog in dogs if dog not in own][:strangers]


def households(paths: list[Path]) -> None:
    for named, strangers in _HOUSEHOLDS:
        counts = Counter()
        for seed in range(_DRAWS):
            own, others = draw(paths, named, strangers, seed)
            some = [path for path in paths if path.parent.name in own + others]
            with data.library_of(split_of(some, *data.encoded(some)), words=_NAMES) as library:
                dogs = zip(data.add(library, some), ({p.parent.name} for p in some), strict=True)
                counts += measure(library, dict(dogs), own, seed)
        report(f"{named} named, {strangers} strangers", counts)


def dated_and_in_pairs(paths: list[Path], folder: Path) -> None:
    """All in one folder at unrelated times, and with pictures of two dogs side by side."""
    chance, (vectors, regions) = np.random.default_rng(0), data.encoded(paths)
    files, dogs = [], [{path.parent.name} for path in paths]
    pictures = [Image.open(path).convert("RGB").resize((_SIDE, _SIDE)) for path in paths]
    while len(pictures) < len(paths) + _PAIRS:
        left, right = chance.choice(len(paths), 2)
        if dogs[left] != dogs[right]:
            pictures.append(Image.fromarray(np.hstack([pictures[left], pictures[right]])))
            dogs.append(dogs[left] | dogs[right])
            whole, parts = data.neural().image_encoder(True).with_regions(pictures[-1])
            vectors, regions = np.vstack([vectors, [whole]]), np.vstack([regions, [parts]])
    for number, picture in zip(chance.permutation(len(pictures)), pictures, strict=True):
        exif, day = Image.Exif(), np.datetime64("2020-01-01") + int(chance.integers(1500))
        exif[ExifTags.IFD.Exif] = {
            ExifTags.Base.DateTimeOriginal: f"{day} 12:00:00".replace("-", ":")
        }
        files.append(folder / f"{number}.jpg")
        picture.save(files[-1], exif=exif)
    with data.library_of(split_of(files, vectors, regions), words=_NAMES) as library:
        dogs_of = dict(zip(data.add(library, files), dogs, strict=True))
        owned = (draw(paths, *_HOUSEHOLDS[0], seed)[0] for seed in range(_DRAWS))
        counts = sum((measure(library, dogs_of, own, n) for n, own in enumerate(owned)), Counter())
    report("9 named, 4 strangers, at unrelated times", counts)
    report("The same, two dogs in a picture", counts, size=2)


def main() -> None:
    paths = sorted((DATA / "dogs").rglob("*.jpg"))
    print("| Dogs | Precision | Recall |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        dated_and_in_pairs(paths, Path(folder))
    households(paths)


if __name__ == "__main__":
    main()
