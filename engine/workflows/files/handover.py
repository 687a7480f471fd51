"""Give a photo, with its work, the file that a scan took for another photo."""

from dataclasses import replace

from engine.catalog import facts
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.catalog.tags import TagRow
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.catalog.work import Work
from engine.media.versions import Framing
from engine.records.details import Origin
from engine.records.library import Tag
from engine.records.notices import SetAside
from engine.workflows.files import retouching

_ABOUT_THE_FILES = ("sources", "foreign_values")
_UNITED_HERE = ("tags", "removals", "details")


class Handover:
    """Call inside a transaction, and read the file afterwards."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._tags, self._notices = catalog, catalog.tags, Notices(catalog.database)
        self._whereabouts, self._work = Whereabouts(catalog.database), Work(catalog.database)

    def move(
        self, photo: Entry, file: Entry, *, is_guess: bool, framing: Framing | None = None
    ) -> None:
        """The photo keeps its id, for undo's sake. The other row keeps a copy at the old path.

        So the photo loses nothing if its old file was only away. After a guess, that file also
        gets the copy if it turns up under another path. `framing` is for a file with other pixels.
        """
        before = self._work.of(photo.id)
        if photo.identity not in (None, file.identity):
            retouching.follow_pixels(self._catalog, photo, file, framing)
        if not file.was_left:
            self._unite(photo.id, file.id, as_read_by_other=not file.unplaced)
        self._work.clear(file.id)
        self._work.add(file.id, before)
        self._notices.withdraw(photo.id, SetAside.REPLACED, SetAside.COPY)
        left_as = Presence.DISMISSED if is_guess and photo.has_work else Presence.MOVED
        # A photo that moved is no later copy of another. One that a guess left behind may be.
        arrived = file.arrived if photo.was_left else 0
        self._whereabouts.exchange(photo, file, left_as, arrived)

    def make_alias(self, alias: Entry, photo: Entry) -> None:
        """Both paths lead to one file."""
        if alias.has_work and not alias.was_left:
            self._unite(photo.id, alias.id, as_read_by_other=False)
        self._whereabouts.make_alias(alias.id)

    def _unite(self, photo: int, other: int, *, as_read_by_other: bool) -> None:
        """`as_read_by_other`: the photo's files will be those that the other row has read."""
        if not (rows := self._work.of(other)) and not as_read_by_other:
            return
        self._catalog.edits.history.follow(other, photo)
        if as_read_by_other:
            self._work.clear(photo, _ABOUT_THE_FILES)
        left_out = _UNITED_HERE + (() if as_read_by_other else _ABOUT_THE_FILES)
        self._work.add(photo, {table: rows[table] for table in rows if table not in left_out})
        self._unite_tags(photo, other, other if as_read_by_other else photo)
        self._unite_details(photo, other, other if as_read_by_other else photo)

    def _unite_tags(self, photo: int, other: int, reader: int) -> None:
        sides = {one: {r.keyword: r for r in self._tags.of_photo(one)} for one in (photo, other)}
        refused = self._tags.removals(other).keys()  # the file that stays never gets these back
        removals = self._tags.removals(photo).keys() | refused
        united = []
        for keyword, row in (sides[photo] | sides[other]).items():
            rows = [side[keyword] for side in sides.values() if keyword in side]
            rows = [one for one in rows if not (one.state.applies and keyword in refused)]
            saved = sides[reader][keyword].saved if keyword in sides[reader] else Tag.NONE
            united.append(replace(row, state=_united_state(rows, keyword in removals), saved=saved))
        self._tags.store(photo, united)
        self._tags.set_removals(photo, removals - {r.keyword for r in united if r.state.applies})

    def _unite_details(self, photo: int, other: int, reader: int) -> None:
        """The other row's value stands if someone decided on it here, or the photo has none."""
        table = DetailTable(self._catalog.database)
        sides = {one: table.of_photo(one) for one in (photo, other)}
        in_files = facts.facts_of(self._catalog.database, [reader])[reader]
        united: list[DetailRow] = []
        for name, row in (sides[other] | sides[photo]).items():
            theirs, read = sides[other].get(name), sides[reader].get(name)
            is_decided = theirs and theirs.origin in (Origin.USER, Origin.CATALOGUE)
            winner = theirs if theirs and is_decided else row
            united.append(winner._replace(saved=read.saved if read else getattr(in_files, name)))
        table.store({photo: united})


def _united_state(rows: list[TagRow], was_taken_off: bool) -> Tag:
    """What the user decided here, or anyone took off, counts before what was only read."""
    applying = [row for row in rows if row.state.applies]
    is_refused = was_taken_off or len(applying) < len(rows)
    if applying and (not is_refused or any(row.state != row.saved for row in applying)):
        return min(row.state for row in applying)  # confirmed, if either is
    return Tag.REJECTED if any(row.state is Tag.REJECTED for row in rows) else Tag.NONE
