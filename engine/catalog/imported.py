"""The tables of what catalogues have offered, so that a later import brings only what is new."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import SHOWN
from engine.text.keywords import fold


class Imported(NamedTuple):
    offered: frozenset[int] = frozenset()  # checksums of keywords, faces and values
    given: frozenset[int] = frozenset()  # the keywords that imports put on, undone or not


class ImportedTable:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of_photos(self, photos: Sequence[int]) -> dict[int, Imported]:
        sql = f"SELECT photo, offered, given FROM imported WHERE photo {IN_LIST}"
        return {
            photo: Imported(frozenset(json.loads(offered)), frozenset(json.loads(given)))
            for photo, offered, given in self._db.rows(sql, as_list(photos))
        }

    def store_given(self, given: Mapping[int, Iterable[int]]) -> None:
        """This makes the row, whose `offered` an edit then sets."""
        self._db.write_many(
            "INSERT INTO imported VALUES (?, '[]', ?) ON CONFLICT DO UPDATE SET given = ?2",
            ((photo, as_list(keywords)) for photo, keywords in given.items()),
        )

    def offered_keywords(self) -> dict[str, int]:
        """By a keyword's key, the checksum of what a catalogue last said of it."""
        return dict(self._db.rows("SELECT key, offered FROM imported_keywords"))

    def tags(self, photos: Sequence[int]) -> dict[tuple[int, int], int]:
        """By photo and keyword, the state. NONE stands for a keyword that was taken off."""
        return {
            (photo, keyword): state
            for photo, keyword, state in self._db.rows(
                f"""SELECT photo, keyword, 0 FROM removals WHERE photo {IN_LIST}
                    UNION ALL SELECT photo, keyword, state FROM tags
                    WHERE photo {IN_LIST} AND (state OR saved OR removed_elsewhere)""",
                *[as_list(photos)] * 2,
            )
        }

    def sizes(self, photos: Sequence[int]) -> dict[int, tuple[int, int]]:
        """Upright, of those that have been read."""
        sql = f"SELECT id, width, height FROM photos WHERE id {IN_LIST} AND width"
        return {row[0]: row[1:] for row in self._db.rows(sql, as_list(photos))}

    def files_named(self, names: Iterable[str]) -> Callable[[str], list[tuple[str, str | None]]]:
        """For each of the names, in any letter case, the paths and dates of the photos shown."""
        sql = f"SELECT folded_name, folder, name, taken FROM photos WHERE {SHOWN} AND folded_name"
        found = defaultdict(list)
        for folded, *path, taken in self._db.rows(
            f"{sql} {IN_LIST}", json.dumps([*map(fold, names)])
        ):
            found[folded].append((os.fsdecode(os.path.join(*path)), taken))
        return lambda name: found[fold(name)]
