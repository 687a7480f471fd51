"""Know a backup of a photo's files by what is in them, since copying may give them new times."""

from collections.abc import Iterable

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow
from engine.catalog.file_versions import Fate, FileVersions
from engine.catalog.whereabouts import Entry
from engine.common.derived import fingerprint
from engine.media.details.in_sidecars import digest_of
from engine.media.sidecars import Sidecar
from engine.media.stamps import Stamp
from engine.records.details import DetailValue
from engine.workflows.files.reading import Reading


class EarlierVersions:
    """Which of those that the library has seen a reading's files are."""

    def __init__(self, catalog: Catalog, photo: Entry, reading: Reading) -> None:
        self._photo, self._reading = photo, reading
        self._fates = FileVersions(catalog.database).of(photo.id) if photo.file_stamp else {}
        sidecars = _own_sidecars(reading) if self._fates else []
        self._of_photo = self._fates.get(_photo_mark(reading)) if self._fates else None
        self._of_sidecars = {self._fates.get(fingerprint(one.original)) for one in sidecars}
        self._of_revisions = {self._fates.get(fingerprint(one.revision)) for one in sidecars}

    @property
    def are_all_back(self) -> bool:
        """Whether nothing in the files is news."""
        if None in self._of_sidecars:
            return False
        if Fate.EXPORTED_OVER in (self._of_photo, *self._of_sidecars):
            return True
        # Taking an edit back elsewhere can give the same bytes too, but leaves the photo alone.
        was_copied = self._photo.file_stamp != self._reading.file.own.file_stamp
        is_unedited = self._of_photo is Fate.CURRENT
        return Fate.EDITED_ELSEWHERE in self._of_sidecars and was_copied and is_unedited

    @property
    def lack_an_export(self) -> bool:
        """Whether they are from before an export, although they may have been edited since."""
        return Fate.EXPORTED_OVER in (self._of_photo, *self._of_sidecars, *self._of_revisions)

    def was_exported_over(self, detail: str, value: DetailValue | None) -> bool:
        return _detail_mark(detail, value) in self._fates


def note_reading(catalog: Catalog, photo: Entry, reading: Reading) -> None:
    """A new photo without a sidecar gets no rows, which keeps a first scan quick."""
    if reading.embedded and reading.sidecars is not None and (reading.sidecars or photo.file_stamp):
        stamps = {fingerprint(one.unmoving) for one in Stamp.all_in(reading.file.stamp)[1:]}
        FileVersions(catalog.database).set_current(photo.id, marks(reading) | stamps)


def holders_of(catalog: Catalog, sidecar: Stamp) -> list[int]:
    """The photos that were seen beside a file of this size and time."""
    return FileVersions(catalog.database).photos_with(fingerprint(sidecar.unmoving))


def note_export(
    catalog: Catalog, photo: int, before: set[int], written: Reading, details: Iterable[DetailRow]
) -> None:
    """`before` are the files' marks until now, and `details` have their former values as saved."""
    table = FileVersions(catalog.database)
    with catalog.transaction():
        replaced = before | {_detail_mark(row.name, row.saved) for row in details}
        table.store(photo, replaced, Fate.EXPORTED_OVER)
        table.set_current(photo, marks(written))


def marks(reading: Reading) -> set[int]:
    parts = (part for one in _own_sidecars(reading) for part in (one.original, one.revision))
    return {_photo_mark(reading), *map(fingerprint, filter(None, parts))}


def _own_sidecars(reading: Reading) -> list[Sidecar]:
    return [one for one in reading.sidecars or () if not one.inherited]


def _photo_mark(reading: Reading) -> int:
    own = reading.embedded
    return fingerprint(own and (reading.file.identity, own.blocks.xmp, own.fields, own.facts))


def _detail_mark(detail: str, value: DetailValue | None) -> int:
    return fingerprint(detail, value and digest_of(value))
