"""The tables of past edits, and of what has happened to their photos since."""

import json
from dataclasses import replace
from datetime import datetime

from engine.catalog import packed_edits
from engine.catalog.database import Database
from engine.catalog.deeds import deeds_of
from engine.records.edits import Edit, RowChange
from engine.records.history import Action, Deed, HistoryEntry

KEPT = 5000  # undos count, so a thousand edits stay even if each was undone and redone twice

PIXELS = "pixels"  # a subject of a change elsewhere, besides keywords and details


class HistoryTable:
    def __init__(self, database: Database) -> None:
        self._db = database

    def record(self, edit: Edit) -> None:
        """Gives the edit its id."""
        if edit.undoes:
            sql = "SELECT deeds, undoes NOT NULL AND NOT is_redo FROM edits WHERE id = ?"
            ((deeds, is_redo),) = self._db.rows(sql, edit.undoes)
        else:
            deeds, is_redo = json.dumps(edit.deeds or deeds_of(edit, self._path_of)), False
        photos = edit.photos.union(row.owner[1] for row in edit.rows if row.owner)
        made = datetime.now().astimezone().isoformat(timespec="seconds")
        sql = "INSERT INTO edits VALUES (NULL, ?, ?, ?, ?, ?)"
        self._db.write(sql, made, deeds, len(photos), edit.undoes, is_redo)
        edit.id = newest = self._db.value("SELECT max(id) FROM edits")
        self._db.write("INSERT INTO edit_changes VALUES (?, ?)", newest, packed_edits.pack(edit))
        if (last_dropped := newest - KEPT) > 0:
            self._db.write("DELETE FROM edits WHERE id <= ?", last_dropped)
            for table in ("edit_heirs", "changed_elsewhere"):
                self._db.write(f"DELETE FROM {table} WHERE after_edit <= ?", last_dropped)

    def entries(self, *, limit: int | None = None, oldest: int = 0) -> list[HistoryEntry]:
        """The newest first. An edit is undone while an undo of it stands."""
        sql = "SELECT * FROM edits WHERE id >= ? ORDER BY id DESC LIMIT ?"
        entries, undone = [], set()
        for row in self._db.rows(sql, oldest, min(limit or KEPT, KEPT)):
            number, made, stored, photos, undoes, is_redo = row
            if number not in undone:
                undone.add(undoes)
            when = datetime.fromisoformat(made)
            deeds = tuple(Deed(Action(name), *words) for name, *words in json.loads(stored))
            entries.append(
                HistoryEntry(number, when, deeds, photos, number in undone, undoes, bool(is_redo))
            )
        return entries

    def changes(self, number: int) -> Edit:
        """What an edit changed, with the ids that its photos have now."""
        sql = "SELECT packed FROM edit_changes WHERE edit = ?"
        edit = packed_edits.unpack(self._db.value(sql, number))
        heirs: dict[int, int] = {}
        sql = "SELECT former, heir FROM edit_heirs WHERE after_edit >= ? ORDER BY rowid DESC"
        for former, heir in self._db.rows(sql, number):
            heirs[former] = heirs.get(heir, heir)
        return _handed_down(edit, heirs) if heirs else edit

    def follow(self, former: int, heir: int) -> None:
        """The photo `heir` has taken over the work of the row `former`."""
        sql = "INSERT INTO edit_heirs SELECT ?, ?, id FROM edits ORDER BY id DESC LIMIT 1"
        self._db.write(sql, former, heir)

    def note_moved_pixels(self, photo: int) -> None:
        """The boxes in the edits so far no longer fit the photo."""
        sql = """REPLACE INTO changed_elsewhere
                 SELECT ?, ?, NULL, id FROM edits ORDER BY id DESC LIMIT 1"""
        self._db.write(sql, photo, PIXELS)

    def changed_elsewhere(self, since: int) -> dict[tuple[int, int | str], object]:
        """By photo and keyword or detail, with the value that a detail got."""
        sql = "SELECT photo, subject, value FROM changed_elsewhere WHERE after_edit >= ?"
        return {(photo, subject): value for photo, subject, value in self._db.rows(sql, since)}

    def _path_of(self, keyword: int) -> str:
        return str(self._db.value("SELECT path FROM keywords WHERE id = ?", keyword))


def _handed_down(edit: Edit, heirs: dict[int, int]) -> Edit:
    def heir(photo: int) -> int:
        return heirs.get(photo, photo)

    def of_heir(row: RowChange) -> RowChange:
        key = {**row.key, row.owner[0]: heir(row.owner[1])} if row.owner else row.key
        return replace(row, key=key, photos=tuple(map(heir, row.photos)))

    return replace(
        edit,
        tags=[(heir(photo), keyword, old, new) for photo, keyword, old, new in edit.tags],
        rows=list(map(of_heir, edit.rows)),
        respelled=list(map(heir, edit.respelled)),
    )
