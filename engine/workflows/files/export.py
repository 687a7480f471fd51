"""Write the library's keywords to sidecars."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import RESPELLED, UNSURE
from engine.catalog.tags import TagRow
from engine.common.errors import TagloomError, UnreadableError
from engine.common.exports import SidecarChange
from engine.common.keywords import key
from engine.common.progress import Progress, Stage, Task
from engine.common.records import Tag
from engine.media import fields
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, new_sidecar
from engine.workflows.files import sync
from engine.workflows.files.merge import PHOTO
from engine.workflows.files.reading import read


def export(
    catalog: Catalog, photos: Sequence[int], naming: str, *, dry_run: bool
) -> Task[list[SidecarChange]]:
    """Returns each sidecar that changed, or would, and each photo that failed."""
    changes = []
    listing_of = lru_cache(1)(Listing.of)
    paths = sorted(catalog.photos.paths(photos).items(), key=lambda e: (e[1].parent, e[1].name))
    for done, (photo, path) in enumerate(paths):
        yield Progress(Stage.EXPORTING, done, len(paths))
        error = None
        try:
            with catalog.sidecar_lock:
                listing = listing_of(str(path.parent))
                while listing.leftovers and not dry_run:
                    with suppress(OSError):
                        os.unlink(listing.leftovers.pop())
                changes += _export_photo(catalog, photo, listing, path.name, naming, dry_run)
        except TagloomError as failure:
            error = str(failure)
            changes.append(SidecarChange(path, None, error=error))
        if not dry_run:
            catalog.photos.record_export(photo, error)
    return changes


def _export_photo(
    catalog: Catalog, photo: int, listing: Listing, name: str, naming: str, dry_run: bool
) -> list[SidecarChange]:
    if name not in listing.photos:
        raise UnreadableError("the photo is offline. Its keywords stay pending until it is back.")
    reading = read(listing, name)
    with catalog.transaction():
        sync.absorb(catalog, photo, reading)
        rows, sources = catalog.tags.of_photo(photo), catalog.photos.sources(photo)
    if reading.sidecars is None:
        raise UnreadableError(f"{reading.file.sidecar_error} The keywords stay pending.")

    wanted, photo_fields = _wanted(rows), sources.get(PHOTO, {})
    sidecars = reading.sidecars
    if not sidecars and (wanted.keywords or fields.keywords_in([photo_fields])):
        sidecars = [new_sidecar(listing, name, reading.embedded, naming == "short")]
    edited = [
        (sidecar, change)
        for sidecar in sidecars
        if (change := _edit(sidecar, reading.path, wanted, photo_fields))
    ]
    if not dry_run:
        sources |= {sidecar.role: sidecar.fields for sidecar in sidecars}
        _write(catalog, photo, [sidecar for sidecar, _ in edited], rows, sources)
    return [change for _, change in edited]


def _wanted(rows: list[TagRow]) -> fields.Wanted:
    return fields.Wanted(
        keywords=[row.path for row in rows if row.state.applies],
        automatic=[row.path for row in rows if row.state is Tag.AUTOMATIC],
        removed=[row.path for row in rows if row.saved and not row.state.applies],
        respelled=[row.path for row in rows if row.state.applies and row.saved == RESPELLED],
    )


def _edit(
    sidecar: Sidecar, photo: Path, wanted: fields.Wanted, photo_fields: fields.Fields
) -> SidecarChange | None:
    created = sidecar.original is None
    before = fields.keywords_in([photo_fields if created else sidecar.fields])
    if not sidecar.update(wanted, photo_fields):
        return None
    had, has = set() if created else set(map(key, before)), set(map(key, wanted.keywords))
    added = tuple(keyword for keyword in wanted.keywords if key(keyword) not in had)
    removed = tuple(keyword for keyword in before if key(keyword) not in has)
    return SidecarChange(photo, sidecar.path, created, added, removed)


def _write(
    catalog: Catalog,
    photo: int,
    sidecars: list[Sidecar],
    rows: list[TagRow],
    sources: dict[str, fields.Fields],
) -> None:
    """Only `saved` is stored, since the user may have gone on editing."""
    pending = [row for row in rows if row.saved != row.should_be_saved]
    if not (pending or sidecars):
        return
    # If we are killed below, the next scan must not take our own writing for an outside edit.
    catalog.tags.store_saved(photo, [replace(row, saved=min(row.saved, UNSURE)) for row in pending])
    for number, sidecar in enumerate(sidecars):
        try:
            sidecar.save()
        except TagloomError:
            if number == 0:
                catalog.tags.store_saved(photo, pending)
            raise
    with catalog.transaction():
        catalog.tags.store_saved(photo, [replace(r, saved=r.should_be_saved) for r in pending])
        catalog.photos.set_sources(photo, sources)
        catalog.photos.set_stamp(photo, f"exported {secrets.token_hex(4)}")
