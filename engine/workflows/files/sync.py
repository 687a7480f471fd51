"""Read a photo's files, and bring the library up to date with what other programs did to them."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.photos import FileFacts
from engine.catalog.schema.states import UNSURE, Presence
from engine.catalog.tags import TagRow
from engine.common.edits import Edit
from engine.common.errors import InaccessibleError, UnreadableError
from engine.common.keywords import key, leaf
from engine.common.records import Tag
from engine.media import fields, opening
from engine.media.embedded import Embedded, read_embedded
from engine.media.identity import identify
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, read_sidecars
from engine.media.xmp.facts import combine, read_facts

PHOTO = "photo"  # the role of the photo itself among its sources


@dataclass(frozen=True)
class Reading:
    path: Path
    file: FileFacts
    embedded: Embedded | None  # None if the photo is unreadable
    sidecars: list[Sidecar] | None  # None if one of them is


def read(listing: Listing, name: str) -> Reading:
    path = Path(listing.folder, name)
    identity = modified = embedded = sidecars = error = sidecar_error = None
    try_again = False
    try:
        with opening.reading(path) as file:
            identity = identify(file)
            modified = datetime.fromtimestamp(path.stat().st_mtime).isoformat(timespec="seconds")
        embedded = read_embedded(path)
    except UnreadableError as failure:
        error, try_again = str(failure), isinstance(failure, InaccessibleError)
    try:
        sidecars = read_sidecars(listing, name)
    except UnreadableError as failure:
        sidecar_error, try_again = str(failure), True
    facts = [read_facts(sidecar.packet) for sidecar in sidecars or ()]
    file_facts = FileFacts(
        stamp=None if try_again else listing.stamp(name),
        identity=identity,
        modified=modified,
        size=embedded.size if embedded else None,
        error=error,
        sidecar_error=sidecar_error,
        facts=combine(*facts, *([embedded.facts] if embedded else [])),
        raw_partner=listing.raw_partner(name),
    )
    return Reading(path, file_facts, embedded, sidecars)


def absorb(catalog: Catalog, photo: int, reading: Reading) -> None:
    """Call inside a transaction."""
    _follow_move(catalog, photo, reading)
    catalog.photos.record_reading(photo, reading.file)
    before = catalog.photos.sources(photo)
    # What cannot be read now is taken to be as it was.
    now = dict(before) if reading.sidecars is None else {s.role: s.fields for s in reading.sidecars}
    if photo_fields := reading.embedded.fields if reading.embedded else before.get(PHOTO):
        now[PHOTO] = photo_fields
    elif PHOTO in before:
        now[PHOTO] = {}
    if now != before:
        _merge(catalog, photo, before, now)
        catalog.photos.set_sources(photo, now)


def _follow_move(catalog: Catalog, photo: int, reading: Reading) -> None:
    """A new path inherits the work of the one vanished path with the same identity."""
    _, old_identity, presence = catalog.photos.state(photo)
    identity, had_moved = reading.file.identity, presence == Presence.MOVED
    if identity is None or (old_identity is not None and not had_moved):
        return
    vanished = [pair for pair in catalog.photos.with_identity(identity) if not pair[1].exists()]
    if len(vanished) > 1:
        vanished = [pair for pair in vanished if pair[1].name == reading.path.name]
    if len(vanished) == 1:
        origin = vanished[0][0]
        own = [] if had_moved else catalog.tags.of_photo(photo)
        rows = {row.keyword: row for row in catalog.tags.of_photo(origin) + own}
        catalog.tags.store(photo, rows.values())
        catalog.photos.set_sources(photo, catalog.photos.sources(origin))
        catalog.photos.set_presence([origin], Presence.MOVED)
    elif had_moved and identity != old_identity:  # another photo has taken the name
        catalog.tags.store(photo, [])
        catalog.photos.set_sources(photo, {})


def _merge(
    catalog: Catalog, photo: int, before: dict[str, fields.Fields], now: dict[str, fields.Fields]
) -> None:
    """The three-way merge of the library, the files as last seen, and the files as they are."""
    edits = fields.outside_edits(before, now)
    rows = {key(row.path): row for row in catalog.tags.of_photo(photo)}
    in_files = set(map(key, fields.keywords_in(now.values())))
    in_sidecars = set(map(key, fields.keywords_in([now[r] for r in now if r != PHOTO])))
    automatic = {key(k) for source in now.values() for k in source.get(fields.AUTOMATIC, ())}

    for keyword in edits.added:
        row = rows.get(key(keyword))
        if row and row.saved and not row.state.applies and not row.removed_elsewhere:
            continue  # the user has taken it off, and has not exported since
        listed = catalog.keywords.enlist(keyword, Edit())
        saved = Tag.AUTOMATIC if key(keyword) in automatic else Tag.CONFIRMED
        state = row.state if row and row.state.applies else saved
        rows[key(keyword)] = TagRow(listed.id, listed.path, state, saved)

    lingering = set()
    for keyword in edits.removed + edits.nested:
        row = rows.get(key(keyword))
        if row and row.saved:
            if row.state.applies and row.saved != UNSURE:
                row.state, row.removed_elsewhere = Tag.NONE, keyword in edits.removed
            row.saved = Tag.NONE
            if in_sidecars & {key(keyword), key(leaf(keyword))}:
                row.saved = UNSURE  # an export will clear the fields that still have it
                lingering.add(key(keyword))

    for name, row in rows.items():
        if name not in in_files and name not in lingering:
            row.saved = Tag.NONE
    catalog.tags.store(photo, rows.values())
