"""Sidecars that stayed when their photo left, and now bear another photo's name."""

from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.keywords import key
from engine.common.records import Tag
from engine.media import fields
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.workflows.files import sync
from engine.workflows.files.facts import gather
from engine.workflows.files.merge import merge_regions
from engine.workflows.files.reading import Reading


def store_without_them(catalog: Catalog, photo: Entry, listing: Listing, reading: Reading) -> None:
    """Their keywords are noted as pending removals, so that the next export takes them out."""
    own = _own_sidecars(catalog, photo, listing, reading.sidecars or [])
    if len(own) == len(reading.sidecars or ()):
        sync.store(catalog, photo.id, reading)
        return
    before = {row.keyword: row.state for row in catalog.tags.of_photo(photo.id)}
    facts, size = gather(listing, photo.name, reading.embedded, own)
    file = replace(reading.file, facts=facts, size=size)
    sync.store(catalog, photo.id, replace(reading, file=file))
    merge_regions(catalog, photo.id, replace(reading, sidecars=own))
    if photo.unplaced or photo.stamp is None:  # it has just come to this name
        sources = [one.fields for one in (*own, reading.embedded) if one]
        in_own_files = set(map(key, fields.keywords_in(sources)))
        rows = catalog.tags.of_photo(photo.id)
        for row in rows:
            if row.keyword in before or key(row.path) not in in_own_files:
                row.state, row.removed_elsewhere = before.get(row.keyword, Tag.NONE), False
        catalog.tags.store(photo.id, rows)


def _own_sidecars(
    catalog: Catalog, photo: Entry, listing: Listing, sidecars: list[Sidecar]
) -> list[Sidecar]:
    """All but those that are unchanged since another picture had this path."""
    former = Whereabouts(catalog.database).at(photo.path)[1:] if sidecars else []
    stamps = " ".join(one.stamp or "" for one in former if one.identity != photo.identity)
    return [one for one in sidecars if listing.sidecar_stamp(one.path.name) not in stamps]
