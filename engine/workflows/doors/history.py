"""`library.history`: the edits that were made, and taking them back."""

from engine.catalog.catalog import Catalog
from engine.catalog.database import IN_LIST, as_list
from engine.catalog.schema.states import Presence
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
            undoing.check_generation(self._catalog, edit)
            standing_undo = undoing.standing_undo(self._catalog, edit.id)
            if undone != bool(standing_undo):
                yield from self.undo(standing_undo or edit.id)

    def _read_changed_files(self, edit: Edit) -> Task[None]:
        """Else the undo would overwrite what another program has written since the last scan."""
        condition = f"presence = {Presence.HERE:d} AND id {IN_LIST}"
        photos = self._catalog.photos.matching(condition, as_list(edit.photos)).tolist()
        paths = self._catalog.photos.paths(photos).values()
        if not all(path.exists() for path in paths):
            yield from scan.rescan(self._catalog)
        elif paths:
            yield from scan.add(self._catalog, sorted(paths, key=str))
