"""The first step of a scan: compare the folders' listings with the library, opening no file."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from engine.catalog.catalog import Catalog
from engine.catalog.folders import is_inside
from engine.catalog.photos import Known
from engine.catalog.schema.states import Presence
from engine.catalog.shared_copies import SharedCopies
from engine.catalog.whereabouts import Whereabouts
from engine.common.errors import cause
from engine.common.progress import Progress, Stage, Task
from engine.media.formats import MEDIA_SUFFIXES, suffix
from engine.media.scan import Listing, folded, is_package, walk
from engine.records.library import Problem
from engine.workflows.files.exclusions import Exclusions

_OFFLINE = "the folder is missing or empty; its photos are kept as offline until it is back"
_NO_SUCH_PATH = "there is no such photo or folder; check the path, and that its drive is connected"


class Listed(NamedTuple):
    listing: Listing
    name: str
    photo: int  # the row that had its path
    stamp: str | None  # that the library had

    @property
    def path(self) -> str:
        return os.path.join(self.listing.folder, self.name)


class Survey:
    """New files get their rows at once, so that the window can show them."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._whereabouts = catalog, Whereabouts(catalog.database)
        self._offline: set[str] = set()
        self._above_photos: set[str] = set()
        self.began = time.time_ns()
        self.found: dict[str, int] = {}  # path to row
        self.absent: set[int] = set()
        self.vanished: set[int] = set()  # those of them that had their files until now
        self.back: list[int] = []  # were offline, and are unchanged
        self.in_cloud: set[int] = set()  # found, but only as placeholders
        self.changed: list[Listed] = []
        self.unplaced: list[Listed] = []  # unchanged, but left so by an earlier scan
        self.problems: list[Problem] = []
        self.passed_over = Counter[str]()

    def run(self, paths: list[str]) -> Task[None]:
        files: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            is_photo = suffix(path) in MEDIA_SUFFIXES and not os.path.isdir(path)
            if library := other_library(path):
                message = f"{library} belongs to another program; export the photos from that"
                self.problems.append(Problem(Path(path), message))
            elif not is_photo and (os.path.isdir(path) or self._knows_folder(path)):
                yield from self._list_tree(path)
            elif suffix(path) != ".xmp":  # a shell's `*` brings the sidecars along
                files[os.path.dirname(path)].append(os.path.basename(path))
        for folder, names in files.items():
            self._list_files(Listing.of(folder), names)
            yield Progress(Stage.FINDING, len(self.found))

    def offline_folders(self, paths: list[str]) -> tuple[list[Problem], list[Problem]]:
        """The paths that are wholly offline; failing those, the offline folders in them."""
        # A folder whose photos have all turned up elsewhere was renamed, and is not offline.
        offline = {folder for folder in self._offline if self._catalog.photos.has_offline(folder)}
        tops = sorted(folder for folder in offline if os.path.dirname(folder) not in offline)
        whole = [
            Problem(Path(path), _OFFLINE)
            for path in paths
            if any(is_inside(folder, path) for folder in tops)
            and self._offline.issuperset(self._catalog.photos.folders_within(path))
        ]
        return whole, [] if whole else [Problem(Path(folder), _OFFLINE) for folder in tops]

    def _knows_folder(self, path: str) -> bool:
        return bool(self._catalog.photos.folders_within(path))

    def _list_tree(self, root: str) -> Task[None]:
        unseen = set(self._catalog.photos.folders_within(root))
        is_new = not unseen  # whoever adds a folder of shared copies wants them
        for listing in walk(root, Exclusions(self._catalog, root)):
            if listing.error and (listing.folder != root or os.path.exists(root) or not unseen):
                message = f"the folder cannot be read: {listing.error}"
                self.problems.append(Problem(Path(listing.folder), message))
            self.passed_over += listing.passed_over
            if listing.photos or listing.cloud_photos:
                unseen.discard(listing.folder)
                self._note_parents(listing.folder)
                if not self._take_if_unchanged(listing):
                    self._compare(listing, None, with_shared=is_new)
            yield Progress(Stage.FINDING, len(self.found))
        for folder in sorted(unseen):
            # The walk skips hidden and excluded folders, which may hold photos added by name.
            listing = Listing(folder) if other_library(folder) else Listing.of(folder)
            self._compare(listing, self._shown_in(folder))
            if not self._is_in_use(listing) and not _is_closed(listing):
                self._offline.add(folder)

    def _note_parents(self, folder: str) -> None:
        while (folder := os.path.dirname(folder)) not in self._above_photos:
            self._above_photos.add(folder)

    def _take_if_unchanged(self, listing: Listing) -> bool:
        """Most folders are, and for those one comparison of texts will do."""
        names = sorted(listing.photos)
        files = "/".join(map("/".join, zip(names, listing.stamps(names), strict=True)))
        photos = self._catalog.photos.if_unchanged(listing.folder, files)
        if not photos or listing.cloud_photos:
            return False
        prefix = os.path.join(listing.folder, "")
        self.found.update(zip([prefix + name for name in names], photos, strict=True))
        return True

    def _shown_in(self, folder: str) -> list[str]:
        known = self._catalog.photos.in_folder(folder)
        return [name for name, row in known.items() if row.presence <= Presence.MISSING]

    def _list_files(self, listing: Listing, names: list[str]) -> None:
        spelled = {folded(name): name for name in listing.photos}
        wanted, known = [], self._catalog.photos.in_folder(listing.folder)
        for name in names:
            path = Path(listing.folder, name)
            if name not in listing.photos and os.path.exists(path):  # a disk that ignores case
                name = spelled.get(folded(name), name)
            wanted.append(name)
            if name not in listing.photos and name not in listing.cloud_photos:
                message = _why_not_listed(path, listing)
                unknown = name not in known and not os.path.exists(path) and not _is_closed(listing)
                self.problems.append(Problem(path, message, unknown))
        self._compare(listing, wanted)

    def _compare(
        self, listing: Listing, only: Collection[str] | None, *, with_shared: bool = True
    ) -> None:
        photos, folder = self._catalog.photos, listing.folder
        known = photos.in_folder(folder)
        files = listing.photos.keys() | listing.cloud_photos
        present = sorted(files) if only is None else [name for name in only if name in files]
        if not with_shared:
            unknown = {name: listing.photos[name] for name in listing.photos.keys() - known}
            shared = SharedCopies(self._catalog.database).among(unknown)
            present = [name for name in present if name not in shared]
        if new := [name for name in present if name not in known]:
            photos.add(folder, new, self.began, {name: listing.modified(name) for name in new})
            known = photos.in_folder(folder)
        looked_for = known if only is None else known.keys() & only
        self._note_absent(listing, [known[name] for name in looked_for if name not in files])
        prefix = os.path.join(folder, "")
        rows = {name: known[name] for name in present if prefix + name not in self.found}
        self.found.update((prefix + name, row.id) for name, row in rows.items())
        self._note_here(listing, {name: rows[name] for name in rows if name in listing.photos})
        self._note_in_cloud(
            listing, {name: rows[name] for name in listing.cloud_photos.keys() & rows}
        )

    def _note_here(self, listing: Listing, rows: dict[str, Known]) -> None:
        back = {}
        for name, row in rows.items():
            listed = Listed(listing, name, row.id, row.stamp)
            is_unchanged = row.stamp is not None and row.stamp == listing.stamp(name)
            if row.unplaced and is_unchanged:
                self.unplaced.append(listed)
            elif row.presence > Presence.OFFLINE or not is_unchanged:
                self.changed.append(listed)
            elif row.presence != Presence.HERE:
                back[row.id] = listed
        if back:
            self._catalog.photos.set_presence(list(back), Presence.HERE)
            self.changed += map(back.pop, self._whereabouts.uncompared(back))
            self.back += back

    def _note_in_cloud(self, listing: Listing, rows: dict[str, Known]) -> None:
        stamps = {}
        for name, row in rows.items():
            if row.presence > Presence.GONE:  # its work is only a record of a photo that has left
                with self._catalog.transaction():
                    former = self._whereabouts.of(row.id)
                    self.found[former.path] = self._whereabouts.displace(former, self.began)
                row = row._replace(id=self.found[former.path])
            self.in_cloud.add(row.id)
            if not row.in_cloud:
                stamps[row.id] = listing.cloud_photos[name]
        self._catalog.photos.move_to_cloud(stamps)

    def _is_in_use(self, listing: Listing) -> bool:
        """If not, the folder may be the place of a drive that is unplugged."""
        folder = listing.folder
        has_files = listing.photos or listing.in_cloud or listing.has_sidecars
        return bool(has_files or folder in self._above_photos or other_library(folder))

    def _note_absent(self, listing: Listing, rows: list[Known]) -> None:
        here = [row.id for row in rows if row.presence == Presence.HERE or row.in_cloud]
        if self._is_in_use(listing):
            self._whereabouts.lose([row.id for row in rows if row.presence <= Presence.GONE])
        else:
            self._catalog.photos.set_presence(here, Presence.OFFLINE)
        if not _is_closed(listing):
            self.vanished.update(here)
            self.absent.update(row.id for row in rows if row.presence <= Presence.GONE)


def other_library(path: str) -> str | None:
    """The name of the package, such as Apple's `.photoslibrary`, that a path lies in."""
    return next((part for part in path.split(os.sep) if is_package(part)), None)


def _is_closed(listing: Listing) -> bool:
    """Whether the folder is there, or may be, but cannot be looked into."""
    return listing.error is not None and not listing.is_gone


def _why_not_listed(path: Path, listing: Listing) -> str:
    if _is_closed(listing):
        return f"its folder cannot be read: {listing.error}"
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return _NO_SUCH_PATH
    except OSError as error:
        return f"it cannot be read: {cause(error)}"
    if path.name.startswith("."):
        return "hidden files are skipped; rename it to add it"
    return "not a photo format that Tagloom reads"
