"""Make the library agree with the folders: new, changed, moved, deleted and offline photos."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import islice
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Stage, Task
from engine.media.scan import Listing
from engine.media.stamps import modified_in
from engine.records.library import Problem, Scan
from engine.workflows.files import left_behind, readers, sync
from engine.workflows.files.reading import Reading, read
from engine.workflows.files.reconcile import Reconciler
from engine.workflows.files.retouching import shot_of
from engine.workflows.files.survey import Listed, Survey, other_library
from engine.workflows.places import zones

_BATCH = 32
_READERS = 2
_VANISHED = "it vanished during the scan; scan again when it is back"


def add(catalog: Catalog, paths: Iterable[Path], *, newest_first: bool = False) -> Task[Scan]:
    """Scan photos and folders, adding the new ones to the library."""
    absolute = list(dict.fromkeys(os.path.abspath(path) for path in paths))
    for path in absolute:
        if os.path.isdir(path) and not other_library(path):
            catalog.folders.add(path)
    return (yield from _Scanner(catalog).run(absolute, newest_first=newest_first))


def rescan(catalog: Catalog) -> Task[Scan]:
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
    return (yield from _Scanner(catalog).run(sorted(roots) + loose))


def rescan_folders(catalog: Catalog, folders: Iterable[Path]) -> Task[Scan]:
    """Scan those of these folders that lie in an added one."""
    roots, excluded = set(catalog.folders.added()), set(catalog.folders.excluded())
    wanted = [
        folder
        for folder in map(str, folders)
        if _lies_in(folder, roots) and not _lies_in(folder, excluded)
    ]
    return (yield from _Scanner(catalog).run(wanted))


def _lies_in(folder: str, folders: set[str]) -> bool:
    return folder in folders or not folders.isdisjoint(map(str, Path(folder).parents))


class _Scanner:
    """Lists everything, reads what changed, and then decides which photo each doubtful file is."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._whereabouts = catalog, Whereabouts(catalog.database)
        self._survey = Survey(catalog)
        self._found = self._survey.found
        self._reconciler = Reconciler(catalog, self._found, self._survey.absent)
        self._unplaced = self._survey.unplaced
        self._stored: list[int] = []

    def run(self, paths: list[str], *, newest_first: bool = False) -> Task[Scan]:
        survey = self._survey
        readers.retry_errors_of_others(self._catalog)
        yield from survey.run(paths)
        if newest_first:
            survey.changed.sort(key=lambda one: -modified_in(one.listing.photos[one.name]))
        # A file is known by its own name if it can be.
        changed = sorted(survey.changed, key=lambda listed: listed.name in listed.listing.links)
        yield from self._read(changed, self._identify)
        yield from self._reconciler.run([listed.path for listed in self._unplaced])
        yield from self._read(self._placed(), self._store)
        if self._stored:
            self._catalog.photos.unpair_other_videos(self._stored)
            zones.settle(self._catalog)
            readers.sign_errors(self._catalog)
        self._catalog.text.catch_up()

        aliases = {
            Path(alias): self._whereabouts.at(path)[0].id
            for alias, path in self._reconciler.aliases.items()
            if alias in self._found
        }
        self._found |= {str(alias): photo for alias, photo in aliases.items()}
        offline, notes = survey.offline_folders(paths)
        photos = list(dict.fromkeys(self._found.values()))
        return Scan(photos, survey.problems + offline, notes, dict(survey.passed_over), aliases)

    def _read(
        self, files: Sequence[Listed], record: Callable[[Listed, Entry, Reading], None]
    ) -> Task[None]:
        catalog, has_format1 = self._catalog, self._whereabouts.has_format1_identities()

        def read_one(listed: Listed) -> tuple[Listed, Reading, int | None]:
            reading = read(listed.listing, listed.name)
            return listed, reading, sync.format1_identity(reading) if has_format1 else None

        done = 0
        with closing(map_lazily(read_one, files, _READERS)) as readings:
            while batch := list(islice(readings, _BATCH)):
                with catalog.sidecar_lock, catalog.transaction():
                    sync.upgrade_identities(
                        catalog, [(old, reading.file.identity) for _, reading, old in batch]
                    )
                    for listed, reading, _ in batch:
                        entry = self._whereabouts.at(listed.path)[0]
                        if reading.file.error and not os.path.lexists(reading.path):
                            self._note_vanished(entry)
                        elif entry.stamp == listed.stamp:  # else a newer reading has won
                            record(listed, entry, reading)
                done += len(batch)
                yield Progress(Stage.READING, done, len(files))

    def _identify(self, listed: Listed, entry: Entry, reading: Reading) -> None:
        """Store the reading if there is no doubt about which photo the file is."""
        identity, photo = reading.file.identity, entry.id
        is_known = identity is not None and self._whereabouts.is_known(identity, photo)
        if identity is None or (reading.file.error and entry.identity and not is_known):
            # A damaged or half-copied file stays the photo that it was, until it can be read.
            if entry.was_left:
                self._found[listed.path] = self._whereabouts.displace(entry, self._survey.began)
            self._store(listed, self._whereabouts.at(listed.path)[0], reading)
            return
        if entry.identity in (None, identity):
            is_doubtful = entry.unplaced or entry.was_left or (is_known and not entry.identity)
        else:
            photo, is_doubtful = self._whereabouts.displace(entry, self._survey.began), True
            self._survey.absent.add(entry.id)
        self._found[listed.path] = photo
        self._whereabouts.identify(photo, identity, shot_of(reading))
        if is_doubtful:
            self._whereabouts.postpone(photo, reading.file.stamp)
            self._unplaced.append(listed)
        else:
            self._store(listed, entry, reading)

    def _placed(self) -> list[Listed]:
        """The files to read now that their photos are known, even outside the scanned paths."""
        aliases, listing_of = self._reconciler.aliases, lru_cache(1)(Listing.of)
        listings = {one.path: one.listing for one in self._unplaced if one.path not in aliases}
        needed = self._reconciler.handed_over | listings.keys()
        placed = []
        for path in sorted(needed | (set(aliases.values()) - self._found.keys())):
            entry = self._whereabouts.at(path)[0]
            listing = listings.get(path) or listing_of(entry.folder)
            if entry.name in listing.photos and (
                path in needed or entry.stamp != listing.stamp(entry.name)
            ):
                placed.append(Listed(listing, entry.name, entry.stamp))
        return placed

    def _store(self, listed: Listed, entry: Entry, reading: Reading) -> None:
        if reading.embedded and entry.identity not in (None, reading.file.identity):
            return  # it has been replaced again, which the next scan will see
        left_behind.store_without_them(self._catalog, entry, listed.listing, reading)
        self._stored.append(entry.id)

    def _note_vanished(self, entry: Entry) -> None:
        self._found.pop(entry.path, None)
        if entry.presence == Presence.HERE:
            self._catalog.photos.set_presence([entry.id], Presence.OFFLINE)
        place = entry.path if os.path.exists(entry.folder) else entry.folder
        if (problem := Problem(Path(place), _VANISHED)) not in self._survey.problems[-1:]:
            self._survey.problems.append(problem)
