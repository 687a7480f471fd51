"""Bring the library up to date with what was read from a photo's files."""

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.workflows.files.merge import merge
from engine.workflows.files.reading import Reading


def absorb(catalog: Catalog, photo: int, reading: Reading) -> None:
    """Call inside a transaction."""
    _follow_move(catalog, photo, reading)
    catalog.photos.record_reading(photo, reading.file)
    merge(catalog, photo, reading)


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
