"""Sidecars that stayed when their photo left, and now bear another photo's name."""

from dataclasses import replace
from functools import partial

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.media import fields
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.records.library import Tag
from engine.text.keywords import key
from engine.workflows.files import sync
from engine.workflows.files.facts import gather
from engine.workflows.files.reading import Reading


def store_without_them(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> None:
    """Their keywords are noted as pending removals, so that the next export takes them out."""
    reading = disregarded(catalog, photo, listing, reading)
    own = [one for one in reading.sidecars or () if not one.inherited]
    if len(own) == len(reading.sidecars or ()):
        sync.store(catalog, photo.id, reading)
        return
    before = {row.keyword: row.state for row in catalog.tags.of_photo(photo.id)}
    sync.store(catalog, photo.id, reading)
    if photo.unplaced or photo.stamp is None:  # it has just come to this name
        sources = [one.fields for one in (*own, reading.embedded) if one]
        in_own_files = set(map(key, fields.keywords_in(sources)))
        rows = catalog.tags.of_photo(photo.id)
        for row in rows:
            if row.keyword in before or key(row.path) not in in_own_files:
                row.state, row.removed_elsewhere = before.get(row.keyword, Tag.NONE), False
        catalog.tags.store(photo.id, rows)


def disregarded(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> Reading:
    """The reading without what such sidecars say of the former picture, but for its keywords."""
    is_anothers = partial(_is_left_behind, catalog, photo, listing)
    if not (reading.sidecars and any(map(is_anothers, reading.sidecars))):
        return reading
    sidecars = [s.without_former_picture() if is_anothers(s) else s for s in reading.sidecars]
    facts, size = gather(listing, photo.name, reading.embedded, sidecars)
    return replace(reading, file=replace(reading.file, facts=facts, size=size), sidecars=sidecars)


def _is_left_behind(catalog: Catalog, photo: Entry, listing: Listing, sidecar: Sidecar) -> bool:
    """Whether it is unchanged since another picture had this path."""
    former = Whereabouts(catalog.database).at(photo.path)[1:]
    stamps = " ".join(one.stamp or "" for one in former if one.identity != photo.identity)
    return listing.sidecar_stamp(sidecar.path.name) in stamps
