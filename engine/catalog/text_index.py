"""Full-text search in file names and captions."""

import os
from collections.abc import Iterable
from typing import Literal

from engine.catalog.database import IN_LIST, Database, as_list
from engine.common.arrays import Ints
from engine.common.tokens import Tokens, tokens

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

    def matching(self, column: Literal["name", "caption"], phrases: Iterable[Tokens]) -> Ints:
        """The photos, shown or not, that have one of these runs of tokens."""
        # A token has no quote in it, so none of FTS5's own syntax gets through.
        wanted = " OR ".join(f'"{" ".join(phrase)}"' for phrase in phrases if phrase) or '""'
        return self._db.numbers("rowid", "photo_text(?)", f"{column}: ({wanted})")

    def words_starting(self, prefix: str, limit: int) -> list[str]:
        sql = "SELECT term FROM photo_text_words WHERE term >= ? AND term < ? LIMIT ?"
        return self._db.column(sql, prefix, prefix + "\U0010ffff", limit)


def _indexed(text: str) -> str:
    return " ".join(tokens(text))
