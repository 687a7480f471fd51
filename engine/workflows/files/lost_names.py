"""Keep the people whom only a file named, once that file is gone. Nobody took them off."""

from engine.catalog import exported
from engine.catalog.catalog import Catalog
from engine.catalog.facts import last_read
from engine.catalog.whereabouts import Entry
from engine.media.stamps import Stamp
from engine.media.xmp.regions import read_regions
from engine.text.keywords import key, leaf
from engine.workflows.files import regions
from engine.workflows.files.reading import Reading
from engine.workflows.keywords.tagging import resolve

_SIDECARS = ("full", "short")  # how their roles begin
_OWN_STAMPS = 2  # a photo that has moved has its old file's twice, and then those beside it


def keep(catalog: Catalog, photo: Entry, reading: Reading) -> None:
    """Call before the reading is stored. The names that it lacks become keywords."""
    if (
        not reading.embedded
        or reading.sidecars is None
        or not _lost_a_file(catalog, photo, reading)
    ):
        return
    boxes = read_regions([one.packet for one in reading.sidecars], reading.embedded.packet)
    boxed = {key(one.name) for one in boxes or ()}
    # Where Tagloom has had a say in a name, the library knows better than the last reading.
    settled = (
        *exported.names(catalog.database, photo.id),
        *catalog.tags.removals(photo.id).values(),
    )
    known = {key(leaf(name)) for name in settled}
    rows = catalog.faces.regions_on(photo.id)
    for row in rows:
        if row.face is None and key(row.name) not in boxed | known:
            regions.adopt(catalog, row, resolve(catalog, row.name))
    known |= {key(name) for name in (*reading.file.facts.people, *(row.name for row in rows))}
    before = last_read(catalog.database, photo.id)
    for name in before.people if before else ():
        if key(name) not in known:
            regions.keyword_for(catalog, photo.id, name, resolve(catalog, name))


def _lost_a_file(catalog: Catalog, photo: Entry, reading: Reading) -> bool:
    """A sidecar, Takeout's file in a move, or its own XMP to an editor."""
    if not (photo.has_moved or photo.sidecar_time):
        return False
    own = [one for one in reading.sidecars or () if not one.inherited]
    if len(own) < sum(role.startswith(_SIDECARS) for role in catalog.photos.sources(photo.id)):
        return True
    if own or not photo.has_moved:
        return False
    has_left_some = not reading.has_companions and len(Stamp.all_in(photo.stamp)) > _OWN_STAMPS
    is_emptied = not (reading.embedded and reading.embedded.fields)
    return has_left_some or (photo.was_saved_again and is_emptied)
