"""The tags table: what the user says of each keyword on each photo, and what the files say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import APPLIES, SHOWN
from engine.common.arrays import Ints
from engine.records.edits import Edit
from engine.records.library import Tag

_ON_SHOWN = f"FROM tags JOIN photos ON photos.id = photo WHERE {SHOWN}"


@dataclass
class TagRow:
    keyword: int
    path: str
    state: Tag = Tag.NONE
    saved: int = Tag.NONE
    removed_elsewhere: bool = False

    @property
    def should_be_saved(self) -> Tag:
        return self.state if self.state.applies else Tag.NONE


class Tags:
    def __init__(self, database: Database) -> None:
        self._db = database

    def states(self, keyword: int, photos: Sequence[int] | None = None) -> dict[int, int]:
        """Photo to state, where it is not NONE."""
        sql = "SELECT photo, state FROM tags WHERE keyword = ? AND state"
        if photos is None:
            return dict(self._db.rows(sql, keyword))
        return dict(self._db.rows(f"{sql} AND photo {IN_LIST}", keyword, as_list(photos)))

    def change(self, keyword: int, states: dict[int, int], edit: Edit) -> None:
        old = self.states(keyword, list(states))
        changes = [
            (photo, keyword, old.get(photo, 0), int(state))
            for photo, state in states.items()
            if old.get(photo, 0) != state
        ]
        edit.tags += changes
        self._apply(changes)

    def forget_removals(self, changes: Sequence[tuple[int, int, int, int]]) -> None:
        """For undo, which takes nothing off a photo if no file has had it yet."""
        self._db.write_many(
            """DELETE FROM removals WHERE photo = ?1 AND keyword = ?2
               AND NOT (SELECT saved FROM tags WHERE photo = ?1 AND keyword = ?2)""",
            (change[:2] for change in changes),
        )

    def _apply(self, changes: Sequence[tuple[int, int, int, int]]) -> None:
        """A tag that something else has changed since is left alone."""
        pairs = (change[:2] for change in changes)
        self._db.write_many("INSERT OR IGNORE INTO tags (photo, keyword) VALUES (?, ?)", pairs)
        self._db.write_many(
            "UPDATE tags SET state = ?4, removed_elsewhere = 0"
            " WHERE photo = ?1 AND keyword = ?2 AND state = ?3",
            changes,
        )

    def of_photo(self, photo: int) -> list[TagRow]:
        sql = """SELECT keyword, path, state, saved, removed_elsewhere
                 FROM tags JOIN keywords ON keywords.id = keyword WHERE photo = ? ORDER BY path"""
        return [
            TagRow(keyword, path, Tag(state), saved, bool(removed))
            for keyword, path, state, saved, removed in self._db.rows(sql, photo)
        ]

    def store(self, photo: int, rows: Iterable[TagRow]) -> None:
        """Replace all of a photo's rows."""
        kept = [row for row in rows if row.state or row.saved or row.removed_elsewhere]
        if sorted(kept, key=lambda row: row.path) != (old := self.of_photo(photo)):
            if old or self.removals(photo):
                had, has = ({r.keyword for r in rows if r.state.applies} for rows in (old, kept))
                self.set_removals(photo, (self.removals(photo).keys() | had) - has)
            self._db.write("DELETE FROM tags WHERE photo = ?", photo)
            values = ((photo, r.keyword, r.state, r.saved, r.removed_elsewhere) for r in kept)
            self._db.write_many("INSERT INTO tags VALUES (?, ?, ?, ?, ?)", values)

    def removals(self, photo: int) -> dict[int, str]:
        """The ids and paths of the keywords that someone took off it, here or elsewhere."""
        sql = "SELECT id, path FROM removals JOIN keywords ON id = keyword WHERE photo = ?"
        return dict(self._db.rows(sql, photo))

    def set_removals(self, photo: int, keywords: Iterable[int]) -> None:
        self._db.write("DELETE FROM removals WHERE photo = ?", photo)
        self._db.write_many("INSERT INTO removals VALUES (?, ?)", ((photo, k) for k in keywords))

    def store_saved(self, photo: int, rows: Iterable[TagRow]) -> None:
        self._db.write_many(
            "INSERT INTO tags (photo, keyword, saved) VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET saved = excluded.saved",
            ((photo, row.keyword, row.saved) for row in rows),
        )

    def dismiss_removed_elsewhere(self, photos: Sequence[int]) -> None:
        sql = f"UPDATE tags SET removed_elsewhere = 0 WHERE removed_elsewhere AND photo {IN_LIST}"
        self._db.write(sql, as_list(photos))

    def changed_photos(self, since: int, until: int) -> list[int] | None:
        """Those whose tags changed between two revisions, or None if that is no longer known."""
        sql = "SELECT photo_id FROM recent_tags WHERE revision > ? AND revision <= ?"
        photos = self._db.column(sql, since, until)
        return photos if len(photos) == until - since else None

    def table(self, photos: Sequence[int] | None = None) -> Ints:
        """(tags, 3): photo, keyword and state, of these photos or of all."""
        source, values = "tags WHERE state", []
        if photos is not None:
            source, values = f"{source} AND photo {IN_LIST}", [as_list(photos)]
        packed = self._db.numbers("(photo << 30) + keyword * 4 + state", source, *values)
        return np.stack([packed >> 30, packed >> 2 & (1 << 28) - 1, packed & 3], axis=1)

    def photos_where(self, condition: str) -> Ints:
        """Perhaps repeated, and perhaps not shown."""
        return self._db.numbers("photo", f"tags WHERE {condition}")

    def photos_with(self, keywords: Iterable[int]) -> list[int]:
        sql = f"SELECT DISTINCT photo {_ON_SHOWN} AND keyword {IN_LIST} AND {APPLIES}"
        return self._db.column(sql, as_list(keywords))

    def teaching(self) -> list[int]:
        """The photos on which the user has confirmed or rejected something."""
        return self._db.column(f"SELECT DISTINCT photo {_ON_SHOWN} AND state IN (1, 2)")

    def keywords_on(self, photos: Sequence[int]) -> list[str]:
        sql = f"""SELECT DISTINCT path FROM tags JOIN keywords ON keywords.id = keyword
                  WHERE photo {IN_LIST} AND state"""
        return self._db.column(sql, as_list(photos))
