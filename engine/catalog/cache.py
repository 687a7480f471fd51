"""What can be computed again: thumbnails, photo vectors with their codes, and word vectors."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.database import Database
from engine.common.arrays import Floats

_PAGE = 2000


@dataclass(frozen=True)
class StoredVector:
    identity: int
    vector: Floats
    code: Floats | None = None  # over the dictionary of words


def _packed(values: Floats | None) -> bytes | None:
    return None if values is None else values.astype("<f2").tobytes()


class Cache:
    def __init__(self, database: Database) -> None:
        self._db = database

    def thumbnail(self, content: int, made_by: str) -> bytes | None:
        sql = "SELECT jpeg FROM thumbnails WHERE content = ? AND made_by = ?"
        jpeg: bytes | None = self._db.value(sql, content, made_by)
        return jpeg

    def store_thumbnail(self, content: int, made_by: str, jpeg: bytes) -> None:
        self._db.write("REPLACE INTO thumbnails VALUES (?, ?, ?)", content, made_by, jpeg)

    def analysed(self, space: str, unless_made_by: str | None = None) -> set[int]:
        sql = "SELECT content FROM vectors WHERE space = ? AND made_by IS NOT ?"
        return set(self._db.column(sql, space, unless_made_by))

    def vector(self, space: str, content: int) -> Floats | None:
        sql = "SELECT vector FROM vectors WHERE space = ? AND content = ?"
        packed = self._db.value(sql, space, content)
        return None if packed is None else np.frombuffer(packed, "<f2")

    def store_vector(self, space: str, made_by: str, code_stamp: str, stored: StoredVector) -> None:
        self._db.write(
            "REPLACE INTO vectors (space, content, made_by, vector, code_stamp, code)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            *(space, stored.identity, made_by, _packed(stored.vector)),
            *(code_stamp, _packed(stored.code)),
        )

    def store_codes(self, space: str, code_stamp: str, vectors: Sequence[StoredVector]) -> None:
        self._db.write_many(
            "UPDATE vectors SET code_stamp = ?, code = ? WHERE space = ? AND content = ?",
            ((code_stamp, _packed(stored.code), space, stored.identity) for stored in vectors),
        )

    def newest_vector(self) -> int:
        return int(self._db.value("SELECT max(id) FROM vectors") or 0)

    def count_vectors(self, space: str) -> int:
        return int(self._db.value("SELECT count(*) FROM vectors WHERE space = ?", space))

    def vectors(
        self, space: str, code_stamp: str, after: int
    ) -> Iterator[tuple[int, list[StoredVector]]]:
        """Pages of the vectors stored since id `after`, each with its last id.

        A code over another dictionary is left out.
        """
        sql = """SELECT id, content, vector, iif(code_stamp = ?, code, NULL) FROM vectors
                 WHERE id > ? AND +space = ? ORDER BY id LIMIT ?"""
        while rows := self._db.rows(sql, code_stamp, after, space, _PAGE):
            after, page = rows[-1][0], []
            for _, content, vector, packed in rows:
                code = None if packed is None else np.frombuffer(packed, "<f2")
                page.append(StoredVector(content, np.frombuffer(vector, "<f2"), code))
            yield after, page

    def words(self, space: str) -> dict[str, Floats]:
        rows = self._db.rows("SELECT text, vector FROM words WHERE space = ?", space)
        return {text: np.frombuffer(vector, "<f4") for text, vector in rows}

    def store_words(self, space: str, vectors: Mapping[str, Floats]) -> None:
        rows = ((space, text, vector.astype("<f4").tobytes()) for text, vector in vectors.items())
        self._db.write_many("REPLACE INTO words VALUES (?, ?, ?)", rows)
