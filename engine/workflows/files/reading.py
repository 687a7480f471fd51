"""Read a photo and its sidecars."""

from dataclasses import dataclass, replace
from pathlib import Path

from engine.catalog.photos import FileFacts, OwnFile, as_integer
from engine.common.atomic import finish_interrupted
from engine.common.errors import InaccessibleError, UnreadableError
from engine.media import opening
from engine.media.blocks import blocks_of
from engine.media.embedded import Embedded, embedded_in
from engine.media.identity import sample
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, read_sidecars
from engine.media.stamps import stamp_of
from engine.media.xmp.copies import keep_what_was_dropped
from engine.workflows.files.facts import gather

# Each has a bit in `OwnFile.metadata`, by its place here. Keywords have the next.
_KINDS_OF_METADATA = ("camera", "date", "gps", "location", "caption", "title", "creator", "people")


@dataclass(frozen=True)
class Reading:
    path: Path
    file: FileFacts
    embedded: Embedded | None  # None if the photo is unreadable
    sidecars: list[Sidecar] | None  # None if one of them is
    former_identity: int | None = None  # that an earlier format gave it
    has_companions: bool = False  # such as Takeout's JSON
    album: str | None = None  # in Google Photos

    def with_sidecars(self, listing: Listing, sidecars: list[Sidecar]) -> "Reading":
        facts, size = gather(listing, self.path.name, self.embedded, sidecars)
        return replace(self, file=replace(self.file, facts=facts, size=size), sidecars=sidecars)


def read(listing: Listing, name: str) -> Reading:
    path, stamp = Path(listing.folder, name), listing.photos[name]
    samples = embedded = sidecars = error = sidecar_error = None
    try_again = False
    if listing.leftovers:
        finish_interrupted(path)
    try:
        with opening.reading(path) as file:
            samples = sample(file)
            blocks = blocks_of(path, file)
        embedded = embedded_in(blocks)
    except UnreadableError as failure:
        error, try_again = str(failure), isinstance(failure, InaccessibleError)
    try:
        sidecars = read_sidecars(listing, name)
    except UnreadableError as failure:
        sidecar_error, try_again = str(failure), True
    for sidecar in sidecars or ():
        if embedded and samples and sidecar.picture not in (None, samples.identity):
            keep_what_was_dropped(sidecar.packet, embedded.packet)
    facts, size = gather(listing, name, embedded, sidecars or ())
    full_hash = samples.identity if samples and samples.are_all else None
    inode = as_integer(listing.inodes[name])
    times = [listing.sidecar_stamp(one.path.name).modified for one in sidecars or ()]
    file_facts = FileFacts(
        stamp=None if try_again else listing.stamp(name),
        identity=samples.identity if samples else None,
        modified=listing.modified(name),
        size=size,
        error=error,
        sidecar_error=sidecar_error,
        facts=facts,
        raw_partner=listing.raw_partner(name),
        own=_own_file(embedded, stamp, inode, full_hash),
        sidecar_time=max(times, default=0),
        in_cloud=sidecars is None and listing.has_sidecar_in_cloud(name),
    )
    former, companions = samples.in_format2 if samples else None, listing.companions.stamps(name)
    album = listing.companions.album(name)
    return Reading(path, file_facts, embedded, sidecars, former, bool(companions), album)


def as_rewritten(reading: Reading, embedded: Embedded) -> OwnFile:
    """Its file, once an export has written `embedded` into it."""
    inode = as_integer(reading.path.stat().st_ino)
    return _own_file(embedded, stamp_of(reading.path), inode, reading.file.own.full_hash)


def _own_file(
    embedded: Embedded | None, stamp: str, inode: int | None, full_hash: int | None
) -> OwnFile:
    """By the file alone, since a sidecar may be another photo's."""
    if not embedded:
        return OwnFile(None, stamp, inode, full_hash=full_hash)
    facts = embedded.facts
    shot = f"{facts.taken} {facts.camera}" if facts.taken and facts.camera else None
    kinds = [*(getattr(facts, name) for name in _KINDS_OF_METADATA), any(embedded.fields.values())]
    bits = sum(1 << bit for bit, value in enumerate(kinds) if value)
    return OwnFile(shot, stamp, inode, facts.orientation, bits, full_hash)
