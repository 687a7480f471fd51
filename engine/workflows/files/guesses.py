"""Every reading passes here on its way into the library, so that no guess destroys anything."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from engine.catalog import exported
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow
from engine.catalog.foreign_values import ForeignValues
from engine.catalog.tags import TagRow
from engine.catalog.whereabouts import Entry
from engine.media.scan import Listing
from engine.workflows.files import (
    earlier_versions,
    identities,
    left_behind,
    lost_names,
    outdated,
    sync,
)
from engine.workflows.files.reading import Reading, read


def store(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> Reading | None:
    """Call inside a transaction. Returns what was stored, or None if it is another photo's."""
    is_other = reading.embedded and photo.identity not in (None, reading.file.identity)
    if is_other or photo.displaced or photo.path != str(reading.path):
        return None
    reading = left_behind.without_them(catalog, photo, listing, reading)
    lost_names.keep(catalog, photo, reading)
    outdated.overrule(catalog, photo, reading)
    sync.store(catalog, photo.id, reading)
    earlier_versions.note_reading(catalog, photo, reading)
    return reading


def read_again(catalog: Catalog, listing: Listing, name: str) -> Reading:
    return identities.settle(catalog, [read(listing, name)])[0]


@contextmanager
def recording_export(
    catalog: Catalog, photo: int, tags: list[TagRow], details: list[DetailRow], written: Reading
) -> Iterator[None]:
    """Around the recording of what was written, in its transaction."""
    before = catalog.faces.regions_on(photo)
    yield
    exported.note(catalog.database, photo, tags, details, (before, catalog.faces.regions_on(photo)))
    for sidecar in written.sidecars or ():
        with suppress(OSError):
            catalog.photos.note_sidecar_time(photo, sidecar.path.stat().st_mtime_ns)
        if sidecar.inherited:
            ForeignValues(catalog.database).store(photo, {})
