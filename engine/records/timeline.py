"""Photos as the window shows them: in order, in stacks, and in sections of a day each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.records.justified import Rows, Spacing

UNDATED = 0  # in place of a day's ordinal
_PLACES_NAMED = 2


@dataclass(frozen=True)
class Section:
    tiles: range
    day: date | None
    places: list[str]  # where most of its photos were taken


@dataclass(frozen=True)
class Stacking:
    """Which photos are alike, and which of those the user wants to see one by one."""

    stack_of: Mapping[int, int] = field(default_factory=dict)  # the best photos first
    opened: frozenset[int] = frozenset()  # photos, since the stacks' numbers do not last


class Timeline:
    """Each array has an entry for each tile. `days` is None where the order is not by date.

    `places` are indices into `place_names`, or -1.
    """

    def __init__(
        self,
        photos: list[int],
        aspects: Floats,
        days: Ints | None = None,
        places: Ints | None = None,
        place_names: Sequence[str] = (),
    ) -> None:
        self.photos = photos
        self.tile_of = dict(zip(photos, range(len(photos)), strict=True))
        self.closed_stacks: dict[int, list[int]] = {}  # a tile's photo, and all that it stands for
        self.open_stacks: dict[int, tuple[int, int]] = {}  # a photo's number, and of how many
        self.has_days = days is not None and bool(days.any())
        self._aspects, self._place_names = aspects, place_names
        self._days = np.zeros(len(photos), np.int64) if days is None else days
        self._places = np.full(len(photos), -1) if places is None else places
        self._starts = np.flatnonzero(np.diff(self._days, prepend=-1, append=-2))

    @classmethod
    def empty(cls) -> "Timeline":
        return cls([], np.zeros(0, np.float32))

    def rows(self, spacing: Spacing) -> Rows:
        return Rows(self._aspects, self._starts, spacing)

    def day(self, tile: int) -> date | None:
        ordinal = int(self._days[tile])
        return None if ordinal == UNDATED else date.fromordinal(ordinal)

    def starts_section(self, tile: int) -> bool:
        return tile == 0 or bool(self._days[tile] != self._days[tile - 1])

    def section(self, tile: int) -> Section:
        """The one that holds this tile."""
        after = int(np.searchsorted(self._starts, tile, side="right"))
        first, end = self._starts[after - 1 : after + 1].tolist()
        day, places = self.day(tile), self._places[first:end]
        common = Counter(places[places >= 0].tolist()).most_common(_PLACES_NAMED) if day else []
        return Section(range(first, end), day, [self._place_names[place] for place, _ in common])

    @cached_property
    def years(self) -> list[tuple[int, int]]:
        """Each year, and its first tile."""
        firsts = self._starts[:-1]
        years: dict[int, int] = {}
        for tile, ordinal in zip(firsts.tolist(), self._days[firsts].tolist(), strict=True):
            if ordinal != UNDATED:
                years.setdefault(date.fromordinal(ordinal).year, tile)
        return list(years.items())
