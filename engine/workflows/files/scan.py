"""Make the library agree with the folders: new, changed, moved, deleted and offline photos."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.catalog.catalog import Catalog
from engine.catalog.folders import is_inside
from engine.catalog.schema.states import Presence
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Stage, Task
from engine.common.records import Problem, Scan
from engine.media.formats import MEDIA_SUFFIXES, suffix
from engine.media.scan import Listing, walk
from engine.workflows.files import sync
from engine.workflows.files.reading import Reading, read

_BATCH = 32
_READERS = 2
_OFFLINE = "the folder is missing or empty; its photos are kept as offline until it is back"


class _Unread(NamedTuple):
    photo: int
    listing: Listing
    name: str
    stamp: str | None


def add(catalog: Catalog, paths: Iterable[Path]) -> Task[Scan]:
    """Scan photos and folders, adding the new ones to the library."""
    absolute = list(dict.fromkeys(os.path.abspath(path) for path in paths))
    for path in filter(os.path.isdir, absolute):
        catalog.folders.add(path)
    return (yield from _Scanner(catalog).run(absolute))


def rescan(catalog: Catalog) -> Task[Scan]:
    """Scan every added folder, and the photos that were added one by one."""
    roots = catalog.folders.added()
    loose = [
        os.path.join(folder, name)
        for folder in catalog.photos.count_by_folder()
        if not any(is_inside(folder, root) for root in roots)
        for name, known in catalog.photos.in_folder(folder).items()
        if known.presence <= Presence.OFFLINE
    ]
    return (yield from _Scanner(catalog).run(roots + loose))


def rescan_folders(catalog: Catalog, folders: Iterable[Path]) -> Task[Scan]:
    """Scan those of these folders that lie in an added one."""
    roots, excluded = catalog.folders.added(), catalog.folders.excluded()
    wanted = [
        folder
        for folder in map(str, folders)
        if any(is_inside(folder, root) for root in roots)
        and not any(is_inside(folder, path) for path in excluded)
    ]
    return (yield from _Scanner(catalog).run(wanted))


class _Scanner:
    """Lists everything first, so that photos appear at once, and then reads what changed."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._found: dict[int, None] = {}
        self._unread: list[_Unread] = []
        self._offline: list[str] = []
        self._problems: list[Problem] = []

    def run(self, paths: list[str]) -> Task[Scan]:
        files: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            is_photo = suffix(path) in MEDIA_SUFFIXES and not os.path.isdir(path)
            if not is_photo and (os.path.isdir(path) or self._catalog.photos.folders_within(path)):
                yield from self._list_tree(path)
            elif suffix(path) != ".xmp":  # a shell's `*` brings the sidecars along
                files[os.path.dirname(path)].append(os.path.basename(path))
        for folder, names in files.items():
            self._list_files(Listing.of(folder), names)
            yield Progress(Stage.FINDING, len(self._found))
        yield from self._read()
        # A folder whose photos have all turned up elsewhere was renamed, and is not offline.
        offline = [f for f in self._offline if f in self._catalog.photos.folders_within(f)]
        tops = [f for f in offline if os.path.dirname(f) not in offline]
        problems = self._problems + [
            Problem(Path(path), _OFFLINE)
            for path in paths
            if any(is_inside(folder, path) for folder in tops) and not self._has_found_in(path)
        ]
        notes = [Problem(Path(f), _OFFLINE) for f in tops if len(problems) == len(self._problems)]
        return Scan(list(self._found), problems, notes)

    def _has_found_in(self, folder: str) -> bool:
        return bool(set(self._catalog.photos.folders_within(folder)) - set(self._offline))

    def _list_tree(self, root: str) -> Task[None]:
        unseen = set(self._catalog.photos.folders_within(root))
        for listing in walk(root, set(self._catalog.folders.excluded())):
            if listing.error and (listing.folder != root or os.path.exists(root) or not unseen):
                message = f"the folder cannot be read: {listing.error}"
                self._problems.append(Problem(Path(listing.folder), message))
            if listing.photos:
                unseen.discard(listing.folder)
                self._compare(listing, None)
            yield Progress(Stage.FINDING, len(self._found))
        for folder in sorted(unseen):
            # The walk skips hidden and excluded folders, which may hold photos added by name.
            if not Listing.of(folder).photos:
                self._compare(Listing(folder), None)
                self._offline.append(folder)

    def _list_files(self, listing: Listing, names: list[str]) -> None:
        spelled = {name.lower(): name for name in listing.photos}
        wanted, known = [], self._catalog.photos.in_folder(listing.folder)
        for name in names:
            path = Path(listing.folder, name)
            if name not in listing.photos and path.exists():  # a disk that ignores letter case
                name = spelled.get(name.lower(), name)
            wanted.append(name)
            if name not in listing.photos:
                unknown = not path.exists() and name not in known
                self._problems.append(Problem(path, _why_not_listed(path, listing), unknown))
        self._compare(listing, wanted)

    def _compare(self, listing: Listing, only: Collection[str] | None) -> None:
        photos = self._catalog.photos
        known = photos.in_folder(listing.folder)
        present = [
            n for n in (sorted(listing.photos) if only is None else only) if n in listing.photos
        ]
        if new := [name for name in present if name not in known]:
            photos.add(listing.folder, new)
            known = photos.in_folder(listing.folder)
        missing = [
            known[name].id
            for name in (known if only is None else known.keys() & only)
            if name not in listing.photos and known[name].presence <= Presence.OFFLINE
        ]
        photos.set_presence(missing, Presence.GONE if listing.photos else Presence.OFFLINE)
        back = []
        for name in present:
            photo, presence, stamp = known[name]
            if photo in self._found:
                continue
            self._found[photo] = None
            if presence == Presence.MOVED or stamp != listing.stamp(name):
                self._unread.append(_Unread(photo, listing, name, stamp))
            elif presence != Presence.HERE:
                back.append(photo)
        photos.set_presence(back, Presence.HERE)

    def _read(self) -> Task[None]:
        def read_one(unread: _Unread) -> tuple[_Unread, Reading]:
            return unread, read(unread.listing, unread.name)

        done = 0
        with closing(map_lazily(read_one, self._unread, _READERS)) as readings:
            while batch := list(islice(readings, _BATCH)):
                with self._catalog.sidecar_lock, self._catalog.transaction():
                    for unread, reading in batch:
                        self._record(unread, reading)
                done += len(batch)
                yield Progress(Stage.READING, done, len(self._unread))

    def _record(self, unread: _Unread, reading: Reading) -> None:
        if reading.file.error and not os.path.lexists(reading.path):
            del self._found[unread.photo]
            self._catalog.photos.set_presence([unread.photo], Presence.OFFLINE)
            folder = reading.path.parent
            problem = Problem(
                reading.path if folder.exists() else folder,
                "it vanished during the scan; scan again when it is back",
            )
            if problem not in self._problems[-1:]:
                self._problems.append(problem)
        elif self._catalog.photos.state(unread.photo)[0] == unread.stamp:  # else a newer one won
            sync.absorb(self._catalog, unread.photo, reading)


def _why_not_listed(path: Path, listing: Listing) -> str:
    if not os.path.exists(path):
        return "there is no such photo or folder; check the path, and that its drive is connected"
    if listing.error:
        return f"its folder cannot be read: {listing.error}"
    if path.name.startswith("."):
        return "hidden files are skipped; rename it to add it"
    return "not a photo format that Tagloom reads"
