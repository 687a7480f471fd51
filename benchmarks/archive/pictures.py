"""Deal out the shared training photos, each once for as long as they last."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from benchmarks.archive.world import PEOPLE
from engine.media.label_files import read_label_file

_PORTRAITS_OF_A_REGULAR = 10


class Picture(NamedTuple):
    path: Path
    things: tuple[str, ...] = ()
    person: str | None = None


class Pictures:
    def __init__(self, data: Path, chance: random.Random) -> None:
        self._data, self._chance = data, chance
        large = self._shuffled("flickr8k") + self._shuffled("ade20k")
        chance.shuffle(large)
        self.mixed: Iterator[Picture] = cycle(large + self._shuffled("coco"))
        topics = defaultdict(list)
        for picture in self._shuffled("corel5k"):
            topics[picture.path.parent].append(picture)
        self._topics = cycle(topics.values())

    def alike(self) -> Iterator[Picture]:
        """Those of one Corel topic, such as tigers or castles, and then of the next."""
        while True:
            yield from next(self._topics)

    def portraits(self) -> list[Picture]:
        folders = [sorted(one.iterdir()) for one in sorted((self._data / "faces/lfw").iterdir())]
        regulars = [files for files in folders if len(files) >= _PORTRAITS_OF_A_REGULAR]
        return [
            Picture(file, person=name)
            for name, files in zip(PEOPLE, self._chance.sample(regulars, len(PEOPLE)), strict=True)
            for file in files
        ]

    def _shuffled(self, name: str) -> list[Picture]:
        entries = read_label_file(self._data / name / "train.tsv")
        pictures = [Picture(entry.path, tuple(entry.keywords)) for entry in entries]
        self._chance.shuffle(pictures)
        return pictures
