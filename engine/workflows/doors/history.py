"""`library.history`: the edits that were made, and taking them back."""

import os
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.database import IN_LIST, as_list
from engine.catalog.folders import is_inside
from engine.catalog.schema.states import Presence
from engine.common.errors import TagloomError
from engine.common.progress import Task
from engine.records.edits import Edit
from engine.records.history import HistoryEntry
from engine.workflows.files import scan
from engine.workflows.history import undoing


class History:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def entries(self, limit: int | None = None) -> list[HistoryEntry]:
        """The newest first."""
        return self._catalog.edits.history.entries(limit=limit)

    def undo(self, number: int | None = None) -> Task[Edit]:
        """Take back what no person has changed since. By default, of the newest edit to stand."""
        number = undoing.entry_to_undo(self._catalog, number).id
        yield from self._read_changed_files(self._catalog.edits.history.changes(number))
        return undoing.undo(self._catalog, number)

    def set_undone(self, edit: Edit, undone: bool) -> Task[None]:
        """For Undo and Redo. Nothing happens if a command or the history list has done it."""
        if edit.id is not None:
            if edit.generation != self._catalog.edits.generation():
                raise TagloomError("That edit was made before the library was restored.")
            standing_undo = undoing.standing_undo(self._catalog, edit.id)
            if undone != bool(standing_undo):
                yield from self.undo(standing_undo or edit.id)

    def _read_changed_files(self, edit: Edit) -> Task[None]:
        """Else an undone detail would overwrite what another program wrote since the last scan.

        Keywords need no such care: a later scan merges them either way.
        """
        catalog, here = self._catalog, f"presence = {Presence.HERE:d} AND id {IN_LIST}"
        described = {photo for row in edit.rows if row.table == "details" for photo in row.photos}
        photos = catalog.photos.matching(here, as_list(described)).tolist()
        paths = set(map(str, catalog.photos.paths(photos).values()))
        gone = {path for path in paths if not os.path.exists(path)}
        reachable = filter(os.path.isdir, catalog.folders.added() if gone else ())
        if any(is_inside(path, root) for root in reachable for path in gone):  # they have moved
            yield from scan.rescan(catalog)
        elif paths - gone:
            yield from scan.add(catalog, map(Path, sorted(paths - gone)))
