"""Features that training has computed, kept for all libraries."""

import numpy as np

from engine.catalog.database import Database
from engine.common.arrays import Floats


class FeatureCache:
    """Vectors of one `space` can be compared."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def vector(self, space: str, identity: int) -> Floats | None:
        sql = "SELECT vector FROM vectors WHERE space = ? AND content = ?"
        packed = self._db.value(sql, space, identity)
        return None if packed is None else np.frombuffer(packed, "<f2")

    def store(self, space: str, made_by: str, identity: int, vector: Floats) -> None:
        self._db.write(
            "REPLACE INTO vectors (space, content, made_by, vector) VALUES (?, ?, ?, ?)",
            *(space, identity, made_by, vector.astype("<f2").tobytes()),
        )
