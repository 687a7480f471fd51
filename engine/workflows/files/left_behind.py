"""Sidecars that stayed when their photo left, and now bear another photo's name."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.keywords import key
from engine.common.records import Tag
from engine.media import fields
from engine.media.scan import Listing
from engine.workflows.files.reading import Reading


@contextmanager
def ignoring_sidecars(
    catalog: Catalog, photo: Entry, listing: Listing, reading: Reading
) -> Iterator[None]:
    """Storing the reading changes no keyword for such a sidecar. The next export corrects it."""
    sidecars = reading.sidecars or []
    is_new_here = sidecars and (photo.unplaced or photo.stamp is None)
    former = Whereabouts(catalog.database).at(photo.path)[1:] if is_new_here else []
    stamps = " ".join(one.stamp or "" for one in former if one.identity != photo.identity)
    own = [one.fields for one in sidecars if listing.sidecar_stamp(one.path.name) not in stamps]
    if len(own) == len(sidecars):
        yield
        return
    before = {row.keyword: row for row in catalog.tags.of_photo(photo.id)}
    yield
    own += [reading.embedded.fields] if reading.embedded else []
    in_own_files = set(map(key, fields.keywords_in(own)))
    rows = {row.keyword: row for row in catalog.tags.of_photo(photo.id)}
    for keyword, row in rows.items():
        if keyword in before or key(row.path) not in in_own_files:
            row.state = before[keyword].state if keyword in before else Tag.NONE
            row.removed_elsewhere = False
    catalog.tags.store(photo.id, rows.values())
