"""Every reading passes here on its way into the library, so that no guess destroys anything."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from engine.catalog import exported
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow
from engine.catalog.foreign_values import ForeignValues
from engine.catalog.tags import TagRow
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media.scan import Listing
from engine.media.sidecars import read_sidecars
from engine.workflows.files import identities, left_behind, outdated, sync
from engine.workflows.files.reading import Reading, read


def store(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> Reading | None:
    """Call inside a transaction. Returns what was stored, or None if it is another photo's."""
    is_other = reading.embedded and photo.identity not in (None, reading.file.identity)
    if is_other or photo.displaced or photo.path != str(reading.path):
        return None
    reading = left_behind.without_them(catalog, photo, listing, reading)
    outdated.overrule(catalog, photo, reading)
    sync.store(catalog, photo.id, reading)
    return reading


def store_orphans(
    catalog: Catalog, old: Entry, old_listing: Listing, listing: Listing, reading: Reading
) -> None:
    """Take in the last changes to the sidecars that a photo has left at its `old` place."""
    if old.displaced or old.name in old_listing.photos or old.identity != reading.file.identity:
        return
    with suppress(UnreadableError):
        orphans = [
            one
            for one in read_sidecars(old_listing, old.name)
            if one.picture in (None, old.identity)
        ]
        stamps = [old_listing.sidecar_stamp(one.path.name) for one in orphans]
        newest = max((one.modified for one in stamps if not one.is_in(old.stamp)), default=0)
        if newest > old.sidecar_time and not ForeignValues(catalog.database).of(old.id):
            last = reading.with_sidecars(listing, orphans)
            sync.store(catalog, old.id, replace(last, file=replace(last.file, sidecar_time=newest)))
            # By these, the row at the old place tells the next photo there whose they are.
            left = Whereabouts(catalog.database).at(old.path)[0]
            catalog.photos.set_stamp(left.id, " ".join(map(str, [left.stamp, *stamps])))
            catalog.photos.set_sources(left.id, catalog.photos.sources(old.id))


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
