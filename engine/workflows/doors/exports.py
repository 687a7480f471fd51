"""`library.exports`: getting the user's work out to other programs."""

from collections.abc import Sequence
from itertools import compress

from engine.catalog.catalog import Catalog
from engine.catalog.unsaved import ONLY_IN_TAKEOUT, UNSAVED_PHOTOS
from engine.catalog.work import HAS_WORK
from engine.common.progress import Task
from engine.media import exiftool
from engine.media.embedding import takes_metadata
from engine.media.formats import is_raw
from engine.records.exports import SidecarChange
from engine.workflows.files import export


class Exports:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def write(
        self, photos: Sequence[int], naming: str, *, dry_run: bool, embed: bool = False
    ) -> Task[list[SidecarChange]]:
        """Returns each file that changed, or would, and each photo that failed.

        With `embed`, the photos whose format allows it are written too, besides their sidecars.
        """
        return export.export(self._catalog, photos, naming, dry_run=dry_run, embed=embed)

    def maybe_outdated(self, naming: str, *, embed: bool) -> list[int]:
        """The photos that such an export may change. That depends on who is to read it.

        A photo whose full-name sidecar is current may have none of it inside, or in a short one.
        """
        photos = self._catalog.photos
        outdated = set(
            photos.matching(f"id IN {UNSAVED_PHOTOS} OR id IN {ONLY_IN_TAKEOUT}").tolist()
        )
        if embed or naming == "short":
            in_sidecars = photos.matching(f"sidecar_time AND {HAS_WORK}")
            for photo, path in photos.paths(in_sidecars.tolist()).items():
                wanted = (
                    embed if takes_metadata(path.name) else naming == "short" and is_raw(path.name)
                )
                outdated |= {photo} if wanted else set()
        return sorted(outdated)

    def embed_problem(self) -> str | None:
        """Why photos cannot be written into on this machine, and the remedy."""
        return exiftool.why_unavailable()

    def write_queued(self) -> Task[list[SidecarChange]]:
        """Write those photos. If this is stopped they stay queued, also across a restart."""
        queue, settings = self._catalog.edits.export_queue(), self._catalog.settings()
        changes = []
        if queue and settings.export_after_edit:
            shown = self._catalog.photo_index().indices(queue.values()) >= 0
            photos = list(compress(queue.values(), shown))
            changes = yield from self.write(photos, settings.naming, dry_run=False)
        if queue:
            self._catalog.edits.leave_export_queue(queue)
        return changes
