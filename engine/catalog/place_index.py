"""When and where the photos were taken, as arrays, for work on the whole library at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.catalog.database import Database
from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools, Floats, Ints
from engine.common.places import Place, Position, distances_km


@dataclass(frozen=True)
class PlaceIndex:
    """Each array has an entry for each of `photos`, which is NaN where unknown."""

    photos: PhotoIndex
    positions: Floats  # (photos, 2): latitude and longitude
    taken: Floats  # the local time, counted in seconds as if it were UTC
    instants: Floats  # Unix time
    codes: Ints  # into `places`, or -1
    places: list[Place]  # each photo's, at its finest known level
    further_names: dict[str, Ints]  # a JSON list of `Facts.place_names` -> indices of photos

    @classmethod
    def load(cls, database: Database, photos: PhotoIndex) -> "PlaceIndex":
        def numbers(expression: str) -> Floats:
            # Joined in SQL, since rows are slow to fetch.
            ids, values = database.rows(
                f"SELECT group_concat(id), group_concat({expression})"
                f" FROM photos WHERE {expression} IS NOT NULL"
            )[0]
            indices = photos.indices(np.fromstring(ids or "", np.int64, sep=","))
            column = np.full(len(photos), np.nan)
            column[indices[indices >= 0]] = np.fromstring(values or "", sep=",")[indices >= 0]
            return column

        def groups(columns: str, known: str) -> dict[tuple[str, ...], Ints]:
            found = {}
            for ids, *values in database.rows(
                f"SELECT group_concat(id), {columns} FROM photos"
                f" WHERE {known} IS NOT NULL GROUP BY {columns}"
            ):
                indices = photos.indices(np.fromstring(ids, np.int64, sep=","))
                if (indices >= 0).any():
                    found[tuple(values)] = indices[indices >= 0]
            return found

        places = groups("country, region, city", "coalesce(country, region, city)")
        codes = np.full(len(photos), -1)
        for code, indices in enumerate(places.values()):
            codes[indices] = code
        return cls(
            photos=photos,
            positions=np.column_stack([numbers("latitude"), numbers("longitude")]),
            taken=numbers("strftime('%s', taken)"),
            instants=numbers("instant"),
            codes=codes,
            places=[Place(*reversed(names)) for names in places],
            further_names={
                names: indices for (names,), indices in groups("place_names", "place_names").items()
            },
        )

    @cached_property
    def has_gps(self) -> Bools:
        return ~np.isnan(self.positions[:, 0])

    def within(self, *places: Place) -> Bools:
        """The photos that were taken in any of these cities, regions or countries."""
        inside = [any(place.contains(own) for place in places) for own in self.places]
        return np.array([*inside, False])[self.codes]

    def distances_km(self, position: Position) -> Floats:
        return distances_km(self.positions, position)
