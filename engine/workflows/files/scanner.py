"""One scan: list everything, read what changed, and decide which photo each doubtful file is."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property, lru_cache
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.progress import Progress, Stage, Task
from engine.media.scan import Listing
from engine.media.stamps import Stamp
from engine.records.library import Problem, Scan
from engine.records.notices import SetAside
from engine.workflows.files import copies, guesses, identities, left_behind, orphans
from engine.workflows.files.batches import BatchReader
from engine.workflows.files.reading import Reading
from engine.workflows.files.reconcile import Reconciler
from engine.workflows.files.resaving import Departed
from engine.workflows.files.survey import Listed, Survey
from engine.workflows.pictures import keepsakes, readers
from engine.workflows.places import zones

_VANISHED = "it vanished during the scan; scan again when it is back"


class Scanner:
    def __init__(self, catalog: Catalog, screen: OnScreen = NO_SCREEN) -> None:
        self._catalog, self._whereabouts = catalog, Whereabouts(catalog.database)
        self._survey, self._screen = Survey(catalog), screen
        self._found = self._survey.found
        self._reconciler = Reconciler(catalog, self._survey)
        self._unplaced = self._survey.unplaced
        self._reader, self._listing_of = BatchReader(), lru_cache(2)(Listing.of)
        self._stored: list[int] = []
        self._saved_again: list[int] = []

    def run(self, paths: list[str]) -> Task[Scan]:
        survey, notices = self._survey, Notices(self._catalog.database)
        told = notices.newest()
        readers.retry_errors_of_others(self._catalog)
        yield from survey.run(paths)
        if self._screen is not NO_SCREEN:  # as a window's timeline runs
            survey.changed.sort(key=lambda one: -Stamp.of(one.listing.photos[one.name]).modified)
        yield from self._read(survey.changed, self._identify)
        yield from self._reconciler.run()
        yield from self._read(self._placed(), self._store_placed)
        set_aside = notices.unseen(after=told)
        for holder in (one.photo for one in set_aside if one.kind is SetAside.SIDECAR):
            entry = self._whereabouts.of(holder)
            orphans.give_to_owners(self._catalog, entry, self._listing_of(entry.folder))
        if self._stored:
            self._catalog.photos.unpair_strangers(self._stored)
            zones.settle(self._catalog)
            readers.sign_errors(self._catalog)
        keepsakes.keep_thumbnails(self._catalog, self._saved_again)  # for the next time
        self._catalog.text.catch_up()

        aliases = {
            Path(alias): self._whereabouts.at(path)[0].id
            for alias, path in self._reconciler.aliases.items()
            if alias in self._found
        }
        self._found |= {str(alias): photo for alias, photo in aliases.items()}
        offline, notes = survey.offline_folders(paths)
        photos = list(dict.fromkeys(self._found.values()))
        return Scan(
            photos,
            survey.problems + offline,
            notes,
            dict(survey.passed_over),
            aliases,
            set_aside,
            len(survey.in_cloud),
        )

    def _read(
        self, files: Sequence[Listed], record: Callable[[Listed, Entry, Reading], None]
    ) -> Task[None]:
        catalog, done = self._catalog, 0
        with closing(self._reader.batches(files, self._screen)) as batches:
            for pairs in batches:
                batch, as_read = zip(*pairs, strict=True)
                readings = identities.settle(catalog, as_read)
                with catalog.sidecar_lock, catalog.transaction():
                    entries = self._whereabouts.of_all(listed.photo for listed in batch)
                    for listed, reading in zip(batch, readings, strict=True):
                        entry = entries[listed.photo]
                        if entry.displaced or entry.path != listed.path:
                            continue  # another process has seen to it
                        if reading.file.error and not os.path.lexists(reading.path):
                            self._note_vanished(entry)
                        elif entry.stamp == listed.stamp:  # else a newer reading has won
                            record(listed, entry, reading)
                done += len(batch)
                if not entries.keys().isdisjoint(self._screen.photos()):
                    self._screen.served()
                yield Progress(Stage.READING, done, len(files))

    def _identify(self, listed: Listed, entry: Entry, reading: Reading) -> None:
        """Store the reading if there is no doubt about which photo the file is."""
        identity, whereabouts = reading.file.identity, self._whereabouts
        is_known = identity is not None and whereabouts.is_known(identity, entry.id)
        if identity is None or (reading.file.error and entry.identity and not is_known):
            # A damaged or half-copied file stays the photo that it was, until it can be read.
            self._store(listed, self._displace(entry) if entry.was_left else entry, reading)
            return
        if entry.identity is None:
            is_doubtful = is_known or entry.was_left or self._note_claimants(listed, entry, reading)
        elif entry.identity == identity:
            is_doubtful = entry.unplaced or entry.was_left or self._is_a_twins_file(entry, reading)
        else:
            if entry.presence <= Presence.OFFLINE:
                self._survey.vanished.add(entry.id)
            self._survey.absent.add(entry.id)
            entry, is_doubtful = self._displace(entry), True
            self._note_claimants(listed, entry, reading)
        if is_doubtful or (reading.file.error and not entry.identity):
            whereabouts.identify(entry.id, identity, reading.file.own)
        if is_doubtful:
            whereabouts.postpone(entry.id, reading.file.stamp)
            self._unplaced.append(listed)
            self._reader.keep(reading)
        else:
            self._store(listed, entry, reading)

    def _is_a_twins_file(self, entry: Entry, reading: Reading) -> bool:
        """Whether a copy has been moved to where this one was deleted."""
        inode = reading.file.own.inode
        if entry.presence != Presence.GONE or inode in (None, entry.inode):
            return False
        return any(
            one.inode == inode for one in self._whereabouts.with_identity(entry.identity or 0)
        )

    def _note_claimants(self, listed: Listed, entry: Entry, reading: Reading) -> bool:
        """The photos of which a new picture may be a version. Returns whether there are any."""
        if self._survey.vanished:
            file = entry._replace(stamp=reading.file.stamp, **reading.file.own._asdict())
            self._reconciler.namesakes[listed.path] = [one.id for one in self._departed.like(file)]
        if others := left_behind.claimants(self._catalog, entry, listed.listing, reading):
            self._reconciler.claimants[listed.path] = others
        return bool(others or self._reconciler.namesakes.get(listed.path))

    @cached_property
    def _departed(self) -> Departed:
        return Departed(self._catalog, self._survey.vanished)

    def _displace(self, entry: Entry) -> Entry:
        self._found[entry.path] = self._whereabouts.displace(entry, self._survey.began)
        return self._whereabouts.of(self._found[entry.path])

    def _placed(self) -> list[Listed]:
        """The files to read now that their photos are known, even outside the scanned paths."""
        aliases = self._reconciler.aliases
        listings = {one.path: one.listing for one in self._unplaced if one.path not in aliases}
        needed = self._reconciler.handed_over.keys() | listings.keys()
        placed = []
        for path in sorted(needed | {one for one in aliases.values() if one not in self._found}):
            entry = self._whereabouts.at(path)[0]
            listing = listings.get(path) or self._listing_of(entry.folder)
            if entry.name in listing.photos and (
                path in needed or entry.stamp != listing.stamp(entry.name)
            ):
                placed.append(Listed(listing, entry.name, entry.id, entry.stamp))
        return placed

    def _store_placed(self, listed: Listed, entry: Entry, reading: Reading) -> None:
        if (old := self._reconciler.handed_over.get(listed.path)) and reading.sidecars == []:
            old_listing = self._listing_of(old.folder)
            orphans.take_from_old_place(self._catalog, old, old_listing, listed.listing, reading)
        if entry.was_left:
            copies.follow_removals(self._catalog, entry)
        self._saved_again += [entry.id] if entry.was_saved_again else []
        self._store(listed, entry, reading)

    def _store(self, listed: Listed, entry: Entry, reading: Reading) -> None:
        """Unless it has been replaced again, which the next scan will see."""
        if guesses.store(self._catalog, entry, listed.listing, reading):
            self._stored.append(entry.id)

    def _note_vanished(self, entry: Entry) -> None:
        self._found.pop(entry.path, None)
        if entry.presence == Presence.HERE:
            self._catalog.photos.set_presence([entry.id], Presence.OFFLINE)
        place = entry.path if os.path.exists(entry.folder) else entry.folder
        if (problem := Problem(Path(place), _VANISHED)) not in self._survey.problems[-1:]:
            self._survey.problems.append(problem)
