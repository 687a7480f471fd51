"""The text that search looks through: file names, details, folders and people's names."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.format3_search import SLOTS
from engine.catalog.schema.states import APPLIES
from engine.catalog.stated_people import StatedPeople
from engine.common.arrays import Ints
from engine.records.details import TEXT_FIELDS
from engine.text.keywords import leaf
from engine.text.tokens import Tokens, stems

_PHOTOS_A_TRANSACTION = 5000  # about 50 ms, for which other writers wait


class TextIndex:
    def __init__(self, database: Database) -> None:
        self._db = database

    def catch_up(self) -> None:
        """Index the photos that are new, renamed or described anew."""
        while self._db.value("SELECT 1 FROM photo_text_queue LIMIT 1"):
            with self._db.transaction():
                rows = self._db.rows(
                    f"SELECT photo, name, {', '.join(map(text_column, TEXT_FIELDS))}"
                    " FROM photo_text_queue LEFT JOIN photos ON id = photo LIMIT ?",
                    _PHOTOS_A_TRANSACTION,
                )
                self._db.write_many(
                    "DELETE FROM photo_text WHERE rowid BETWEEN ? AND ?",
                    ((row[0] * SLOTS, (row[0] + 1) * SLOTS - 1) for row in rows),
                )
                self._db.write_many(
                    "INSERT INTO photo_text (rowid, field, words) VALUES (?, ?, ?)",
                    (entry for row in rows for entry in _entries(*row)),
                )
                done = as_list(row[0] for row in rows)
                self._db.write(f"DELETE FROM photo_text_queue WHERE photo {IN_LIST}", done)

    def matching(self, field: str, phrase: Tokens) -> Ints:
        """The photos, shown or not, that have this run of stems in their `name` or a text field."""
        # A token has no quote in it, so none of FTS5's own syntax gets through.
        wanted = f'field: "{field}" AND words: "{" ".join(phrase)}"'
        return self._db.numbers(f"rowid / {SLOTS}", "photo_text(?)", wanted)

    def words_starting(self, prefix: str, limit: int) -> list[str]:
        sql = """SELECT term FROM photo_text_words
                 WHERE term >= ? AND term < ? AND col = 'words' LIMIT ?"""
        return self._db.column(sql, prefix, prefix + "\U0010ffff", limit)

    def distinct(self, column: str) -> list[Any]:
        """The values of a column that has an index, by hopping from each to the next."""
        return self._db.column(
            f"""WITH RECURSIVE hops (value) AS (
                    SELECT min({column}) FROM photos WHERE {column} NOT NULL UNION ALL
                    SELECT (SELECT min({column}) FROM photos WHERE {column} > value)
                    FROM hops WHERE value NOT NULL
                ) SELECT value FROM hops WHERE value NOT NULL"""
        )

    def photos_by(self, column: str) -> dict[Any, Ints]:
        """Shown or not, by their values in a column."""
        sql = f"SELECT {column}, group_concat(id) FROM photos WHERE {column} NOT NULL GROUP BY 1"
        return {value: _numbers(photos) for value, photos in self._db.rows(sql)}

    def photos_in_folders(self, folders: Iterable[str]) -> Ints:
        """Shown or not, which lets SQLite answer from its index alone."""
        paths = map(os.fsencode, set(folders))
        return np.concatenate(
            [self._db.numbers("id", "photos WHERE folder = ?", path) for path in paths]
        )

    def photos_by_person(self) -> dict[str, Ints]:
        """By the names in their metadata, and by the keywords that name their faces."""
        found = defaultdict(list)
        for name, photos in StatedPeople(self._db).photos_by_name():
            found[name].append(photos)
        for path, photos in self._db.rows(
            f"""SELECT path, group_concat(photo) FROM face_names
                JOIN tags USING (photo, keyword) JOIN keywords ON id = keyword
                WHERE accepted AND {APPLIES} GROUP BY id"""
        ):
            found[leaf(path)].append(photos)
        return {name: _numbers(",".join(photos)) for name, photos in found.items()}


def text_column(detail: str) -> str:
    """The SQL for one of the details that are plain text."""
    return detail if detail == "caption" else f"json_extract(texts, '$.{detail}')"


def _numbers(joined: str) -> Ints:
    return np.fromstring(joined, np.int64, sep=",")


def _entries(
    photo: int, name: bytes | None, *details: str | None
) -> Iterator[tuple[int, str, str]]:
    texts = {"name": os.fsdecode(name or b""), **dict(zip(TEXT_FIELDS, details, strict=True))}
    for slot, (field, text) in enumerate(texts.items()):
        if text:
            yield photo * SLOTS + slot, field, " ".join(stems(text))
