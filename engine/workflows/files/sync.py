"""Bring the library up to date with what was read from a photo's files."""

from engine.catalog.catalog import Catalog
from engine.catalog.facts import last_read
from engine.workflows.files.merge import merge
from engine.workflows.files.reading import Reading


def store(catalog: Catalog, photo: int, reading: Reading) -> None:
    before = last_read(catalog.database, photo)
    catalog.photos.record_reading(photo, reading.file)
    merge(catalog, photo, reading, before)
