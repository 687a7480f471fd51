"""The text that was read in pictures. It can be read again, so it is in the cache."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, product

from engine.catalog.catalog import Catalog
from engine.catalog.database import IN_LIST, as_list
from engine.catalog.result_table import Column
from engine.catalog.results import Result
from engine.common.arrays import Ints
from engine.records.library import Photo
from engine.records.picture_text import Line, Word, as_text
from engine.text.misreading import misreadings, readable_words
from engine.text.tokens import Tokens

NAME = "text"  # of its analyser
COLUMNS = {"json": Column("u1")}
_MOST_SPELLINGS = 200  # of one phrase
_OF_RESULTS = "picture_text JOIN results ON results.id = picture_text.rowid"


class PictureTexts:
    """The analyser's own store only records which pictures have been read."""

    def __init__(self, catalog: Catalog) -> None:
        self._db, self._catalog = catalog.cache_database, catalog

    def add(self, results: Sequence[Result]) -> None:
        """Each result's rows are the bytes of its lines as JSON."""
        theirs = f"analyser = '{NAME}' AND identity {IN_LIST}"
        identities = as_list(one.identity for one in results)
        with self._db.transaction():
            # A replaced row would fire no trigger.
            self._db.write(f"DELETE FROM results WHERE {theirs}", identities)
            marks = [one._replace(rows={"json": one.rows["json"][:0]}) for one in results]
            self._catalog.results(NAME, COLUMNS).add(marks)
            for result in results:
                written = result.rows["json"].tobytes().decode()
                if words := readable_words(as_text(_lines(written))):
                    self._db.write(
                        "INSERT INTO picture_text (rowid, words, lines)"
                        f" SELECT id, ?, ? FROM results WHERE {theirs}",
                        " ".join(words),
                        written,
                        as_list([result.identity]),
                    )

    def lines(self, identities: Iterable[int]) -> dict[int, list[Line]]:
        """Of those that have any."""
        sql = f"""SELECT identity, lines FROM results CROSS JOIN picture_text
                  ON picture_text.rowid = id WHERE analyser = '{NAME}' AND identity {IN_LIST}"""
        return {one: _lines(text) for one, text in self._db.rows(sql, as_list(identities))}

    def added_to(self, photos: list[Photo]) -> list[Photo]:
        """The records, with their `text`."""
        read = self.lines(photo.identity for photo in photos if photo.identity)
        return [
            replace(one, text=as_text(read[one.identity])) if one.identity in read else one
            for one in photos
        ]

    @property
    def is_empty(self) -> bool:
        return not self._db.value("SELECT 1 FROM picture_text LIMIT 1")

    def matching(self, phrases: Iterable[Tokens]) -> Ints:
        """The identities of the pictures that have one of these runs of stems."""
        # A token has no quote in it, so none of FTS5's own syntax gets through.
        wanted = " OR ".join(f'"{" ".join(phrase)}"' for phrase in phrases) or '""'
        return self._db.numbers("identity", f"{_OF_RESULTS} WHERE picture_text MATCH ?", wanted)

    def spellings(self, phrase: Tokens) -> list[Tokens]:
        """The phrase as it may have been misread, out of words that some picture has."""
        sql = f"SELECT term FROM picture_text_words WHERE term {IN_LIST}"
        each = [self._db.column(sql, json.dumps(list(misreadings(word)))) for word in phrase]
        return list(islice(product(*each), _MOST_SPELLINGS))


def _lines(written: str) -> list[Line]:
    return [[Word(*word) for word in line] for line in json.loads(written)]
