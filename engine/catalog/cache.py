"""What can be computed again: thumbnails and word vectors. `results` has the analysers' part."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from engine.catalog.database import IN_LIST, Database, as_list
from engine.common.arrays import Floats, Ints

_KEYED_BY_PICTURE = {"thumbnails": "content", "vectors": "content", "results": "identity"}


class Cache:
    def __init__(self, database: Database) -> None:
        self._db = database

    def thumbnail(self, identity: int, made_by: str) -> bytes | None:
        sql = "SELECT jpeg FROM thumbnails WHERE content = ? AND made_by = ?"
        jpeg: bytes | None = self._db.value(sql, identity, made_by)
        return jpeg

    def any_thumbnail(self, identity: int) -> tuple[bytes, str] | None:
        """Whatever its size and orientation, with what it was made by."""
        sql = "SELECT jpeg, made_by FROM thumbnails WHERE content = ?"
        return next(iter(self._db.rows(sql, identity)), None)

    def with_thumbnail(self, identities: Iterable[int]) -> Ints:
        return self._db.numbers(
            "content", f"thumbnails WHERE content {IN_LIST}", as_list(identities)
        )

    def store_thumbnail(self, identity: int, made_by: str, jpeg: bytes) -> None:
        self._db.write("REPLACE INTO thumbnails VALUES (?, ?, ?)", identity, made_by, jpeg)

    def words(self, space: str) -> dict[str, Floats]:
        rows = self._db.rows("SELECT text, vector FROM words WHERE space = ?", space)
        return {text: np.frombuffer(vector, "<f4") for text, vector in rows}

    def store_words(self, space: str, vectors: Mapping[str, Floats]) -> None:
        rows = ((space, text, vector.astype("<f4").tobytes()) for text, vector in vectors.items())
        self._db.write_many("REPLACE INTO words VALUES (?, ?, ?)", rows)

    def rekey(self, old: int, new: int) -> None:
        """The same picture has a new identity."""
        with self._db.transaction():
            for table, column in _KEYED_BY_PICTURE.items():
                sql = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
                self._db.write(sql, new, old)
            self._db.write("UPDATE result_sets SET removals = removals + 1")

    def forget(self, identity: int) -> None:
        with self._db.transaction():
            for table, column in _KEYED_BY_PICTURE.items():
                self._db.write(f"DELETE FROM {table} WHERE {column} = ?", identity)
            self._db.write("UPDATE result_sets SET removals = removals + 1")

    def keep_only(self, identities: Ints) -> None:
        """Drop all that is kept of other pictures."""
        for table, column in _KEYED_BY_PICTURE.items():
            kept = self._db.numbers(column, table)
            if len(unused := kept[~np.isin(kept, identities)]):
                with self._db.transaction():
                    self._db.write(f"DELETE FROM {table} WHERE {column} {IN_LIST}", as_list(unused))
                    self._db.write("UPDATE result_sets SET removals = removals + 1")

    def format1_vectors(self, space: str, most: int) -> tuple[list[int], Floats]:
        """Some of the vectors that format 1 kept, with their pictures' identities."""
        sql = "SELECT content, vector FROM vectors WHERE space = ? LIMIT ?"
        rows = self._db.rows(sql, space, most)
        vectors = [np.frombuffer(vector, "<f2") for _, vector in rows]
        return [identity for identity, _ in rows], np.array(vectors, np.float32)

    def drop_format1_vectors(self, space: str, identities: Sequence[int]) -> None:
        sql = f"DELETE FROM vectors WHERE space = ? AND content {IN_LIST}"
        self._db.write(sql, space, as_list(identities))
