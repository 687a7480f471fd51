"""The text that search looks through: file names, captions, folders and people's names."""

import json
import os
from collections import defaultdict
from typing import Literal

import numpy as np

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import APPLIES
from engine.common.arrays import Ints
from engine.text.keywords import leaf
from engine.text.tokens import Tokens, tokens

_PHOTOS_A_TRANSACTION = 5000  # about 50 ms, for which other writers wait


class TextIndex:
    def __init__(self, database: Database) -> None:
        self._db = database

    def catch_up(self) -> None:
        """Index the photos that are new, renamed or captioned anew."""
        while self._db.value("SELECT 1 FROM photo_text_queue LIMIT 1"):
            with self._db.transaction():
                rows = self._db.rows(
                    "SELECT photo, ifnull(name, ''), caption"
                    " FROM photo_text_queue LEFT JOIN photos ON id = photo LIMIT ?",
                    _PHOTOS_A_TRANSACTION,
                )
                self._db.write_many(
                    "REPLACE INTO photo_text (rowid, name, caption) VALUES (?, ?, ?)",
                    (
                        (photo, _indexed(os.fsdecode(name)), _indexed(caption or ""))
                        for photo, name, caption in rows
                    ),
                )
                done = as_list(row[0] for row in rows)
                self._db.write(f"DELETE FROM photo_text_queue WHERE photo {IN_LIST}", done)

    def matching(self, column: Literal["name", "caption"], phrase: Tokens) -> Ints:
        """The photos, shown or not, that have this run of tokens."""
        # A token has no quote in it, so none of FTS5's own syntax gets through.
        return self._db.numbers("rowid", "photo_text(?)", f'{column}: "{" ".join(phrase)}"')

    def words_starting(self, prefix: str, limit: int) -> list[str]:
        sql = "SELECT term FROM photo_text_words WHERE term >= ? AND term < ? LIMIT ?"
        return self._db.column(sql, prefix, prefix + "\U0010ffff", limit)

    def photos_by_folder(self) -> dict[str, Ints]:
        """Shown or not, which lets SQLite answer from its index alone."""
        rows = self._db.rows("SELECT folder, group_concat(id) FROM photos GROUP BY folder")
        return {os.fsdecode(folder): _numbers(photos) for folder, photos in rows}

    def photos_by_person(self) -> dict[str, Ints]:
        """By the names in their metadata, and by the keywords that name their faces."""
        found = defaultdict(list)
        sql = "SELECT people, group_concat(id) FROM photos WHERE people IS NOT NULL GROUP BY people"
        for names, photos in self._db.rows(sql):
            for name in json.loads(names):
                found[name].append(photos)
        for path, photos in self._db.rows(
            f"""SELECT path, group_concat(photo) FROM face_names
                JOIN tags USING (photo, keyword) JOIN keywords ON id = keyword
                WHERE accepted AND {APPLIES} GROUP BY id"""
        ):
            found[leaf(path)].append(photos)
        return {name: _numbers(",".join(photos)) for name, photos in found.items()}


def _numbers(joined: str) -> Ints:
    return np.fromstring(joined, np.int64, sep=",")


def _indexed(text: str) -> str:
    return " ".join(tokens(text))
