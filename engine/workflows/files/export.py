"""Write the user's work to sidecars."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.catalog.schema.states import UNSURE
from engine.common.atomic import ChangedMeanwhileError, remove_leftover
from engine.common.details import Detail
from engine.common.errors import TagloomError, UnreadableError
from engine.common.exports import SidecarChange
from engine.common.progress import Progress, Stage, Task
from engine.media.fields import Fields
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, new_sidecar
from engine.media.sources import PHOTO
from engine.workflows.files import sync
from engine.workflows.files.contents import Contents, edit_sidecar
from engine.workflows.files.facts import gather
from engine.workflows.files.reading import read

_ATTEMPTS = 5  # at a photo whose files others are writing too


def export(
    catalog: Catalog, photos: Sequence[int], naming: str, *, dry_run: bool
) -> Task[list[SidecarChange]]:
    """Returns each file that changed, or would, and each photo that failed."""
    changes = []
    exporter = _Exporter(catalog, short=naming == "short", dry_run=dry_run)
    paths = sorted(catalog.photos.paths(photos).items(), key=lambda e: (e[1].parent, e[1].name))
    for done, (photo, path) in enumerate(paths):
        yield Progress(Stage.EXPORTING, done, len(paths))
        with catalog.sidecar_lock:
            of_photo = exporter.export(photo, path)
        changes += of_photo
        if not dry_run:
            catalog.photos.record_export(photo, next((c.error for c in of_photo if c.error), None))
    return changes


class _Exporter:
    def __init__(self, catalog: Catalog, *, short: bool, dry_run: bool) -> None:
        self._catalog, self._short, self._dry_run = catalog, short, dry_run
        self._categories = [one.path for one in catalog.all_keywords() if one.category]
        self._listing_of = lru_cache(1)(Listing.of)

    def export(self, photo: int, path: Path) -> list[SidecarChange]:
        """If another program or library writes first, its change is merged and kept."""
        changes: list[SidecarChange] = []
        error = "another program keeps changing its files. The keywords stay pending."
        for _ in range(_ATTEMPTS):
            try:
                changes.extend(self._attempt(photo, self._listing(path.parent), path.name))
            except ChangedMeanwhileError:
                self._listing_of.cache_clear()  # there may be a new sidecar
            except TagloomError as failure:
                error = str(failure)
                break
            else:
                return changes
        return [*changes, SidecarChange(path, None, error=error)]

    def _listing(self, folder: Path) -> Listing:
        listing = self._listing_of(str(folder))
        while listing.leftovers and not self._dry_run:
            remove_leftover(Path(listing.leftovers.pop()))
        return listing

    def _attempt(self, photo: int, listing: Listing, name: str) -> Iterator[SidecarChange]:
        if name not in listing.photos:
            raise UnreadableError(
                "the photo is offline. Its keywords stay pending until it is back."
            )
        catalog, reading = self._catalog, read(listing, name)
        with catalog.transaction():
            sync.absorb(catalog, photo, reading)
            contents = Contents.of(catalog, photo, self._categories)
            sources = catalog.photos.sources(photo)
        if (sidecars := reading.sidecars) is None:
            raise UnreadableError(f"{reading.file.sidecar_error} The keywords stay pending.")

        photo_fields, caption = sources.get(PHOTO, {}), None
        if not sidecars and contents.needs_sidecar(photo_fields):
            sidecars = [new_sidecar(listing, name, short=self._short)]
        if any(row.detail is Detail.CAPTION and not row.value for row in contents.details):
            caption = gather(listing, name, reading.embedded, ())[0].caption
        edited = [
            (sidecar, change)
            for sidecar in sidecars
            if (change := edit_sidecar(sidecar, contents, reading, photo_fields, caption))
        ]
        if not self._dry_run and (edited or contents.unsaved_tags or contents.unsaved_details):
            self._save(photo, contents, [sidecar for sidecar, _ in edited])
            self._record(photo, contents, sources | {one.role: one.fields for one in sidecars})
        yield from (change for _, change in edited)

    def _save(self, photo: int, contents: Contents, sidecars: list[Sidecar]) -> None:
        # If we are killed below, the next scan must not take our own writing for an outside edit.
        unsure = [replace(row, saved=min(row.saved, UNSURE)) for row in contents.unsaved_tags]
        self._catalog.tags.store_saved(photo, unsure)
        for number, sidecar in enumerate(sidecars):
            try:
                sidecar.save()
            except (TagloomError, ChangedMeanwhileError):
                if number == 0:
                    self._catalog.tags.store_saved(photo, contents.unsaved_tags)
                raise

    def _record(self, photo: int, contents: Contents, sources: dict[str, Fields]) -> None:
        """Only `saved` is stored, since the user may have gone on editing."""
        catalog = self._catalog
        tags = [replace(row, saved=row.should_be_saved) for row in contents.unsaved_tags]
        details = [row._replace(saved=row.value) for row in contents.unsaved_details]
        with catalog.transaction():
            catalog.tags.store_saved(photo, tags)
            DetailTable(catalog.database).store_saved(photo, details)
            catalog.photos.set_sources(photo, sources)
            catalog.photos.set_stamp(photo, f"exported {secrets.token_hex(4)}")
