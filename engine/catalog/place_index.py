"""When and where the photos were taken, as arrays, for work on the whole library at once."""

import json
from dataclasses import dataclass

import numpy as np

from engine.catalog.database import Database
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.saved_arrays import Arrays
from engine.common.arrays import Bools, Floats, Ints
from engine.common.derived import lazy
from engine.records.places import Place, Position, distances_km

_NUMBERS = ("latitude", "longitude", "instant")
_NAMES = {  # the columns, and what is not null where they say something
    "places": ("country, region, city", "coalesce(country, region, city)"),
    "further": ("place_names", "place_names"),
}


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

    @staticmethod
    def read(database: Database) -> Arrays:
        """For `of`: each number or name that is known, and the ids of the photos that have it."""
        arrays: Arrays = {}
        for name in _NUMBERS:
            # Joined in SQL, since rows are slow to fetch.
            ids, values = database.rows(
                f"SELECT group_concat(id), group_concat({name}) FROM photos WHERE {name} NOT NULL"
            )[0]
            arrays[f"{name} ids"] = np.fromstring(ids or "", np.int64, sep=",")
            arrays[name] = np.fromstring(values or "", sep=",")
        for name, (columns, known) in _NAMES.items():
            rows = database.rows(
                f"SELECT json_array({columns}), count(*), group_concat(id) FROM photos"
                f" WHERE {known} IS NOT NULL GROUP BY {columns}"
            )
            arrays[name] = np.array(f"[{','.join(row[0] for row in rows)}]")
            arrays[f"{name} counts"] = np.array([row[1] for row in rows], np.int64)
            arrays[f"{name} ids"] = np.fromstring(",".join(r[2] for r in rows), np.int64, sep=",")
        return arrays

    @classmethod
    def of(cls, arrays: Arrays, photos: PhotoIndex) -> "PlaceIndex":
        def numbers(name: str) -> Floats:
            indices, column = photos.indices(arrays[f"{name} ids"]), np.full(len(photos), np.nan)
            column[indices[indices >= 0]] = arrays[name][indices >= 0]
            return column

        def groups(name: str) -> dict[tuple[str, ...], Ints]:
            indices = photos.indices(arrays[f"{name} ids"])
            parts = np.split(indices, np.cumsum(arrays[f"{name} counts"]))[:-1]
            found = zip(json.loads(arrays[name].item()), parts, strict=True)
            return {tuple(names): some[some >= 0] for names, some in found if some.max() >= 0}

        places, codes = groups("places"), np.full(len(photos), -1)
        for code, indices in enumerate(places.values()):
            codes[indices] = code
        return cls(
            photos=photos,
            positions=np.column_stack([numbers("latitude"), numbers("longitude")]),
            taken=np.where(photos.dated, photos.times, np.nan),
            instants=numbers("instant"),
            codes=codes,
            places=[Place(*reversed(names)) for names in places],
            further_names={names: indices for (names,), indices in groups("further").items()},
        )

    @lazy
    def has_gps(self) -> Bools:
        return ~np.isnan(self.positions[:, 0])

    def within(self, *places: Place) -> Bools:
        """The photos that were taken in any of these cities, regions or countries."""
        inside = [any(place.contains(own) for place in places) for own in self.places]
        return np.array([*inside, False])[self.codes]

    def distances_km(self, position: Position) -> Floats:
        return distances_km(self.positions, position)
