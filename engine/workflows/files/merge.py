"""The three-way merge of the library, the files as last seen, and the files as they are."""

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import UNSURE
from engine.catalog.tags import TagRow
from engine.media import programs
from engine.media.fields import AUTOMATIC, keywords_in
from engine.media.sources import PHOTO, OutsideEdits, Sources, outside_edits, sidecars_among
from engine.media.xmp.regions import read_regions
from engine.records.edits import Edit
from engine.records.facts import Facts
from engine.records.library import Tag
from engine.text.keywords import key, leaf
from engine.workflows.files import regions
from engine.workflows.files.merge_details import merge_details
from engine.workflows.files.reading import Reading
from engine.workflows.files.takeout_albums import absorb_album


def merge(catalog: Catalog, photo: int, reading: Reading, facts: Facts | None) -> None:
    """Call inside the transaction that has recorded the reading, which replaced `facts`."""
    before = catalog.photos.sources(photo)
    # What cannot be read now is taken to be as it was.
    now = dict(before) if reading.sidecars is None else {s.role: s.fields for s in reading.sidecars}
    if photo_fields := reading.embedded.fields if reading.embedded else before.get(PHOTO):
        now[PHOTO] = photo_fields
    elif PHOTO in before:
        now[PHOTO] = {}
    now |= absorb_album(catalog, photo, reading.album, before)
    lost_a_sidecar = bool(before.keys() - now.keys())
    decided = regions.names_decided_on(catalog, photo) if lost_a_sidecar else {}
    if now != before:
        edits = outside_edits(before, now, _left_out(before, reading))
        _merge_keywords(catalog, photo, edits, now)
        catalog.photos.set_sources(photo, now)
    merge_details(catalog, photo, reading, facts, lost_a_sidecar=lost_a_sidecar)
    if lost_a_sidecar:  # the faces that it named were not taken back by anyone
        regions.absorb(catalog, photo, None)
    merge_regions(catalog, photo, reading)
    regions.overrule_uncovered(catalog, photo, decided)


def merge_regions(catalog: Catalog, photo: int, reading: Reading) -> None:
    if reading.embedded and reading.sidecars is not None:
        packets = [sidecar.packet for sidecar in reading.sidecars]
        regions.absorb(catalog, photo, read_regions(packets, reading.embedded.packet))


def _left_out(before: Sources, reading: Reading) -> list[str]:
    """The known keywords of the photo itself that a new sidecar removes by not having them."""
    new = [sidecar for sidecar in reading.sidecars or () if sidecar.role not in before]
    if not (new and reading.embedded and before.get(PHOTO)):
        return []
    known = set(map(key, keywords_in(before.values())))
    missing = (k for sidecar in new for k in programs.left_out(sidecar, reading.embedded))
    return [keyword for keyword in missing if key(keyword) in known]


def _merge_keywords(catalog: Catalog, photo: int, edits: OutsideEdits, now: Sources) -> None:
    rows = {key(row.path): row for row in catalog.tags.of_photo(photo)}
    in_files = set(map(key, edits.present))
    in_sidecars = set(map(key, keywords_in(sidecars_among(now))))
    automatic = {key(k) for source in now.values() for k in source.get(AUTOMATIC, ())}

    for keyword in edits.added:
        row = rows.get(key(keyword))
        if row and row.saved and not row.state.applies and not row.removed_elsewhere:
            continue  # the user has taken it off, and has not exported since
        listed = catalog.keywords.enlist(keyword, Edit())
        saved = Tag.AUTOMATIC if key(keyword) in automatic else Tag.CONFIRMED
        state = row.state if row and row.state.applies else saved
        rows[key(keyword)] = TagRow(listed.id, listed.path, state, saved)

    lingering, removed = set(), set(edits.removed)
    for keyword in edits.removed + edits.nested:
        row = rows.get(key(keyword))
        if row and row.saved:
            if row.state.applies and row.saved != UNSURE:
                row.state, row.removed_elsewhere = Tag.NONE, keyword in removed
            row.saved = Tag.NONE
            if in_sidecars & {key(keyword), key(leaf(keyword))}:
                row.saved = UNSURE  # an export will clear the fields that still have it
                lingering.add(key(keyword))

    for name, row in rows.items():
        if name not in in_files and name not in lingering:
            row.saved = Tag.NONE
    catalog.tags.store(photo, rows.values())
