"""Write the user's work to sidecars and, if asked, into the photos."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.catalog.schema.states import UNSURE
from engine.catalog.whereabouts import Whereabouts
from engine.common.atomic import ChangedMeanwhileError, clear_leftover
from engine.common.errors import TagloomError, UnreadableError
from engine.common.progress import Progress, Stage, Task
from engine.media.embedded import Embedded
from engine.media.embedding import PhotoEdit, file_state, takes_metadata
from engine.media.exiftool import ExifTool
from engine.media.fields import Fields
from engine.media.formats import is_raw
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, new_sidecar
from engine.media.sources import PHOTO
from engine.media.stamps import stamp_of
from engine.records.exports import SidecarChange
from engine.workflows.files import earlier_versions, guesses
from engine.workflows.files.contents import Contents, edit_photo, edit_sidecar
from engine.workflows.files.facts import gather
from engine.workflows.files.merge import merge_regions
from engine.workflows.files.reading import Reading, as_rewritten

_ATTEMPTS = 5  # at a photo whose files others are writing too


def export(
    catalog: Catalog, photos: Sequence[int], naming: str, *, dry_run: bool, embed: bool
) -> Task[list[SidecarChange]]:
    """Returns each file that changed, or would, and each photo that failed."""
    changes = []
    paths = sorted(catalog.photos.paths(photos).items(), key=lambda e: (e[1].parent, e[1].name))
    with ExifTool() if embed else nullcontext() as tool:
        exporter = _Exporter(catalog, tool, short=naming == "short", dry_run=dry_run)
        for done, (photo, path) in enumerate(paths):
            yield Progress(Stage.COMPARING if dry_run else Stage.EXPORTING, done, len(paths))
            with catalog.sidecar_lock:
                of_photo = exporter.export(photo, path)
            changes += of_photo
            if not dry_run:
                error = next((change.error for change in of_photo if change.error), None)
                catalog.photos.record_export(photo, error)
    return changes


class _Exporter:
    def __init__(
        self, catalog: Catalog, tool: ExifTool | None, *, short: bool, dry_run: bool
    ) -> None:
        self._catalog, self._tool, self._short, self._dry_run = catalog, tool, short, dry_run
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
            clear_leftover(Path(listing.leftovers.pop()))
        return listing

    def _attempt(self, photo: int, listing: Listing, name: str) -> Iterator[SidecarChange]:
        if name in listing.in_cloud and not self._catalog.photos.get([photo])[0].unsaved:
            return
        if name not in listing.photos:
            raise UnreadableError(
                "the photo is offline. Its keywords stay pending until it is back."
            )
        state = file_state(Path(listing.folder, name)) if self._tool else ()
        catalog = self._catalog
        as_read = guesses.read_again(catalog, listing, name)
        with catalog.transaction():
            entry = Whereabouts(catalog.database).of(photo)
            if not (reading := guesses.store(catalog, entry, listing, as_read)):
                raise UnreadableError("the file holds another picture by now. Scan again.")
            catalog.photos.unpair_strangers([photo])
            contents = Contents.of(catalog, photo, self._categories)
            sources = catalog.photos.sources(photo)
        if (sidecars := reading.sidecars) is None:
            raise UnreadableError(f"{reading.file.sidecar_error} The keywords stay pending.")

        marks = earlier_versions.marks(reading)
        if self._tool and takes_metadata(name):
            change, embedded = self._embed(self._tool, photo, contents, reading, state)
            if embedded and embedded is not reading.embedded:
                reading = replace(reading, embedded=embedded)
                sources[PHOTO] = embedded.fields
                self._record_sources(photo, sources, sidecars)
                with suppress(OSError), catalog.transaction():
                    own = as_rewritten(reading, embedded)
                    Whereabouts(catalog.database).identify(photo, reading.file.identity, own)
                earlier_versions.note_export(catalog, photo, marks, reading, ())
            yield from filter(None, [change])

        photo_fields = sources.get(PHOTO, {})
        if contents.needs_sidecar(photo_fields):
            sidecars = [*sidecars, *self._lacking(listing, name, sidecars)]
        beneath = cache(lambda: gather(listing, name, reading.embedded, ())[0])
        edited = [
            (sidecar, change)
            for sidecar in sidecars
            if (change := edit_sidecar(sidecar, contents, reading, photo_fields, beneath))
        ]
        if not self._dry_run and (edited or contents.is_unsaved):
            self._save(photo, contents, reading, [sidecar for sidecar, _ in edited])
            written = replace(reading, sidecars=sidecars)
            with catalog.transaction():
                self._record(photo, contents, sources, written)
                details = contents.unsaved_details
                earlier_versions.note_export(catalog, photo, marks, written, details)
        yield from (change for _, change in edited)

    def _lacking(self, listing: Listing, name: str, sidecars: list[Sidecar]) -> list[Sidecar]:
        """Lightroom reads a RAW file's sidecar only under the short name."""
        if not sidecars:
            return [new_sidecar(listing, name, short=self._short)]
        if self._short and is_raw(name) and not takes_metadata(name):
            further = new_sidecar(listing, name, short=True)
            return [further] if further.role == "short" else []
        return []

    def _embed(
        self,
        tool: ExifTool,
        photo: int,
        contents: Contents,
        reading: Reading,
        state: tuple[int, ...],
    ) -> tuple[SidecarChange | None, Embedded | None]:
        """The change, and what the photo holds then. A failure does not keep the sidecar back."""
        embedded = reading.embedded
        try:
            if not embedded:
                raise UnreadableError(f"nothing was written into the photo: {reading.file.error}")
            edit = PhotoEdit.of(reading.path, state, embedded)
            change = edit_photo(edit, contents)
            if change and not self._dry_run:
                with self._writing(photo, contents):
                    # Nothing but its file's time gives an undated photo its place among the others.
                    embedded = edit.save(tool, keep_time=reading.file.facts.taken is None)
        except TagloomError as failure:
            change = SidecarChange(reading.path, None, error=str(failure), embedded=True)
        return change, embedded

    def _save(
        self, photo: int, contents: Contents, reading: Reading, sidecars: list[Sidecar]
    ) -> None:
        identity = reading.file.identity if reading.embedded else None
        with self._writing(photo, contents):
            for first in sidecars[:1]:
                first.save(reading.path, identity)
        for further in sidecars[1:]:
            further.save(reading.path, identity)

    @contextmanager
    def _writing(self, photo: int, contents: Contents) -> Iterator[None]:
        """If we are killed here, the next scan must not take our writing for an outside edit."""
        pending = {row.keyword for row in contents.unsaved_tags}
        before = [row for row in self._catalog.tags.of_photo(photo) if row.keyword in pending]
        unsure = [replace(row, saved=min(row.saved, UNSURE)) for row in contents.unsaved_tags]
        self._catalog.tags.store_saved(photo, unsure)
        try:
            yield
        except (TagloomError, ChangedMeanwhileError):
            self._catalog.tags.store_saved(photo, before)
            raise

    def _record(
        self, photo: int, contents: Contents, sources: dict[str, Fields], written: Reading
    ) -> None:
        """Only `saved` is stored, since the user may have gone on editing."""
        tags = [replace(row, saved=row.should_be_saved) for row in contents.unsaved_tags]
        details = [row._replace(saved=row.value) for row in contents.unsaved_details]
        recording = guesses.recording_export(self._catalog, photo, tags, details, written)
        with self._catalog.transaction(), recording:
            self._catalog.tags.store_saved(photo, tags)
            DetailTable(self._catalog.database).store_saved(photo, details)
            self._record_sources(photo, sources, written.sidecars or [])
            self._catalog.faces.stated.store_saved(photo, contents.faces.corrections)
            merge_regions(self._catalog, photo, written)

    def _record_sources(
        self, photo: int, sources: dict[str, Fields], sidecars: list[Sidecar]
    ) -> None:
        # The token voids a scan's older reading. By its stamp a sidecar is known if left behind.
        stamps = [f"exported {secrets.token_hex(4)}"]
        with suppress(OSError):
            stamps += [stamp_of(sidecar.path) for sidecar in sidecars]
        own = {role: fields for role, fields in sources.items() if role == PHOTO}
        with self._catalog.transaction():
            self._catalog.photos.set_sources(photo, own | {s.role: s.fields for s in sidecars})
            self._catalog.photos.set_stamp(photo, " ".join(stamps))
