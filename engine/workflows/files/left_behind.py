"""Whose a sidecar is.

It belongs to the file beside it until there is evidence against that: it was written for a picture
that is alive under another name, or that was compared with this one and differs. Its values are
then passed over, but not what anyone adds to it later.
"""

import os
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.catalog.foreign_values import Foreign, ForeignValues
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.media.details.formats import FORMATS
from engine.media.fields import keywords_in
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.media.stamps import Stamp
from engine.media.xmp.packet import Packet
from engine.records.notices import SetAside
from engine.workflows.files.earlier_versions import holders_of
from engine.workflows.files.facts import gather
from engine.workflows.files.likeness import Verdict, compare
from engine.workflows.files.reading import Reading


def claimants(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> list[int]:
    """The other pictures that a new file's sidecars were written for, or last seen with."""
    if not reading.sidecars:
        return []
    photo = photo._replace(identity=reading.file.identity)
    found = (_Case(catalog, photo, listing, one).claimant() for one in reading.sidecars)
    return list(filter(None, found))


def without_them(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> Reading:
    """The reading without what its sidecars say of other pictures."""
    if reading.sidecars is None or not (reading.sidecars or photo.sidecar_time):
        return reading
    table, notices = ForeignValues(catalog.database), Notices(catalog.database)
    before, now = table.of(photo.id), dict[str, Foreign]()
    photo = photo._replace(identity=photo.identity or reading.file.identity)
    for sidecar in reading.sidecars:
        if foreign := _Case(catalog, photo, listing, sidecar).judge(before.get(sidecar.role)):
            now[sidecar.role] = foreign
    if now != before:
        table.store(photo.id, now)
        notices.withdraw(photo.id, SetAside.SIDECAR)
        for sidecar in (one for one in reading.sidecars if one.role in now):
            notices.add(photo.id, SetAside.SIDECAR, sidecar.path.name)
    if not now:
        return reading
    own = [one.without(*now[one.role][1:]) if one.role in now else one for one in reading.sidecars]
    reading = reading.with_sidecars(listing, own)
    # Never 0, so that the finding is looked at again when the sidecar has gone.
    times = [listing.sidecar_stamp(one.path.name).modified for one in own if not one.inherited]
    return replace(reading, file=replace(reading.file, sidecar_time=max(times, default=1)))


class _Case:
    """One sidecar, and the photo beside it."""

    def __init__(self, catalog: Catalog, photo: Entry, listing: Listing, sidecar: Sidecar) -> None:
        self._catalog, self._whereabouts = catalog, Whereabouts(catalog.database)
        self._photo, self._sidecar, self._listing = photo, sidecar, listing
        self._stamp = listing.sidecar_stamp(sidecar.path.name)

    def judge(self, earlier: Foreign | None) -> Foreign | None:
        """What in it is another picture's. An `earlier` finding stands while the two stay."""
        photo = self._photo
        if self._sidecar.picture == photo.identity:
            return None
        if earlier and (not photo.has_moved or self._stamp.is_in(photo.stamp)):
            return None if self._is_a_version(earlier.owner) else earlier
        if not (claimant := self.claimant()) or self._is_a_version(claimant):
            return None
        rows = [one for one in self._whereabouts.with_identity(claimant) if one.id != photo.id]
        return self._foreign(claimant, rows) if rows and self._is_another(rows) else None

    def claimant(self) -> int | None:
        """The other picture that it was written for, or was last seen with."""
        photo, sidecar = self._photo, self._sidecar
        if self._was_with(photo) and photo.has_moved:
            return None
        owner = sidecar.picture
        if not owner:
            owner = next((one.identity for one in self._former_holders()), None)
        elif not photo.has_just_come:  # the sidecar came to the photo, and so someone put it there
            return None
        return None if owner == photo.identity else owner

    def _former_holders(self) -> list[Entry]:
        """In any folder, since that may have been renamed too."""
        photo, is_short = self._photo, self._sidecar.role.startswith("short")
        rows = self._whereabouts.absent_with(os.path.splitext(photo.name)[0], self._stamp.unmoving)
        if photo.has_moved:  # the scan may not have looked where they were
            seen_with = self._whereabouts.of_all(holders_of(self._catalog, self._stamp)).values()
            rows += [one for one in seen_with if not os.path.exists(one.path)]
        return [one for one in rows if (is_short or one.name == photo.name) and self._was_with(one)]

    def _was_with(self, photo: Entry) -> bool:
        is_unchanged = self._stamp.is_in(photo.stamp)
        return is_unchanged and self._sidecar.role in self._catalog.photos.sources(photo.id)

    def _is_a_version(self, identity: int) -> bool:
        photo = self._photo
        return identity in (photo.identity, *self._whereabouts.earlier_pictures(photo.id))

    def _is_another(self, rows: list[Entry]) -> bool:
        """`rows` are those of the claimant."""
        photo = self._photo
        alive = [one for one in rows if one.presence == Presence.HERE]
        was_renamed = any(one.presence == Presence.MOVED and one.name == photo.name for one in rows)
        if alive and (was_renamed or not all(map(self._may_be_its_original, alive))):
            return True
        other = (alive or rows)[0]
        is_one_shot = alive and other.shot and other.shot == photo.shot
        return not is_one_shot and compare(self._catalog, other, photo).verdict is Verdict.DIFFERENT

    def _may_be_its_original(self, other: Entry) -> bool:
        """A backup from before an edit lies elsewhere, and a new version copies the sidecar."""
        has_its_own = self._sidecar.role in self._catalog.photos.sources(other.id)
        return has_its_own or other.folder != self._photo.folder

    def _foreign(self, claimant: int, rows: list[Entry]) -> Foreign:
        """All of it, but for what was changed after this photo came, if that can be told."""
        sidecar, photos = self._sidecar, self._catalog.photos
        digests, keywords = sidecar.digests(), keywords_in([sidecar.fields])
        is_later = self._stamp.modified > Stamp.of(self._listing.photos[self._photo.name]).changed
        known = [one for one in rows if sidecar.role in photos.sources(one.id)]
        if is_later and known and not any(self._stamp.is_in(one.stamp) for one in known):
            former = max(known, key=lambda one: one.path == self._photo.path)
            keywords = keywords_in([photos.sources(former.id)[sidecar.role]])
            added = self._properties_changed_since(former)
            digests = {name: digest for name, digest in digests.items() if name not in added}
        return Foreign(claimant, digests, keywords)

    def _properties_changed_since(self, former: Entry) -> set[str]:
        database, packet = self._catalog.database, Packet()
        saved = {name: row.saved for name, row in DetailTable(database).of_photo(former.id).items()}
        now = gather(self._listing, self._photo.name, None, [self._sidecar])[0]
        for name, format_ in FORMATS.items():
            value = getattr(now, name)
            if value and not format_.same(value, saved.get(name)):
                format_.write(packet, now)
        return set(packet.all_properties())
