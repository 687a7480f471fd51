"""Work out again what depends on a photo's pixels, once an editor has changed them."""

from engine.catalog import facts
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.catalog.notices import Notices
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media.versions import Framing
from engine.records.details import Origin
from engine.records.notices import SetAside
from engine.records.orientation import between
from engine.text.keywords import leaf
from engine.workflows.files import likeness, regions
from engine.workflows.files.merge_details import remember_own


def follow_pixels(catalog: Catalog, photo: Entry, file: Entry, framing: Framing | None) -> None:
    """Call before the photo gets the file. `framing` is None if it cannot be worked out."""
    Whereabouts(catalog.database).add_earlier_picture(photo.id, photo.identity or 0)
    if not (framing and framing.is_unchanged):
        moved = framing.moved if framing else lambda _: None
        for name in regions.follow_pixels(catalog, photo.id, moved):
            Notices(catalog.database).add(photo.id, SetAside.FACE_BOX, leaf(name))
    _follow_turn(catalog, photo, file, framing)
    remember_own(catalog, photo.id)


def _follow_turn(catalog: Catalog, photo: Entry, file: Entry, framing: Framing | None) -> None:
    """A photo that someone has turned stays that way up. Any other is as the editor left it."""
    table = DetailTable(catalog.database)
    row = table.of_photo(photo.id).get("orientation")
    shown = facts.facts_of(catalog.database, [photo.id])[photo.id].orientation
    if not (shown and file.own_orientation):
        return
    is_turned = shown != photo.own_orientation if photo.own_orientation else row is not None
    if not is_turned:
        wanted = file.own_orientation
    elif framing:
        wanted = between(between(framing.turn, 1), shown)
    else:  # the editor may have turned the pixels, if their shape says so
        wanted = file.own_orientation if _is_sideways_now(catalog, photo, file) else shown
    if wanted != shown or (is_turned and row):
        # No file is known to have it, and so it wins over a sidecar's turn of the old pixels.
        table.store({photo.id: [DetailRow("orientation", wanted, None, Origin.USER)]})


def _is_sideways_now(catalog: Catalog, photo: Entry, file: Entry) -> bool:
    try:
        (old_width, old_height), (width, height) = likeness.stored_sizes(catalog, photo, file)
    except UnreadableError:
        return False
    return (old_width - old_height) * (width - height) < 0
