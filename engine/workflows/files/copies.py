"""When a photo that has lost its file may leave its work to another file with its picture."""

import os

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.catalog.folders import is_inside
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.media.stamps import Stamp
from engine.records.culling import REJECTED
from engine.records.edits import Edit
from engine.records.library import Tag


def is_away(photo: Entry) -> bool:
    """Whether its file may only be on a drive that is unplugged."""
    is_unseen = photo.presence == Presence.HERE  # by this scan, which looked elsewhere
    return photo.presence == Presence.OFFLINE or (is_unseen and _is_empty(photo.folder))


def is_on_an_absent_drive(catalog: Catalog, photo: Entry) -> bool:
    roots = [root for root in catalog.folders.added() if is_inside(photo.folder, root)]
    return any(map(_is_empty, roots)) if roots else not os.path.isdir(photo.folder)


def is_rejected(catalog: Catalog, photo: Entry) -> bool:
    """Then its file was deleted on purpose, and the copy that was kept must not inherit that."""
    return catalog.photos.get([photo.id])[0].facts.rating == REJECTED


def was_stripped(copy: Entry, photo: Entry) -> bool:
    """Whether it lacks metadata that the photo's own file has, perhaps so as to be shared."""
    if copy.metadata:
        return bool(photo.metadata & ~copy.metadata)
    small, large = (Stamp.first_in(one.file_stamp) for one in (copy, photo))
    return bool(photo.metadata or (small and large and small.size < large.size))


def was_compared(copy: Entry, photo: Entry) -> bool:
    """Whether all of the two files' image data is known to be the same."""
    return copy.full_hash is not None and copy.full_hash in (copy.identity, photo.full_hash)


def were_described_apart(catalog: Catalog, copy: Entry, photo: Entry) -> bool:
    """Whether uniting them would overrule a value, or mix two that were there all along."""
    table = DetailTable(catalog.database)
    theirs = table.of_photo(copy.id)
    own = table.of_photo(photo.id)
    pairs = ((own[name].value, theirs[name].value) for name in own.keys() & theirs.keys())
    if any(None not in pair and pair[0] != pair[1] for pair in pairs):
        return True
    if copy.arrived > photo.arrived:
        return False
    one, other = (_keywords(catalog, entry) for entry in (copy, photo))
    return not (one <= other or other <= one)


def follow_removals(catalog: Catalog, returned: Entry) -> None:
    """A file is back at a path that its photo had left. What was taken off since stays off."""
    others = Whereabouts(catalog.database).with_identity(returned.identity or 0)
    living = [one.id for one in others if not one.was_left]
    removed = {keyword for one in living for keyword in catalog.tags.removals(one)}
    removed -= {r.keyword for one in living for r in catalog.tags.of_photo(one) if r.state.applies}
    for row in catalog.tags.of_photo(returned.id):
        if row.keyword in removed and row.state.applies:
            catalog.tags.change(row.keyword, {returned.id: Tag.NONE}, Edit())


def _keywords(catalog: Catalog, photo: Entry) -> set[int]:
    """Those that it has, or is known not to have."""
    return {row.keyword for row in catalog.tags.of_photo(photo.id) if row.state or row.saved}


def _is_empty(folder: str) -> bool:
    try:
        with os.scandir(folder) as entries:
            return all(entry.name.startswith(".") for entry in entries)
    except OSError:
        return True
