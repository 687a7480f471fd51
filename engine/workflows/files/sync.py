"""Bring the library up to date with what was read from a photo's files."""

from collections.abc import Iterable

from engine.catalog.catalog import Catalog
from engine.catalog.facts import last_read
from engine.catalog.whereabouts import Whereabouts
from engine.common.errors import UnreadableError
from engine.media import opening
from engine.media.identity import identify_by_bytes
from engine.workflows.files.merge import merge
from engine.workflows.files.reading import Reading


def absorb(catalog: Catalog, photo: int, reading: Reading) -> bool:
    """Call inside a transaction. False, and nothing is stored, if the file is another photo's."""
    whereabouts = Whereabouts(catalog.database)
    if whereabouts.of(photo).by_bytes:
        upgrade_identities(catalog, [(format1_identity(reading), reading.file.identity)])
    entry = whereabouts.of(photo)
    is_other = entry.identity and reading.embedded and entry.identity != reading.file.identity
    if is_other or entry.displaced or entry.path != str(reading.path):
        return False
    store(catalog, photo, reading)
    catalog.photos.unpair_other_videos([photo])
    return True


def store(catalog: Catalog, photo: int, reading: Reading) -> None:
    before = last_read(catalog.database, photo)
    catalog.photos.record_reading(photo, reading.file)
    merge(catalog, photo, reading, before)


def format1_identity(reading: Reading) -> int | None:
    try:
        with opening.reading(reading.path) as file:
            return identify_by_bytes(file)
    except UnreadableError:
        return None


def upgrade_identities(catalog: Catalog, pairs: Iterable[tuple[int | None, int | None]]) -> None:
    """Photos that format 1 knew by the first of a pair get the second, and keep their analysis."""
    whereabouts = Whereabouts(catalog.database)
    changed = [(old, new) for old, new in pairs if old and new and whereabouts.upgrade(old, new)]
    if changed:
        with catalog.cache_database.transaction():
            for old, new in changed:
                catalog.cache.rekey(old, new)
