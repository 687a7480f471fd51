"""Make the library agree with the folders: new, changed, moved, deleted and offline photos."""

import os
from collections.abc import Iterable
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.progress import Task
from engine.records.library import Scan
from engine.workflows.files.scanner import Scanner
from engine.workflows.files.survey import other_library


def add(catalog: Catalog, paths: Iterable[Path], screen: OnScreen = NO_SCREEN) -> Task[Scan]:
    """Scan photos and folders, adding the new ones to the library."""
    absolute = list(dict.fromkeys(os.path.abspath(path) for path in paths))
    for path in absolute:
        if os.path.isdir(path) and not other_library(path):
            catalog.folders.add(path)
    return (yield from Scanner(catalog, screen).run(absolute))


def rescan(catalog: Catalog, screen: OnScreen = NO_SCREEN) -> Task[Scan]:
    """Scan every added folder, and the photos that were added one by one."""
    roots = set(catalog.folders.added())
    loose = [
        os.path.join(folder, name)
        for folder in catalog.photos.count_by_folder()
        if not _lies_in(folder, roots)
        for name, known in catalog.photos.in_folder(folder).items()
        if known.presence <= Presence.OFFLINE
        or (known.presence == Presence.MISSING and os.path.exists(os.path.join(folder, name)))
    ]
    return (yield from Scanner(catalog, screen).run(sorted(roots) + loose))


def rescan_folders(catalog: Catalog, folders: Iterable[Path]) -> Task[Scan]:
    """Scan those of these folders that lie in an added one."""
    roots, excluded = set(catalog.folders.added()), set(catalog.folders.excluded())
    wanted = [
        folder
        for folder in map(str, folders)
        if _lies_in(folder, roots) and not _lies_in(folder, excluded)
    ]
    return (yield from Scanner(catalog).run(wanted))


def _lies_in(folder: str, folders: set[str]) -> bool:
    return folder in folders or not folders.isdisjoint(map(str, Path(folder).parents))
