"""The three-way merge of the library, the files as last seen, and the files as they are."""

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import UNSURE
from engine.catalog.tags import TagRow
from engine.common.edits import Edit
from engine.common.keywords import key, leaf
from engine.common.records import Tag
from engine.media import fields
from engine.workflows.files.reading import Reading

PHOTO = "photo"  # the role of the photo itself among its sources


def merge(catalog: Catalog, photo: int, reading: Reading) -> None:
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


def _merge(
    catalog: Catalog, photo: int, before: dict[str, fields.Fields], now: dict[str, fields.Fields]
) -> None:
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
