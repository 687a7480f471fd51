"""The photos that are shown, as arrays, for work on the whole library at once."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from engine.catalog.database import Database
from engine.catalog.saved_arrays import Arrays
from engine.catalog.schema.states import SHOWN
from engine.common.arrays import Bools, Ints, locate
from engine.common.derived import lazy


@dataclass(frozen=True, eq=False)
class PhotoIndex:
    """Each array has an entry for each photo, in the order of their ids."""

    ids: Ints
    identities: Ints  # 0 until the photo has been read
    shots: Ints  # the id of its RAW partner, or its own
    times: Ints  # when it was taken, else when the file was last changed, in seconds
    dated: Ints  # 1 if that is when it was taken, else 0
    aspects: Ints  # width over height, in thousandths; 0 until the photo has been read

    @staticmethod
    def read(database: Database) -> Arrays:
        """Its fields."""
        columns = {
            "ids": "id",
            "identities": "ifnull(identity, 0)",
            "shots": "ifnull(raw_partner, id)",
            "times": "ifnull(strftime('%s', ifnull(taken, modified)), 0)",
            "dated": "taken NOT NULL",
            "aspects": "ifnull(1000 * width / height, 0)",
        }
        # Joined in SQL, since rows are slow to fetch.
        select = ", ".join(f"group_concat({column})" for column in columns.values())
        texts = database.rows(f"SELECT {select} FROM photos WHERE {SHOWN}")[0]
        arrays = [np.fromstring(text or "", np.int64, sep=",") for text in texts]
        order = np.argsort(arrays[0])
        return {name: array[order] for name, array in zip(columns, arrays, strict=True)}

    def __len__(self) -> int:
        return len(self.ids)

    @lazy
    def hidden_by_pairing(self) -> Bools:
        """RAW files whose JPEG stands for the pair: it is what the photographer saw."""
        return self.mask(self.shots[self.shots != self.ids])

    def indices(self, photos: Iterable[int] | Ints) -> Ints:
        """Where these photos are in the arrays, or -1."""
        ids = photos if isinstance(photos, np.ndarray) else np.fromiter(photos, np.int64)
        return locate(self.ids, ids)

    def mask(self, photos: Iterable[int] | Ints) -> Bools:
        indices = self.indices(photos)
        mask = np.zeros(len(self), bool)
        mask[indices[indices >= 0]] = True
        return mask


def ids_by_name(database: Database) -> Ints:
    sql = f"SELECT id FROM photos WHERE {SHOWN} ORDER BY folded_folder, folded_name"
    return np.array(database.column(sql), np.int64)
