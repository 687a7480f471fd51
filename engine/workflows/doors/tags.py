"""`library.tags`: keywords on photos."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.records.edits import Edit
from engine.records.library import Scan, Tag
from engine.workflows.doors import accepting
from engine.workflows.doors.parts import Parts
from engine.workflows.files import labels
from engine.workflows.keywords import bulk, tagging


class Tags:
    """Each call is one undo step. With `tiles`, it goes to all the files of each photo's tile."""

    def __init__(self, catalog: Catalog, parts: Parts, *, tiles: bool = False) -> None:
        self._catalog, self._parts, self._tiles = catalog, parts, tiles

    def edit(
        self,
        photos: Sequence[int],
        add: Iterable[str] = (),
        remove: Iterable[str] = (),
        reject: Iterable[str] = (),
        *,
        restore: bool = False,
    ) -> Edit:
        """Removing a rejected keyword takes the rejection back.

        `restore` first puts back the keywords that another program removed.
        """
        files = self._files(photos)
        with accepting.editing(self._catalog, self._parts):
            if restore:
                tagging.restore_removed_elsewhere(self._catalog, files)
            return tagging.tag(self._catalog, files, add, remove, reject)

    def set(self, changes: Iterable[tuple[str, Tag, Sequence[int]]]) -> Edit:
        """Give each keyword a state on its photos."""
        spread = [(keyword, state, self._files(photos)) for keyword, state, photos in changes]
        with accepting.editing(self._catalog, self._parts):
            return tagging.set_tags(self._catalog, spread)

    def add_each(self, keywords: Mapping[int, Sequence[str]]) -> Edit:
        """Add its own keywords to each photo."""
        spread = {file: keywords[photo] for photo in keywords for file in self._files([photo])}
        with accepting.editing(self._catalog, self._parts):
            return tagging.add_each(self._catalog, spread)

    def clear(self, photos: Sequence[int], keyword: str, states: Sequence[Tag]) -> Edit:
        """Remove a keyword from those of the photos on which it has one of these states."""
        return tagging.clear(self._catalog, self._files(photos), keyword, states)

    def accept_in_bulk(self, photos_of: Mapping[str, Sequence[int]], parent: str = "") -> Edit:
        """Add keywords as the machine's, which never teach it, perhaps under a parent."""
        spread = {keyword: self._files(photos) for keyword, photos in photos_of.items()}
        return bulk.accept(self._catalog, spread, parent)

    def remove_automatic(self, photos: Sequence[int] | None) -> Edit:
        """Take the machine's keywords off these photos, or off all."""
        return bulk.remove(self._catalog, None if photos is None else self._files(photos))

    def dismiss_removed_elsewhere(self, photos: Sequence[int]) -> None:
        """Agree with the removals that another program made."""
        self._catalog.tags.dismiss_removed_elsewhere(self._files(photos))

    def import_labels(self, file: Path) -> Task[Scan]:
        """Add a label file's photos to the library, with their keywords."""
        return labels.import_labels(self._catalog, file)

    def _files(self, photos: Sequence[int]) -> Sequence[int]:
        return self._catalog.files_of(photos) if self._tiles else photos
