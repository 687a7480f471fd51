"""Give a photo, with its work, the file that a scan took for another photo."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.catalog.tags import TagRow
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.catalog.work import Work
from engine.records.library import Tag


class Handover:
    """Call inside a transaction, and read the file afterwards."""

    def __init__(self, catalog: Catalog) -> None:
        self._tags, self._history = catalog.tags, catalog.edits.history
        self._whereabouts, self._work = Whereabouts(catalog.database), Work(catalog.database)

    def move(self, photo: Entry, file: Entry, *, is_guess: bool) -> None:
        """The photo keeps its id, for undo's sake. The other row keeps a copy at the old path.

        So the photo loses nothing if its old file was only away. After a guess, that file also
        gets the copy if it turns up under another path.
        """
        before = self._work.of(photo.id)
        if not file.was_left:
            self._unite(photo.id, file.id, as_read_by_other=not file.unplaced)
        self._work.clear(file.id)
        self._work.add(file.id, before)
        left_as = Presence.DISMISSED if is_guess and photo.has_work else Presence.MOVED
        # A photo that moved is no later copy of another. One that a guess left behind may be.
        arrived = file.arrived if photo.was_left else 0
        self._whereabouts.exchange(photo.id, file.id, left_as, arrived)

    def make_alias(self, alias: Entry, photo: Entry) -> None:
        """Both paths lead to one file."""
        if alias.has_work and not alias.was_left:
            self._unite(photo.id, alias.id, as_read_by_other=False)
        self._whereabouts.make_alias(alias.id)

    def _unite(self, photo: int, other: int, *, as_read_by_other: bool) -> None:
        """`as_read_by_other`: the photo's files will be those that the other row has read."""
        own = {row.keyword: row for row in self._tags.of_photo(photo)}
        others = {row.keyword: row for row in self._tags.of_photo(other)}
        self._history.follow(other, photo)
        rows = self._work.of(other)
        self._work.add(photo, rows if as_read_by_other else rows | {"sources": []})
        united = []
        for keyword, row in (own | others).items():
            saved = (others if as_read_by_other else own).get(keyword)
            state = _united_state(own.get(keyword), others.get(keyword))
            united.append(replace(row, state=state, saved=saved.saved if saved else Tag.NONE))
        self._tags.store(photo, united)


def _united_state(own: TagRow | None, other: TagRow | None) -> Tag:
    """What the user decided here counts before what was only read from a file."""
    rows = [row for row in (own, other) if row]
    if all(row.state.applies for row in rows):
        return min(row.state for row in rows)  # confirmed, if either is
    decided = [row for row in rows if row.state != row.saved] or rows
    return max(decided, key=lambda row: (row.state.applies, row.state)).state
