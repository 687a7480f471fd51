"""Keep a folder excluded when it, or a folder above it, is renamed."""

import os
from contextlib import suppress

from engine.catalog.catalog import Catalog
from engine.catalog.folders import is_inside
from engine.catalog.whereabouts import Whereabouts
from engine.media.stamps import Stamp

_WITNESSES = 7  # of the files that it was known to hold


class Exclusions:
    """The folders that a walk from `root` must not enter."""

    def __init__(self, catalog: Catalog, root: str) -> None:
        self._catalog, self._root = catalog, root
        self._excluded = set(catalog.folders.excluded())
        gone = (folder for folder in self._excluded if not os.path.isdir(folder))
        self._witnesses = {folder: self._files_of(folder) for folder in gone}

    def __contains__(self, folder: object) -> bool:
        if folder in self._excluded:
            return True
        old = next((old for old in self._witnesses if self._is_now(old, str(folder))), None)
        if old and is_inside(old, self._root):
            self._catalog.folders.relocate(old, str(folder))
            del self._witnesses[old]
        elif old:  # its drive may only be unplugged
            self._catalog.folders.exclude(str(folder))
        return old is not None

    def _files_of(self, folder: str) -> dict[str, int]:
        """Their paths within it, and their sizes."""
        entries = Whereabouts(self._catalog.database).within(folder)
        stamps = {one.path: Stamp.first_in(one.file_stamp or one.stamp) for one in entries}
        sizes = [(path[len(folder) :], stamp.size) for path, stamp in stamps.items() if stamp]
        return dict(sizes[:: len(sizes) // _WITNESSES + 1])

    def _is_now(self, old: str, folder: str) -> bool:
        """By most of its files, or by its name and any of them. The user's own choice stands."""
        witnesses, found = self._witnesses[old], 0
        for below, size in witnesses.items():
            with suppress(OSError):
                found += os.stat(folder + below).st_size == size
        has_its_name = os.path.basename(old) == os.path.basename(folder)
        is_unknown = not witnesses and is_inside(old, self._root)
        is_it = 2 * found > len(witnesses) or (has_its_name and (found or is_unknown))
        return bool(is_it) and folder != self._root and not self._is_in_library(folder)

    def _is_in_library(self, folder: str) -> bool:
        catalog = self._catalog
        return folder in catalog.folders.added() or bool(catalog.photos.folders_within(folder))
