"""Give a photo what it does not know yet from a sidecar that it has left behind."""

import os
from contextlib import suppress
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.foreign_values import ForeignValues
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, read_sidecars
from engine.media.stamps import Stamp
from engine.workflows.files import guesses, lost_names, sync
from engine.workflows.files.reading import Reading


def take_from_old_place(
    catalog: Catalog, old: Entry, there: Listing, here: Listing, reading: Reading
) -> None:
    """For a photo that has moved from `old`. Call before its reading is stored."""
    is_taken = old.displaced or old.name in there.photos
    if is_taken or old.identity != reading.file.identity or not there.has_sidecars:
        return
    own = (None, old.identity, *Whereabouts(catalog.database).earlier_pictures(old.id))
    orphans = [one for one in _sidecars(there, old.name) if one.picture in own]
    orphans = [one for one in orphans if not _was_left_by_another(catalog, old, there, one)]
    stamps = [there.sidecar_stamp(one.path.name) for one in orphans]
    newest = max((one.modified for one in stamps if not one.is_in(old.stamp)), default=0)
    if newest > old.sidecar_time and not ForeignValues(catalog.database).of(old.id):
        _store(catalog, old.id, here, reading, orphans, newest)
        # By these, the row at the old place tells the next photo there whose they are.
        left = Whereabouts(catalog.database).at(old.path)[0]
        catalog.photos.set_stamp(left.id, " ".join(map(str, [left.stamp, *stamps])))
        catalog.photos.set_sources(left.id, catalog.photos.sources(old.id))


def give_to_owners(catalog: Catalog, holder: Entry, there: Listing) -> None:
    """The sidecars beside `holder` that were found to be other pictures', if those have none."""
    whereabouts = Whereabouts(catalog.database)
    foreign = ForeignValues(catalog.database).of(holder.id)
    for orphan in _sidecars(there, holder.name) if holder.name in there.photos else ():
        time = there.sidecar_stamp(orphan.path.name).modified
        if orphan.role not in foreign or time > Stamp.of(there.photos[holder.name]).changed:
            continue  # some of it may have been entered for the holder
        # Any further row may be a copy, and so may a file in another folder.
        match whereabouts.with_identity(foreign[orphan.role].owner):
            case [owner] if owner.folder == holder.folder and owner.presence == Presence.HERE:
                _give(catalog, owner, there, orphan, time)


def _was_left_by_another(catalog: Catalog, old: Entry, there: Listing, orphan: Sidecar) -> bool:
    """Its folder may have been given the name that the photo's had."""
    stem, stamp = os.path.splitext(old.name)[0], there.sidecar_stamp(orphan.path.name)
    holders = Whereabouts(catalog.database).absent_with(stem, stamp.unmoving)
    return bool(holders) and all(one.identity != old.identity for one in holders)


def _give(catalog: Catalog, owner: Entry, listing: Listing, orphan: Sidecar, time: int) -> None:
    if owner.name not in listing.photos or time <= owner.sidecar_time:
        return
    with catalog.sidecar_lock:
        as_read = guesses.read_again(catalog, listing, owner.name)
        with catalog.transaction():
            reading = guesses.store(catalog, owner, listing, as_read)
            if (
                reading
                and reading.sidecars is not None
                and all(s.inherited for s in reading.sidecars)
            ):
                _store(catalog, owner.id, listing, reading, [orphan], time)
                lost_names.keep(catalog, Whereabouts(catalog.database).of(owner.id), reading)
                sync.store(catalog, owner.id, reading)


def _store(
    catalog: Catalog,
    photo: int,
    listing: Listing,
    reading: Reading,
    orphans: list[Sidecar],
    time: int,
) -> None:
    """As if they were beside it. The next reading, which lacks them, takes nothing away."""
    beside = reading.with_sidecars(listing, orphans)
    sync.store(catalog, photo, replace(beside, file=replace(beside.file, sidecar_time=time)))


def _sidecars(listing: Listing, name: str) -> list[Sidecar]:
    with suppress(UnreadableError):
        return read_sidecars(listing, name)
    return []
