"""What an analyser is, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, Rows
from engine.catalog.results import Result
from engine.common.arrays import Floats, Ints
from engine.common.progress import Stage, Task
from engine.media.decode import frames
from engine.records.settings import Settings


class Decoded:
    """A picture that the analysers share. It is decoded when the first of them looks at it."""

    def __init__(self, identity: int, path: Path, side: int, orientation: int | None = None):
        """`orientation` is the EXIF number that makes it upright, or None for the file's own."""
        self.identity, self.side, self.orientation, self.path = identity, side, orientation, path
        self.results: dict[str, Rows] = {}  # of the analysers that have just seen it
        self._frames: list[Image.Image] = []

    @property
    def frames(self) -> list[Image.Image]:
        """Upright: one for a photo, a few for a video. Do not draw on them."""
        self._frames = self._frames or self.decode(self.side)
        return self._frames

    def decode(self, side: int) -> list[Image.Image]:
        """Again, for an analyser that finds that it needs a longer side."""
        return frames(self.path, side, self.orientation)

    @property
    def was_decoded(self) -> bool:
        return bool(self._frames)

    def result_of(self, earlier: "Analyser") -> Rows:
        """What an analyser that comes before this one found, now or at another time."""
        fresh = self.results.get(earlier.name)
        return fresh or earlier.store.table().rows_of(self.identity) or earlier.analyse(self)


class Analyser(ABC):
    """Turns a decoded picture into any number of rows, which are stored under its identity."""

    stage = Stage.ANALYSING
    side: int  # the shorter side of the picture that it wants
    # A slow one, for which no suggestion waits, has a pass of its own after all the others.
    runs_last = False
    teaches = True  # suggestions need its results for the tagged photos

    def __init__(self, catalog: Catalog, name: str, columns: Mapping[str, Column]) -> None:
        """`name` is part of its files' names. Other `columns` start its results afresh."""
        self.name, self.store = name, catalog.results(name, columns)

    @property
    @abstractmethod
    def version(self) -> str:
        """Stored with each new result."""

    def is_current(self, version: str) -> bool:
        """A result of another version serves until the picture has been analysed again."""
        return version == self.version

    def is_wanted(self, settings: Settings) -> bool:
        """One that is turned off keeps its results."""
        return True

    @property
    def needs_download(self) -> bool:
        """Whether `get_ready` would use the network, for which the window asks first."""
        return False

    def get_ready(self) -> Task[None]:
        """Download and prepare whatever is missing."""
        yield from ()

    def priorities(self, identities: Ints) -> Floats:
        """If it `runs_last`: a number for each picture that waits, and the highest goes first."""
        return np.zeros(len(identities), np.float32)

    def keep(self, results: Sequence[Result]) -> None:
        self.store.add(results)

    @abstractmethod
    def analyse(self, picture: Decoded) -> Rows:
        """May be called from several threads at once."""
